#pragma once

#include "games/platformer/ExitDistances.h"
#include "games/platformer/Hero.h"
#include "sim/InputLog.h"

#include <limits>
#include <memory>
#include <stop_token>

namespace cellblock::platformer {

enum class Aim { Exit, ExitAndEveryLedge };

struct Findings {
    std::optional<InputLog> inputs; ///< They reach an exit with no death.
    BitGrid stoodIn;
    Cell nearest;           ///< Of the places stood in, the nearest to an exit.
    bool exhausted = false; ///< Every move was tried from every state that the search tells apart.
    std::int64_t work = 0;  ///< Ticks played, weighted by the things to collide with.
};

/// Best-first search over the real physics: coarsely, and then more finely if that finds no way.
class Search {
public:
    /// The course and the distances must outlive it.
    Search(const Course& course, const ExitDistances& distances, const Hero& hero, Ticks tick, Aim aim);
    ~Search();
    Q_DISABLE_COPY_MOVE(Search)

    /// Goes on until it is over, which it returns, or has done so much more work.
    bool run(const std::stop_token& stop, std::int64_t work = std::numeric_limits<std::int32_t>::max());

    const Findings& findings() const { return m_findings; }

    /// Of the ways found so far that end on the ground, the one that lasts longest. Only until it is over.
    InputLog longestWay() const;

private:
    class Pass;

    bool isHopeless() const;

    const Course& m_course;
    const ExitDistances& m_distances;
    Hero m_hero;
    Ticks m_tick;
    Aim m_aim;
    Findings m_findings;
    std::size_t m_grain;
    std::int64_t m_hastyWork = 0; ///< Spent on a first pass that failed, which must not change the others.
    std::unique_ptr<Pass> m_pass;
};

} // namespace cellblock::platformer
