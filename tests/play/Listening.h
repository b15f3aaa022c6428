#pragma once

#include "play/sound/Mixer.h"

#include <algorithm>
#include <cmath>

namespace cellblock::test {

/// What a mixer gave, with measures in which 1 is full scale.
struct Recording {
    std::vector<std::int16_t> samples;

    Recording(Mixer& mixer, double seconds) : samples(2 * std::lround(seconds * framesPerSecond)) {
        mixer.render(samples);
    }

    double peak() const {
        const auto [low, high] = std::ranges::minmax(samples);
        return std::max<int>(-low, high) / 32768.0;
    }

    double rms() const {
        double sum = 0;
        for (const double sample : samples) {
            sum += sample * sample;
        }
        return std::sqrt(sum / samples.size()) / 32768;
    }
};

inline void letPass(Mixer& mixer, double seconds) {
    const Recording unheard(mixer, seconds);
}

} // namespace cellblock::test
