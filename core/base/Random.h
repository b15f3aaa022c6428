#pragma once

#include <cstdint>

namespace cellblock {

/// Spreads every bit of `value` over the whole result (the SplitMix64 finaliser).
constexpr std::uint64_t scramble(std::uint64_t value) {
    value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9U;
    value = (value ^ (value >> 27)) * 0x94d049bb133111ebU;
    return value ^ (value >> 31);
}

/// Seeded randomness that gives the same numbers on every platform, which the standard distributions do not.
class Random {
public:
    /// Different streams of one seed are independent of each other.
    constexpr explicit Random(std::uint32_t seed = 0, std::uint32_t stream = 0)
        : m_state(scramble(std::uint64_t{stream} << 32 | seed)) {}

    constexpr std::uint32_t next() {
        m_state += 0x9e3779b97f4a7c15U;
        return static_cast<std::uint32_t>(scramble(m_state) >> 32);
    }

    /// From 0 to `count` - 1.
    constexpr int below(int count) { return static_cast<int>(next() * static_cast<std::uint64_t>(count) >> 32); }

    /// Both ends included.
    constexpr int between(int low, int high) { return low + below(high - low + 1); }

    constexpr bool chance(int percent) { return below(100) < percent; }

    constexpr std::uint64_t state() const { return m_state; }

private:
    std::uint64_t m_state;
};

} // namespace cellblock
