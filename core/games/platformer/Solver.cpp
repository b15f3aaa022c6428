#include "games/platformer/Solver.h"

#include "games/platformer/Search.h"

#include <algorithm>

namespace cellblock::platformer {
namespace {

/// Feet that get as high as `needs` may get as high as `gives`. Up is less.
struct Lift {
    Fixed needs = 0;
    Fixed gives = 0;
};

std::vector<Lift> liftsOf(const Course& course) {
    const Physics& physics = course.physics;
    std::vector<Lift> lifts;
    const QSize size = course.level.size();
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x) {
            if (course.isOpen({x, y}) && course.isFloor({x, y + 1})) {
                lifts.push_back({(y + 1) * oneCell, (y + 1) * oneCell - physics.jumpHeight()});
                break;
            }
        }
    }
    for (const Item& item : course.items) {
        if (item.type == &springType || item.type == &checkpointType) {
            lifts.push_back({(item.cell.y + 2) * oneCell, (item.cell.y - 1) * oneCell - physics.climb[item.launch]});
        }
    }
    for (const Mover& mover : course.movers) {
        if (!mover.isSaw()) {
            lifts.push_back({mover.range().bottom() * oneCell, mover.range().top() * oneCell - physics.jumpHeight()});
        }
    }
    return lifts;
}

/// A proof that grants the player every floor, spring and platform at their height, however far to the side.
bool exitsAreTooHigh(const Course& course, const Hero& hero) {
    std::vector<Lift> lifts = liftsOf(course);
    std::ranges::stable_sort(lifts, std::greater<>(), &Lift::needs);
    Fixed feet = hero.feet();
    for (const Lift& lift : lifts) {
        if (feet <= lift.needs) {
            feet = std::min(feet, lift.gives);
        }
    }
    return std::ranges::none_of(course.items, [&](const Item& item) {
        return item.type == &exitType && feet - 2 * Hero::half.y < (item.cell.y + 1) * oneCell;
    });
}

std::optional<Problem> disproof(const Course& course, const ExitDistances& distances, Cell start) {
    const auto exit = std::ranges::find(course.items, &exitType, &Item::type);
    if (exit == course.items.end()) {
        return std::nullopt;
    }
    if (distances.at(start) == ExitDistances::sealed) {
        return Problem{Severity::Error, "exit-unreachable", Text::tr("Ground shuts the exit off from the player."),
                       exit->cell};
    }
    if (exitsAreTooHigh(course, Hero::in(start))) {
        return Problem{Severity::Error, "exit-too-high",
                       Text::tr("No jump, spring or platform gets the player as high as the exit."), exit->cell};
    }
    return std::nullopt;
}

} // namespace

Attempt solve(const Level& level, const std::stop_token& stop) {
    const StartOptions options = defaultStart(level);
    const Result<Cell> start = placement.startCell(level);
    if (!start) {
        return {.impossible = true};
    }
    const Course course(level);
    const ExitDistances distances(course, stop);
    Attempt attempt;
    if (std::optional<Problem> problem = disproof(course, distances, *start)) {
        attempt.problems.push_back(std::move(*problem));
    }
    attempt.impossible = !attempt.problems.empty() || distances.at(*start) == ExitDistances::sealed;

    Search search(course, distances, Hero::in(*start), 0, Aim::ExitAndEveryLedge);
    search.run(stop);
    const Findings& findings = search.findings();
    if (findings.exhausted) {
        for (const Span ledge : unreachedLedges(course, findings.stoodIn)) {
            attempt.marks.emplace_back(shape::Box{QRectF(ledge.left, ledge.y + 0.8, ledge.right - ledge.left + 1, 0.4),
                                                  0x90ff4d5e, 0xffff4d5e, 2});
        }
    }
    if (findings.inputs) {
        attempt.solution = Playthrough{options, *findings.inputs};
    } else if (!attempt.impossible) {
        attempt.problems.push_back(
            {Severity::Warning, "no-route-found",
             findings.exhausted
                 ? Text::tr("No run or jump that the solver tried reaches the exit. This is the nearest that it stood.")
                 : Text::tr("The solver ran out of budget trying runs and jumps. This is the nearest that it stood to "
                            "the exit."),
             findings.nearest});
    }
    return attempt;
}

} // namespace cellblock::platformer
