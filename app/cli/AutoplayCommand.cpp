#include "analysis/Autoplay.h"
#include "cli/Command.h"

namespace cellblock::cli {
namespace {

constexpr int defaultGames = 100;
constexpr Flag gamesFlag{"games", Phrase::tr("How many games to play. The default is 100."), "N"};
constexpr Flag seedFlag{
    "seed", Phrase::tr("The first game's seed; each next game has the next. The default is the level's."), "S"};
constexpr Flag botFlag{"bot", Phrase::tr("Which of the game's bots plays. The default is its best."), "NAME"};
constexpr Flag skillFlag{"skill", Phrase::tr("From 0 to 100, the default, for a bot whose skill can be set."),
                         "PERCENT"};

Result<const BotKind*> chooseBot(const Call& call, const Game& game) {
    QStringList names;
    for (const BotKind& kind : game.bots) {
        if (!call.has(botFlag) || call.value(botFlag) == QLatin1String(kind.key)) {
            return &kind;
        }
        names << QLatin1String(kind.key);
    }
    return Failure{
        names.isEmpty()
            ? Text::tr("the game \"%1\" has no bot; \"cellblock check\" solves its levels.")
                  .arg(QLatin1String(game.key))
            : Text::tr("there is no bot \"%1\"; this game has: %2").arg(call.value(botFlag), names.join(u", "))};
}

Result<AutoplayOptions> readOptions(const Call& call, const Level& level) {
    const Result<const BotKind*> bot = chooseBot(call, *level.game);
    const Result<qint64> games = call.integer(gamesFlag, 1, AutoplayOptions::mostGames, defaultGames);
    const Result<qint64> seed = call.integer(seedFlag, 0, UINT32_MAX, defaultStart(level).seed);
    const Result<qint64> skill = call.integer(skillFlag, 0, BotOptions::fullSkill, BotOptions::fullSkill);
    for (const QString& error : {bot.error(), games.error(), seed.error(), skill.error()}) {
        if (!error.isEmpty()) {
            return Failure{error};
        }
    }
    return AutoplayOptions{*bot, static_cast<int>(*skill), static_cast<int>(*games), static_cast<std::uint32_t>(*seed)};
}

void printReport(const AutoplayReport& report, const AutoplaySpec& spec, bool asJson) {
    const auto games = static_cast<int>(report.games.size());
    QJsonObject object{{"games", games}, {"wins", report.wins()}, {"meanTicks", report.meanTicks()}};
    QStringList lines{Text::tr("Won %1 of %2 games.").arg(report.wins()).arg(games),
                      Text::tr("Mean time: %1 s").arg(report.meanTicks() / ticksPerSecond, 0, 'f', 1)};
    for (std::size_t index = 0; index < spec.metrics.size(); ++index) {
        const Metric& metric = spec.metrics[index];
        lines << Text::tr("%1, mean at the end: %2").arg(metric.label.text()).arg(report.meanOf(index), 0, 'f', 2);
        if (metric.meanKey != nullptr) {
            object.insert(QLatin1String(metric.meanKey), report.meanOf(index));
        }
    }
    if (asJson) {
        printJson(object);
    } else {
        printLine(lines.join(u'\n'));
    }
}

ExitStatus runAutoplay(const Call& call) {
    const Result<Level> level = loadOneLevel(call.operands.first());
    if (!level) {
        return refuse(level.error());
    }
    const Result<AutoplayOptions> options = readOptions(call, *level);
    if (!options) {
        return refuse(options.error());
    }
    if (reportUnplayable(*level, call.operands.first())) {
        return ExitStatus::Negative;
    }
    const auto progress = [&](int done) { showProgress(Text::tr("Played %1 of %2").arg(done).arg(options->games)); };
    printReport(autoplay(*level, *options, {}, progress), level->game->autoplay, call.has(jsonFlag));
    return ExitStatus::Success;
}

} // namespace

Command autoplayCommand() {
    return {.name = "autoplay",
            .operands = {"LEVEL"},
            .summary = Phrase::tr("Lets the game's bot play a level many times."),
            .details = Phrase::tr("The games run on all cores, and the same options give the same figures."),
            .flags = {gamesFlag, seedFlag, botFlag, skillFlag, jsonFlag},
            .run = runAutoplay};
}

} // namespace cellblock::cli
