#pragma once

#include <cstdint>
#include <stop_token>
#include <utility>

namespace cellblock::prison {

/// Counts work, so that a verdict is the same on any machine. A unit is one byte kept, or a few instructions run.
class Budget {
public:
    explicit Budget(std::stop_token stop) : m_stop(std::move(stop)) {}

    /// Forgets what was left.
    void allow(std::int64_t units) { m_left = units; }
    void spend(std::int64_t units) { m_left -= units; }
    bool isSpent() const { return m_left < 0 || m_stop.stop_requested(); }

private:
    std::stop_token m_stop;
    std::int64_t m_left = 0;
};

} // namespace cellblock::prison
