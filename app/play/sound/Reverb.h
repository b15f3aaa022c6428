#pragma once

#include "play/sound/SoundBlock.h"

#include <vector>

namespace cellblock {

/// A small, dull room: four delay lines that feed one another.
class Reverb {
public:
    /// After this long, nothing is left of a sound.
    static constexpr double tailSeconds = 2;

    /// Adds the room's answer to the block.
    void apply(SoundBlock& block);

private:
    struct Line {
        std::vector<float> samples;
        std::size_t at = 0;
        float dulled = 0;

        explicit Line(std::size_t frames) : samples(frames) {}

        /// The oldest sample, with its highs taken off as walls take them. Once before each `write`.
        float read();
        void write(float sample);
    };

    // Prime lengths, so that echoes seldom coincide.
    Line m_a{1687};
    Line m_b{2129};
    Line m_c{2707};
    Line m_d{3371};
};

} // namespace cellblock
