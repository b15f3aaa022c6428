#include "analysis/Check.h"

#include "analysis/CommonValidators.h"
#include "games/Game.h"

#include <algorithm>

namespace cellblock {

namespace {

void tryKeptSolution(const Level& level, const std::stop_token& stop, Report& report) {
    Rerun run = rerun(level, {defaultStart(level), *level.solution}, stop);
    if (run.end->outcome() == Outcome::Won) {
        report.verdict = Verdict::Winnable;
        report.witness = std::move(run.replay);
        report.by = Prover::Author;
        return;
    }
    const QuickFix forget{Text::tr("Forget the kept solution"), [](Level& edited) { edited.solution.reset(); }};
    report.problems.push_back({Severity::Warning, "kept-solution-fails",
                               Text::tr("The kept solution no longer wins. It ends here after %1 s.")
                                   .arg(toSeconds(run.end->ticks()), 0, 'f', 1),
                               Cell::containing(run.end->focus()), forget});
}

/// What the solver found, which is nothing where it had no player or no exit to work with.
QString causeOf(const Problems& findings, const Problems& faults) {
    if (!findings.empty()) {
        return std::ranges::min_element(findings, {}, &Problem::severity)->message;
    }
    const auto rank = [](const Problem& fault) {
        const std::string_view code = fault.code;
        return std::pair(code != "no-player" && code != "no-exit", fault.severity);
    };
    return faults.empty() ? QString() : std::ranges::min_element(faults, {}, rank)->message;
}

} // namespace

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
    if (report.witness) {
        report.slack = attempt.slack;
    } else if (level.solution && !attempt.impossible) {
        tryKeptSolution(level, stop, report);
    }
    if (!report.witness) {
        report.cause = causeOf(attempt.problems, report.problems);
    }
    // Why the solver gave up no longer matters once the author has shown the way.
    if (report.by == Prover::Solver) {
        std::ranges::move(attempt.problems, std::back_inserter(report.problems));
        report.marks = std::move(attempt.marks);
    }
    std::ranges::stable_sort(report.problems, {}, &Problem::severity);
    return report;
}

} // namespace cellblock
