#pragma once

#include "base/Ticks.h"

#include <QSize>

#include <future>
#include <optional>
#include <stop_token>

namespace cellblock {

/// A bot's work on every cell of a level, done on another thread where it would not fit in a frame. The bot waits for a
/// number of ticks that depends on the level's size alone, so that it plays the same on any machine.
template <class Answer>
class Pondering {
public:
    /// `work(stop_token)` must keep its own copy of all that it reads.
    template <class Work>
    Pondering(QSize level, Work work)
        : m_wait(level.width() * level.height() / cellsPerTick),
          m_answer(std::async(m_wait > 0 ? std::launch::async : std::launch::deferred, std::move(work),
                              m_stop.get_token())) {}
    ~Pondering() { m_stop.request_stop(); }
    Q_DISABLE_COPY_MOVE(Pondering)

    /// Called in each tick until it gives the answer. If the thread is late then, it blocks.
    std::optional<Answer> poll() { return m_wait-- > 0 ? std::nullopt : std::optional(m_answer.get()); }

private:
    /// A few milliseconds' worth.
    static constexpr int cellsPerTick = 250'000;

    Ticks m_wait;
    std::stop_source m_stop;
    std::future<Answer> m_answer;
};

} // namespace cellblock
