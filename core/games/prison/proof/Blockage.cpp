#include "games/prison/proof/Blockage.h"

#include "games/prison/display/Colours.h"
#include "grid/FloodFill.h"

namespace cellblock::prison {

namespace {

constexpr std::int64_t explainingBudget = 150'000'000;

/// Whoever most often notices the move, in the beats in which the player could try it.
const Entity* findBlocker(Setting& setting, const Leg& leg, Cell from, Cell to) {
    std::map<EntityId, int> times;
    for (Beat beat = leg.from().beat; beat < leg.end() && !setting.budget.isSpent(); ++beat) {
        if (!leg.reaches(from, beat)) {
            continue;
        }
        if (const auto id = setting.watch.whoNotices(from, to, beat, leg.stages().at(beat).camerasOff)) {
            ++times[*id];
        }
    }
    const auto most = std::ranges::max_element(times, {}, [](const auto& entry) { return entry.second; });
    return most == times.end() ? nullptr : setting.layout.level.entities.find(most->first);
}

/// The last step of the shortest walk to something needed that leaves the cells which the leg visited.
std::optional<std::pair<Cell, Cell>> findBlockedStep(Setting& setting, const Leg& leg, const BitGrid& passable) {
    std::vector<Cell> goals = leg.needed();
    std::erase_if(goals, [&](Cell cell) { return leg.visited().test(cell); });
    const Cell start = leg.from().cell;
    const std::vector<Cell> walk = Rings(joinedCells(passable, start), goals, start, 0, setting.budget).walk();
    const auto last = std::find_if(walk.rbegin(), walk.rend(), [&](Cell cell) { return leg.visited().test(cell); });
    return last == walk.rbegin() ? std::nullopt : std::optional(std::pair(*last, *std::prev(last)));
}

QString describeAttempt(const Setting& setting, const Search& search) {
    return search.ranOutOfBudget()
               ? Text::tr("The search for an unseen route used up its budget.")
               : Text::tr("There is no unseen route by walking, waiting and hiding within %1 minutes.")
                     .arg(search.horizon() * setting.watch.beatTicks() / ticksPerSecond / 60);
}

} // namespace

Shapes markReach(const BitGrid& reached, const std::vector<Cell>& obstacles) {
    const CellSet cells = CellSet::of(reached);
    const QRect area = cells.area();
    shape::Wash wash{area, QList<Rgba>(qsizetype{area.width()} * area.height())};
    cells.forCells([&](Cell cell) {
        wash.colours[(cell.y - area.top()) * area.width() + cell.x - area.left()] = withAlpha(colours::green, 56);
    });
    Shapes marks{std::move(wash)};
    for (const Cell cell : obstacles) {
        marks.emplace_back(shape::Box{cell.rect(), withAlpha(colours::red, 80), colours::red, 2});
    }
    return marks;
}

Attempt explainFailure(Setting& setting, const Search& search) {
    setting.budget.allow(explainingBudget);
    const Layout& layout = setting.layout;
    const Leg& leg = search.furthest();
    const Cell start = leg.from().cell;
    auto step = findBlockedStep(setting, leg, leg.stages().lasting->passable);
    if (!step) {
        step = findBlockedStep(setting, leg, passableCells(layout, findReach(layout, start).progress));
    }
    const auto [from, to] = step.value_or(std::pair(start, start));
    const Entity* blocker = findBlocker(setting, leg, from, to);

    QString why = Text::tr("The player gets as far as %1.").arg(Text::place(from));
    if (const Door* door = from != to ? leg.from().progress.lockAt(layout, to) : nullptr) {
        blocker = nullptr;
        why = Text::tr("The door at %1 stops the player, who cannot open it unseen and in time.")
                  .arg(Text::place(door->cell));
    } else if (from != to && !leg.stages().lasting->passable.test(to)) {
        blocker = nullptr;
        why = Text::tr("The fence at %1 stops the player, who cannot fetch a tool unseen.").arg(Text::place(to));
    } else if (blocker != nullptr) {
        why = Text::tr("%2 stops the player at %1.").arg(Text::place(to), blocker->displayName());
    }
    Attempt attempt{.problems = {{Severity::Warning, search.ranOutOfBudget() ? "search-gave-up" : "no-unseen-route",
                                  describeAttempt(setting, search) + u' ' + why, to}},
                    .marks = markReach(leg.visited(), {to})};
    if (blocker != nullptr) {
        attempt.marks.emplace_back(shape::Polyline{{blocker->cell.centre(), to.centre()}, colours::red, 2, true});
        attempt.marks.emplace_back(shape::Box{blocker->cell.rect(), 0, colours::red, 2});
    }
    return attempt;
}

} // namespace cellblock::prison
