#pragma once

#include "games/prison/guards/Roster.h"
#include "games/prison/proof/Budget.h"
#include "games/prison/proof/CellSet.h"
#include "games/prison/proof/Sweep.h"

#include <QList>

#include <functional>
#include <map>

namespace cellblock::prison {

/// The search counts time in beats. In each, the player stays or walks to a cell beside theirs.
using Beat = int;

/// What the player can do in a beat. A walk between two cells, either way, belongs to the upper or left one.
enum MoveKind { Stay, East, South };
using Moves = std::array<CellSet, 3>; ///< By MoveKind.

/// Knows which moves the guards and cameras may notice in any beat. It works out only what it is asked, and keeps
/// that for each sweep, so later laps cost little.
class Watch {
public:
    /// All three must outlive it.
    Watch(const Layout& layout, const Roster& roster, Budget& budget);

    bool hasWatchers() const { return !m_watchers.empty(); }
    Ticks beatTicks() const { return m_beatTicks; }
    Beat beatsIn(double seconds) const { return (toTicks(seconds) + m_beatTicks - 1) / m_beatTicks; }

    /// Leaves only the moves that nobody can notice. Once the budget is spent it leaves none.
    void keepUnseen(Moves& moves, Beat beat, const std::vector<bool>& camerasOff);

    /// The first guard or camera that may notice the move.
    std::optional<EntityId> whoNotices(Cell from, Cell to, Beat beat, const std::vector<bool>& camerasOff);

private:
    /// What is known so far about one sweep.
    struct View {
        SweptSight sight;
        Moves asked;
        Moves noticed;
    };

    struct Watcher {
        EntityId id{};
        Eyes eyes;
        std::function<Pose(Ticks)> poseAt;
        QRect territory; ///< Holds every move that it can ever notice.
        int camera = -1;
        std::map<std::array<int, 6>, View> views;
        Beat firstBeat = 0;
        QList<View*> viewOfBeat; ///< From the first beat that it was asked about to the last.

        bool isOn(const std::vector<bool>& camerasOff) const { return camera < 0 || !camerasOff[camera]; }
    };

    /// All that can notice a move in the area, and some more. A search asks about much the same area in every beat.
    const std::vector<Watcher*>& watchersNear(QRect area);

    View*& slotOf(Watcher& watcher, Beat beat);
    View& viewOf(Watcher& watcher, Beat beat);

    /// Which of the moves in one word may be noticed.
    CellSet::Word noticedOf(View& view, MoveKind kind, int column, int y, CellSet::Word moves);
    bool mayNotice(const View& view, MoveKind kind, Cell cell) const;

    const BitGrid& m_seeThrough;
    Budget& m_budget;
    BitGrid m_hiding;
    Ticks m_beatTicks = 0;
    Fixed m_drift = 0; ///< How far from the line through the cells' centres the player may be.
    std::vector<Watcher> m_watchers;
    QRect m_neighbourhood;
    std::vector<Watcher*> m_near; ///< Those whose territory meets the neighbourhood.
    std::vector<Pose> m_poses;
};

} // namespace cellblock::prison
