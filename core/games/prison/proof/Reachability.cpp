#include "games/prison/proof/Reachability.h"

#include "games/prison/Tiles.h"
#include "grid/FloodFill.h"
#include "grid/Trip.h"

namespace cellblock::prison {
namespace {

/// Each takes a search, and a few are enough to show what is wrong.
constexpr std::size_t mostProblems = 10;

/// The first cell beyond the reach on the shortest way to `goal` that keys and a tool would open.
std::optional<Cell> firstObstacle(const Pathfinder& unlocked, const Reach& reach, Cell start, Cell goal) {
    const std::optional<Path> path = unlocked.find(start, goal);
    if (!path) {
        return std::nullopt;
    }
    Cell cell = start;
    for (const Cell corner : path->corners) {
        // By sides only, so that the cell found is a door or a fence and not one diagonally behind it.
        for (bool sideways = true; cell != corner && reach.cells.test(cell); sideways = !sideways) {
            cell = cell + (sideways ? Cell{sign(corner.x - cell.x), 0} : Cell{0, sign(corner.y - cell.y)});
        }
    }
    return cell;
}

QString describeFence(const Layout& layout, Cell fence) {
    const auto tool = std::ranges::find(layout.items, ItemKind::Tool, &Item::kind);
    return tool == layout.items.end()
               ? Text::tr("The fence at %1 is in the way, and the level has no tool.").arg(Text::place(fence))
               : Text::tr("The fence at %1 is in the way, and the tool at %2 is out of reach.")
                     .arg(Text::place(fence), Text::place(tool->cell));
}

QString describeDoor(const Layout& layout, const Door& door) {
    const QString place = Text::place(door.cell);
    const auto key =
        std::ranges::find_if(layout.items, [&](const Item& item) { return Access().with(item).opens(door); });
    if (key != layout.items.end()) {
        return Text::tr("The %1 door at %2 is in the way, and its key at %3 is out of reach.")
            .arg(colourName(door.colour), place, Text::place(key->cell));
    }
    const auto plate = std::ranges::find_if(layout.switches, [&](const Switch& each) {
        return std::ranges::count(each.doors, &door - layout.doors.data()) > 0;
    });
    return plate != layout.switches.end()
               ? Text::tr("The door at %1 is in the way, and its switch at %2 is out of reach.")
                     .arg(place, Text::place(plate->cell))
               : Text::tr("The %1 door at %2 is in the way, and the level has no key for it.")
                     .arg(colourName(door.colour), place);
}

QString describeObstacle(const Layout& layout, const Reach& reach, std::optional<Cell> obstacle) {
    if (!obstacle) {
        return Text::tr("No way leads there, even with every key and a tool.");
    }
    const Door* door = reach.progress.lockAt(layout, *obstacle);
    return door != nullptr ? describeDoor(layout, *door) : describeFence(layout, *obstacle);
}

BitGrid floorFor(const Layout& layout, Access access) {
    return layout.level.tiles().cellsWithout(access.cutsFences() ? tilesThatStopPlayerWithTool : tilesThatStopPlayer);
}

/// Floods on from each door as it opens, so that a long chain of switches costs no more than one flood.
class Explorer {
public:
    Explorer(const Layout& layout, Cell start, Avoided avoided)
        : m_layout(layout),
          m_start(start),
          m_avoided(avoided),
          m_reach{{}, Progress(layout)},
          m_things(layout.level.size()) {
        for (const Item& item : layout.items) {
            m_things.set(item.cell);
        }
        for (const Switch& plate : layout.switches) {
            m_things.set(plate.cell);
        }
    }

    Reach run() {
        begin();
        while (!m_found.empty()) {
            const Cell cell = m_found.back();
            m_found.pop_back();
            use(cell);
        }
        return std::move(m_reach);
    }

private:
    void begin() {
        m_passable = passableCells(m_layout, m_reach.progress, m_avoided);
        m_passable.set(m_start);
        m_reach.cells = BitGrid(m_passable.size());
        flood(m_start);
    }

    void flood(Cell from) {
        const auto claim = [this](Span span) {
            m_reach.cells.set(span);
            for (Cell cell{span.left, span.y}; cell.x <= span.right; ++cell.x) {
                if (m_things.test(cell)) {
                    m_found.push_back(cell);
                }
            }
        };
        floodFill(
            m_passable.size(), from, [this](Cell cell) { return m_passable.test(cell) && !m_reach.cells.test(cell); },
            claim);
    }

