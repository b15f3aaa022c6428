#pragma once

#include "base/Random.h"
#include "play/sound/Score.h"
#include "play/sound/SoundBlock.h"

#include <array>
#include <cstdint>
#include <vector>

namespace cellblock {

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

    /// The loudness now, from 0 to 1, of the partial at that multiple of the note's frequency.
    double envelope(double ratio) const;
    double hertz() const;
    void addPartials(Mono& mono, double gain);
    void addNoise(Mono& mono, double gain);

    const Part* m_part;
    double m_pitch; ///< As in MIDI.
    double m_slideSemitones;
    double m_heldSeconds;
    double m_ageSeconds; ///< Negative until it begins.
    bool m_over = false;
    std::vector<Oscillator> m_oscillators;

    Random m_random;
    float m_noiseLevel = 0;
    float m_lowPass = 0;
    float m_bandPass = 0;
};

} // namespace cellblock
