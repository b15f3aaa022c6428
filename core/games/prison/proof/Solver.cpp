#include "games/prison/proof/Solver.h"

#include "games/prison/Validators.h"
#include "games/prison/proof/Blockage.h"
#include "games/prison/proof/Shortcuts.h"
#include "games/prison/proof/Sprint.h"

#include <future>

namespace cellblock::prison {
namespace {

constexpr std::int64_t slackBudget = 20'000'000;

/// Playing the sprint steps every guard in every tick.
constexpr std::int64_t mostSprintGuardTicks = 10'000'000;

bool sprintWins(const Setting& setting, const InputLog& sprint, const std::stop_token& stop) {
    const Level& level = setting.layout.level;
    return !setting.roster.duties.empty() &&
           std::ssize(setting.roster.duties) * sprint.length() <= mostSprintGuardTicks &&
           rerun(level, {defaultStart(level), sprint}, stop).end->outcome() == Outcome::Won;
}

} // namespace

Attempt solve(const Level& level, const std::stop_token& stop) {
    const StartOptions options = defaultStart(level);
    const Result<Cell> start = placement.startCell(level);
    if (!start || level.entities.first(exitType) == nullptr) {
        // The validators say why.
        return {.impossible = true};
    }
    Setting setting(level, stop);
    const Layout& layout = setting.layout;
    if (const Reach reach = findReach(layout, *start); !reach.allowsEscape(layout)) {
        std::vector<Cell> obstacles;
        Problems problems = findUnreachable(layout, *start, reach, obstacles);
        return {.impossible = true, .problems = std::move(problems), .marks = markReach(reach.cells, obstacles)};
    }

    const std::optional<InputLog> sprint = planSprint(layout, *start, stop);
    Search search(setting, *start, horizonFor(setting, sprint));
    if (sprint && !setting.watch.hasWatchers()) {
        return {.solution = Playthrough{options, *sprint},
                .problems = findNeedlessLocks(setting, *start, search, nullptr)};
    }
    // Playing the sprint among the guards takes about as long as the search, and shares nothing with it.
    std::future<bool> skippable =
        std::async(std::launch::async, [&] { return sprint && sprintWins(setting, *sprint, stop); });
    Attempt attempt;
    if (const std::optional<Plan> plan = search.run()) {
        setting.budget.allow(slackBudget);
        attempt.solution = Playthrough{options, plan->inputs(setting)};
        attempt.slack = plan->slack(setting);
        attempt.problems = findNeedlessLocks(setting, *start, search, &*plan);
    } else {
        attempt = explainFailure(setting, search);
    }
    if (skippable.get()) {
        attempt.problems.push_back({Severity::Warning, "sprint-wins",
                                    Text::tr("A player who ignores the guards and just runs escapes in %L1 s.")
                                        .arg(toSeconds(sprint->length()), 0, 'f', 1)});
    }
    return attempt;
}

} // namespace cellblock::prison
