#include "sim/InputLog.h"

#include <algorithm>

namespace cellblock {

void InputLog::append(const Input& input, Ticks count) {
    if (count <= 0) {
        return;
    }
    if (!m_runs.empty() && m_runs.back().input == input) {
        m_runs.back().end += count;
    } else {
        m_runs.push_back({length() + count, input});
    }
}

void InputLog::truncate(Ticks tick) {
    if (tick < length()) {
        const Input last = at(tick);
        m_runs.erase(std::ranges::upper_bound(m_runs, tick, {}, &Run::end), m_runs.end());
        append(last, tick - length());
    }
}

Input InputLog::at(Ticks tick) const {
    const auto run = std::ranges::upper_bound(m_runs, tick, {}, &Run::end);
    return run == m_runs.end() ? Input() : run->input;
}

} // namespace cellblock
