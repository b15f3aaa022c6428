#pragma once

#include "base/Random.h"
#include "play/sound/Score.h"

#include <array>
#include <cstdint>

namespace cellblock {

/// A block of sound, left and right in turn, where 1 is full scale.
using SoundBlock = std::array<float, 2 * std::size_t{blockFrames}>;

/// One note as it sounds. Its loudness starts and ends at nothing and never jumps, so that it cannot click.
class Voice {
public:
    /// The part must outlive the voice.
    Voice(const Part& part, const Note& note, double stepSeconds, double delaySeconds = 0, double semitones = 0);

    const Part& part() const { return *m_part; }
    bool isOver() const { return m_over; }

    /// Adds the next block, gliding from the last block's gain to this one.
    void addTo(SoundBlock& block, double gain);

private:
    using Mono = std::array<float, blockFrames>;

    struct Oscillator {
        std::uint32_t phase = 0;
        float level = 0;
    };

    double envelope(double ratio) const;
    double hertz() const;
    void addPartials(Mono& mono, double gain);
    void addNoise(Mono& mono, double gain);

    const Part* m_part;
    double m_pitch;
    double m_slide;
    double m_heldSeconds;
    double m_ageSeconds;
    bool m_over = false;
    std::vector<Oscillator> m_oscillators;

    Random m_random;
    float m_noiseLevel = 0;
    float m_low = 0;
    float m_band = 0;
};

} // namespace cellblock
