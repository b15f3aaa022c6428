#include "bench/program/Bench.h"
#include "games/bricks/Bricks.h"

#include <QDir>
#include <QElapsedTimer>
#include <QFile>
#include <QtConcurrentMap>

#include <map>

namespace cellblock::bench {
namespace {

struct NamedLevel {
    QString name;
    Level level;
};

struct Checked {
    Verdict verdict = Verdict::Unknown;
    Problems problems;
    double milliseconds = 0;
};

std::vector<NamedLevel> communityLevels() {
    std::vector<NamedLevel> levels;
    for (const QFileInfo& set : QDir("/usr/share/games/lbreakouthd/levels").entryInfoList(QDir::Files, QDir::Name)) {
        QFile file(set.filePath());
        const Result<std::vector<Level>> read =
            bricks::game().importers.at(0).read(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
        if (!read) {
            report(set.fileName(), read.error());
            continue;
        }
        for (std::size_t index = 0; index < read->size(); ++index) {
            levels.push_back({QString("%1 %2").arg(set.fileName()).arg(index + 1), (*read)[index]});
        }
    }
    return levels;
}

void reportSpeed(const QString& what, const std::function<Ticks()>& playGame) {
    QElapsedTimer timer;
    timer.start();
    double seconds = 0;
    while (timer.elapsed() < 500) {
        seconds += toSeconds(playGame());
    }
    report(what, QString::asprintf("%.0f times real time on one core   target 10000",
                                   seconds * 1e9 / static_cast<double>(timer.nsecsElapsed())));
}

void timeSimulation() {
    Level level = bricks::game().newLevel({14, 18});
    level.layers[0].fill({0, 5, 14, 8}, U'c');
    level.layers[1].fill({0, 8, 14, 2}, U'?');
    const Playthrough play = checkLevel(level).witness.value().play;
    reportSpeed("replaying a game", [&] { return rerun(level, play).end->ticks(); });
    reportSpeed("with the bot playing", [&] {
        const auto simulation = level.game->start(level, {});
        const auto bot = level.game->bots.front().make(level, {});
        for (GameEvents events; simulation->outcome() == Outcome::Unfinished; events.clear()) {
            simulation->step(bot->decide(*simulation), events);
        }
        return simulation->ticks();
    });
}

Checked timeCheck(const NamedLevel& named) {
    QElapsedTimer timer;
    timer.start();
    const Report found = checkLevel(named.level);
    return {found.verdict, found.problems, static_cast<double>(timer.nsecsElapsed()) / 1e6};
}

void checkCommunityLevels() {
    const std::vector<NamedLevel> levels = communityLevels();
    if (levels.empty()) {
        report("community levels", "skipped: lbreakouthd-data is not installed");
        return;
    }
    const auto checked = QtConcurrent::blockingMapped<std::vector<Checked>>(levels, timeCheck);
    Samples times;
    std::map<QString, QStringList> rest;
    for (std::size_t index = 0; index < levels.size(); ++index) {
        times.add(checked[index].milliseconds);
        if (checked[index].verdict != Verdict::Winnable) {
            rest[checked[index].problems.at(0).code] << levels[index].name;
        }
    }
    const auto won = std::ranges::count(checked, Verdict::Winnable, &Checked::verdict);
    report("community levels shown winnable",
           QString::asprintf("%td of %zu, %.1f%%   target 97%%", won, levels.size(),
                             100.0 * static_cast<double>(won) / static_cast<double>(levels.size())));
    report("checking one", times, 50);
    for (const auto& [code, names] : rest) {
        report(QString("%1: %2").arg(code).arg(names.size()), names.join(", "));
    }
}

void bricksGame() {
    timeSimulation();
    checkCommunityLevels();
}

CELLBLOCK_BENCHMARK("bricks", bricksGame)

} // namespace
} // namespace cellblock::bench