    void use(Cell cell) {
        m_things.set(cell, false);
        const Access before = m_reach.progress.access;
        for (const Item& item : thingsAt(m_layout.items, cell)) {
            m_reach.progress.take(m_layout, item);
        }
        if (before.cutsFences() != m_reach.progress.access.cutsFences()) {
            begin();
        } else if (before != m_reach.progress.access) {
            for (const Door& door : m_layout.doors) {
                tryDoor(door.cell);
            }
        }
        for (const Switch& plate : thingsAt(m_layout.switches, cell)) {
            m_reach.progress.press(plate);
            for (const int door : plate.doors) {
                tryDoor(m_layout.doors[door].cell);
            }
        }
    }

    void tryDoor(Cell cell) {
        const bool cuts = m_reach.progress.access.cutsFences();
        if (m_passable.test(cell) || m_reach.progress.lockAt(m_layout, cell) != nullptr ||
            std::ranges::binary_search(m_avoided, cell) ||
            holds(m_layout.level.tiles(), cell, cuts ? tilesThatStopPlayerWithTool : tilesThatStopPlayer)) {
            return;
        }
        m_passable.set(cell);
        if (std::ranges::any_of(sideSteps, [&](Cell step) { return m_reach.cells.test(cell + step); })) {
            flood(cell);
        }
    }

    const Layout& m_layout;
    Cell m_start;
    Avoided m_avoided;
    Reach m_reach;
    BitGrid m_passable;
    BitGrid m_things; ///< Items and switches not yet used.
    std::vector<Cell> m_found;
};

} // namespace

Progress::Progress(const Layout& layout)
    : taken(layout.items.size()), doorsOpen(layout.doors.size()), camerasOff(layout.cameras.size()) {}

void Progress::take(const Layout& layout, const Item& item) {
    taken[&item - layout.items.data()] = true;
    access = access.with(item);
}

void Progress::press(const Switch& plate) {
    for (const int door : plate.doors) {
        doorsOpen[door] = true;
    }
    for (const int camera : plate.cameras) {
        camerasOff[camera] = true;
    }
}

bool Progress::gainsBy(const Layout& layout, const Switch& plate) const {
    return std::ranges::any_of(plate.doors,
                               [&](int door) { return !doorsOpen[door] && !access.opens(layout.doors[door]); }) ||
           std::ranges::any_of(plate.cameras, [&](int camera) { return !camerasOff[camera]; });
}

const Door* Progress::lockAt(const Layout& layout, Cell cell) const {
    for (const Door& door : thingsAt(layout.doors, cell)) {
        if (!access.opens(door) && !doorsOpen[&door - layout.doors.data()]) {
            return &door;
        }
    }
    return nullptr;
}

BitGrid passableCells(const Layout& layout, const Progress& progress, Avoided avoided) {
    BitGrid cells = floorFor(layout, progress.access);
    for (const Door& door : layout.doors) {
        if (cells.test(door.cell) && progress.lockAt(layout, door.cell) != nullptr) {
            cells.set(door.cell, false);
        }
    }
    for (const Cell cell : avoided) {
        cells.set(cell, false);
    }
    return cells;
}

bool Reach::allowsEscape(const Layout& layout) const {
    return std::ranges::all_of(layout.items,
                               [&](const Item& item) { return !item.required || cells.test(item.cell); }) &&
           std::ranges::any_of(layout.exits, [&](const Exit& exit) { return cells.test(exit.cell); });
}

Reach findReach(const Layout& layout, Cell start, Avoided avoided) {
    return Explorer(layout, start, avoided).run();
}

Problems findUnreachable(const Layout& layout, Cell start, const Reach& reach, std::vector<Cell>& obstacles) {
    Problems problems;
    std::optional<Pathfinder> unlocked;
    const auto report = [&](const char* code, const Entity& entity) {
        if (!unlocked) {
            unlocked.emplace(floorFor(layout, Access::everything()));
        }
        const std::optional<Cell> obstacle = firstObstacle(*unlocked, reach, start, entity.cell);
        if (obstacle) {
            obstacles.push_back(*obstacle);
        }
        const QString why = describeObstacle(layout, reach, obstacle);
        problems.push_back(
            {Severity::Error, code, Text::tr("%1 cannot be reached. %2").arg(entity.displayName(), why), entity.cell});
    };
    for (const Item& item : layout.items) {
        if (item.required && !reach.cells.test(item.cell) && problems.size() < mostProblems) {
            report("unreachable-item", *item.entity);
        }
    }
    if (!layout.exits.empty() &&
        std::ranges::none_of(layout.exits, [&](const Exit& exit) { return reach.cells.test(exit.cell); })) {
        report("unreachable-exit", *layout.level.entities.first(exitType));
    }
    return problems;
}

} // namespace cellblock::prison
