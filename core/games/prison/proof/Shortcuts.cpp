#include "games/prison/proof/Shortcuts.h"

namespace cellblock::prison {

namespace {

/// Each takes a flood of the level, and perhaps a search.
constexpr std::int64_t mostCellsFlooded = 8'000'000;
constexpr std::size_t mostLocks = 16;

/// Cells that the designer presumably meant the player to cross, and what to say if they need not.
struct Lock {
    std::vector<Cell> cells;
    Problem problem;
};

std::vector<Lock> listLocks(const Layout& layout) {
    std::vector<Lock> locks;
    for (const KeyColour colour : {KeyColour::Red, KeyColour::Green, KeyColour::Blue, KeyColour::Yellow}) {
        const std::vector<Cell> cells = cellsOf(layout.doors, [&](const Door& door) { return door.colour == colour; });
        // With no key, the door is meant for guards, or has a warning already.
        if (!cells.empty() &&
            std::ranges::any_of(layout.items, [&](const Item& item) { return Access().with(item).opens(colour); })) {
            locks.push_back({cells,
                             {Severity::Warning, "door-not-needed",
                              Text::tr("The level can be escaped without passing a %1 door.").arg(colourName(colour)),
                              cells.front()}});
        }
    }
    for (const Switch& plate : layout.switches) {
        if (locks.size() < mostLocks && !(plate.doors.empty() && plate.cameras.empty())) {
            locks.push_back(
                {{plate.cell},
                 {Severity::Warning, "switch-not-needed",
                  Text::tr("The level can be escaped without pressing %1.").arg(plate.entity->displayName()),
                  plate.cell}});
        }
    }
    return locks;
}

} // namespace

Problems findNeedlessLocks(Setting& setting, Cell start, Search& search, const Plan* plan) {
    const Layout& layout = setting.layout;
    Problems problems;
    std::int64_t flooded = 0;
    for (const Lock& lock : listLocks(layout)) {
        const auto isLock = [&](Cell cell) { return std::ranges::binary_search(lock.cells, cell); };
        bool needless = plan != nullptr && std::ranges::none_of(plan->cells, isLock);
        if (!needless && !isLock(start) && flooded < mostCellsFlooded) {
            flooded += std::int64_t{layout.level.size().width()} * layout.level.size().height();
            needless = findReach(layout, start, lock.cells).allowsEscape(layout) && search.glance(lock.cells);
        }
        if (needless) {
            problems.push_back(lock.problem);
        }
    }
    return problems;
}

} // namespace cellblock::prison
