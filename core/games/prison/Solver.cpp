#include "games/prison/Solver.h"

#include "games/prison/PrisonSimulation.h"
#include "games/prison/Reachability.h"
#include "games/prison/Sprint.h"

namespace cellblock::prison {
namespace {

/// Plays the inputs until a guard notices the player, and says who did and where.
std::optional<Problem> firstSighting(PrisonSimulation prison, const InputLog& inputs, const std::stop_token& stop) {
    GameEvents events;
    while (prison.ticks() < inputs.length() && prison.outcome() == Outcome::Unfinished && prison.seenTicks() == 0 &&
           !stop.stop_requested()) {
        events.clear();
        prison.step(inputs.at(prison.ticks()), events);
    }
    const auto witness =
        std::ranges::find_if(prison.guards(), [](const Guard& guard) { return guard.glance().noticed; });
    if (witness == prison.guards().end()) {
        return std::nullopt;
    }
    const Cell place = prison.player()->pose().position.cell();
    return Problem{Severity::Warning, "sprint-seen",
                   Text::tr("Every required item and the exit can be reached, but on a straight sprint %3 sees the "
                            "player at %2 after %L1 s. Waiting, hiding and detours were not tried.")
                       .arg(toSeconds(prison.ticks()), 0, 'f', 1)
                       .arg(Text::place(place), prison.layout().level.entities.find(witness->duty().id)->displayName()),
                   place};
}

} // namespace

Attempt solve(const Level& level, const std::stop_token& stop) {
    const StartOptions options = defaultStart(level);
    const Result<Cell> start = startCell(level, options);
    if (!start || level.entities.first(exitType) == nullptr) {
        // The validators say why.
        return {.impossible = true};
    }
    const PrisonSimulation prison(level, options);
    const Layout& layout = prison.layout();
    if (Problems problems = findUnreachable(layout, *start, findReach(layout, *start)); !problems.empty()) {
        return {.impossible = true, .problems = std::move(problems)};
    }
    std::optional<InputLog> inputs = planSprint(layout, *start, stop);
    if (!inputs) {
        return {.problems = {{Severity::Warning, "sprint-unfinished",
                              Text::tr("A straight sprint does not reach the exit within %1 minutes. Nothing else was "
                                       "tried.")
                                  .arg(toSeconds(longestSprint) / 60)}}};
    }
    if (std::optional<Problem> sighting = firstSighting(prison, *inputs, stop)) {
        return {.problems = {std::move(*sighting)}};
    }
    return {.solution = Playthrough{options, std::move(*inputs)}};
}

} // namespace cellblock::prison
