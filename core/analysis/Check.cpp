#include "analysis/Check.h"

#include "analysis/CommonValidators.h"
#include "games/Game.h"

#include <algorithm>

namespace cellblock {

Problems validate(const Level& level) {
    Problems problems;
    for (const Validator validator : commonValidators()) {
        validator(level, problems);
    }
    for (const Validator validator : level.game->validators) {
        validator(level, problems);
    }
    return problems;
}

Report checkLevel(const Level& level, const std::stop_token& stop) {
    Report report{.problems = validate(level)};
    Attempt attempt = level.game->solve(level, stop);
    std::ranges::move(attempt.problems, std::back_inserter(report.problems));
    if (attempt.impossible) {
        report.verdict = Verdict::Unwinnable;
    } else if (attempt.solution) {
        Rerun run = rerun(level, *attempt.solution, stop);
        if (run.end->outcome() == Outcome::Won) {
            report.verdict = Verdict::Winnable;
            report.witness = std::move(run.replay);
        } else {
            report.problems.push_back(
                {Severity::Warning, "solution-failed", Text::tr("The solver's plan did not win when it was played.")});
        }
    }
    std::ranges::stable_sort(report.problems, {}, &Problem::severity);
    return report;
}

} // namespace cellblock
