#pragma once

#include <cstdint>

namespace cellblock {

/// From 0 to `length` - 1, also for a negative position.
constexpr int wrapped(std::int64_t position, int length) {
    return static_cast<int>((position % length + length) % length);
}

} // namespace cellblock
