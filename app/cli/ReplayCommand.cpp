#include "cli/Command.h"
#include "games/Game.h"
#include "io/Files.h"
#include "io/ReplayFile.h"

namespace cellblock::cli {
namespace {

/// What is no longer as it was when a replay was recorded.
struct Changes {
    bool level = false;

    /// The first checkpoint that the game did not pass through.
    std::optional<Ticks> divergence;

    /// On a changed level, a different game says nothing of the rules.
    bool rules() const { return !level && divergence; }
};

void warnOf(const Changes& changes) {
    if (changes.level) {
        printError(Text::tr("the level has changed since this replay was recorded. The inputs were played on the "
                            "level as it is now."));
    } else if (changes.rules()) {
        printError(Text::tr("the game's rules have changed since this replay was recorded, or it was edited: by tick "
                            "%1 the game differs from the recording.")
                       .arg(*changes.divergence));
    }
}

QJsonObject toJson(const Simulation& end, const Changes& changes) {
    constexpr std::array outcomeKeys{"unfinished", "won", "lost"};
    QJsonObject object{{"outcome", outcomeKeys.at(static_cast<std::size_t>(end.outcome()))},
                       {"ticks", end.ticks()},
                       {"score", end.score()},
                       {"hash", toHex(end.hash())},
                       {"levelChanged", changes.level},
                       {"rulesChanged", changes.rules()}};
    if (changes.divergence) {
        object.insert(u"divergedBy", *changes.divergence);
    }
    for (const Statistic& statistic : end.statistics()) {
        object.insert(QLatin1String(statistic.key), statistic.value);
    }
    return object;
}

QString toText(const Simulation& end) {
    const std::array outcomes{QStringLiteral("unfinished"), QStringLiteral("won"), QStringLiteral("lost")};
    QString text = Text::tr("%1 after %2 s (%3 ticks), score %4, hash %5")
                       .arg(outcomes.at(static_cast<std::size_t>(end.outcome())))
                       .arg(toSeconds(end.ticks()), 0, 'f', 1)
                       .arg(end.ticks())
                       .arg(end.score())
                       .arg(toHex(end.hash()));
    for (const Statistic& statistic : end.statistics()) {
        text += QStringLiteral(", %1 %2").arg(QLatin1String(statistic.key)).arg(statistic.value);
    }
    return text;
}

ExitStatus runReplay(const Call& call) {
    const QString& replayPath = call.operands[1];
    const Result<Level> level = loadOneLevel(call.operands[0]);
    if (!level) {
        return refuse(level.error());
    }
    const Result<Replay> replay = loadReplay(replayPath);
    if (!replay) {
        return refuse(replay.error());
    }
    if (replay->game != level->game) {
        return refuse(failureIn(replayPath, Text::tr("this is a replay of the game %1, but the level is for %2")
                                                .arg(replay->game->name.text(), level->game->name.text()))
                          .message);
    }
    showProgress(Text::tr("Replaying %1 s of play").arg(replay->play.inputs.length() / ticksPerSecond));
    const Rerun run = rerun(*level, replay->play);
    const Changes changes{replay->level != run.replay.level, replay->divergence(run.replay)};
    warnOf(changes);
    if (call.has(jsonFlag)) {
        printJson(toJson(*run.end, changes));
    } else {
        printLine(toText(*run.end));
    }
    return run.end->outcome() == Outcome::Won ? ExitStatus::Success : ExitStatus::Negative;
}

} // namespace

Command replayCommand() {
    return {.name = "replay",
            .operands = {"LEVEL", "REPLAY"},
            .summary = Phrase::tr("Runs a replay in the real simulation."),
            .details = Phrase::tr("Prints how the game ends, and warns if the level or the game's rules have changed\n"
                                  "since the replay was recorded. Succeeds when the replay wins."),
            .flags = {jsonFlag},
            .run = runReplay};
}

} // namespace cellblock::cli
