#pragma once

#include "games/platformer/Hero.h"
#include "sim/InputLog.h"

#include <stop_token>

namespace cellblock::platformer {

/// How many cells it is to the nearest exit for something that could fly.
class ExitDistances {
public:
    static constexpr int sealed = -1;

    ExitDistances(const Course& course, const std::stop_token& stop);

    /// A cell outside the level counts as the nearest one inside.
    int at(Cell cell) const { return m_distances[indexOf(cell)]; }

private:
    std::size_t indexOf(Cell cell) const;

    QSize m_size;
    std::vector<int> m_distances;
};

enum class Aim { Exit, ExitAndEveryLedge };

struct Findings {
    std::optional<InputLog> inputs; ///< They reach an exit with no death.
    BitGrid stoodIn;
    Cell nearest;           ///< Of the places stood in, the nearest to an exit.
    bool exhausted = false; ///< Every move was tried from every state that the search tells apart.
    std::int64_t work = 0;  ///< Ticks played, weighted by the things to collide with.
};

/// The ledges with no cell in `stoodIn`; of very many, only the first.
std::vector<Span> unreachedLedges(const Course& course, const BitGrid& stoodIn);

/// Best-first search over the real physics: coarsely, and then more finely if that finds no way.
Findings search(const Course& course, const ExitDistances& distances, const Hero& hero, Ticks tick, Aim aim,
                const std::stop_token& stop = {});

} // namespace cellblock::platformer
