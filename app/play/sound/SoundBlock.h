#pragma once

#include <array>
#include <cstddef>

namespace cellblock {

/// Sound is made at this rate, in stereo.
inline constexpr int framesPerSecond = 48'000;

/// Loudness and pitch are worked out once for each block of this many frames.
inline constexpr int blockFrames = 96;
inline constexpr double blockSeconds = double{blockFrames} / framesPerSecond;

/// A block of sound, left and right in turn, where 1 is full scale.
using SoundBlock = std::array<float, 2 * std::size_t{blockFrames}>;

} // namespace cellblock
