#include "bench/program/Bench.h"
#include "support/StandInPlayers.h"
#include "support/TestRunner.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QProcess>

namespace cellblock::bench {
namespace {

/// The real program, from its start to its exit.
void timeCommand(const QTemporaryDir& folder, const QString& what, const QStringList& arguments, int runs = 3) {
    Samples times;
    for (int run = 0; run < runs; ++run) {
        QProcess program;
        program.setWorkingDirectory(folder.path());
        program.setStandardOutputFile(QProcess::nullDevice());
        times.time([&] {
            program.start(QCoreApplication::applicationDirPath() + "/cellblock", arguments);
            program.waitForFinished(-1);
        });
        if (program.error() != QProcess::UnknownError || program.exitCode() > 1) {
            report(what, "failed: " + QString::fromUtf8(program.readAllStandardError()));
            return;
        }
    }
    report(what, times);
}

void commands() {
    const QTemporaryDir folder;
    const test::StandInPlayers players;
    timeCommand(folder, "--version", {"--version"}, 9);
    for (const QString size : {"41x25", "411x251"}) {
        const auto time = [&](const QString& what, const QStringList& arguments) {
            timeCommand(folder, QString("%1, maze of %2").arg(what, size), arguments);
        };
        time("generate", {"generate", "maze", "a.cblevel", "--size", size, "--seed", "1"});
        time("check", {"check", "a.cblevel", "--replay", "a.cbreplay"});
        time("replay", {"replay", "a.cblevel", "a.cbreplay"});
        time("autoplay of 10 games", {"autoplay", "a.cblevel", "--games", "10"});
        time("render", {"render", "a.cblevel", "a.png"});
        time("convert to Tiled", {"convert", "a.cblevel", "a.tmx"});
        time("convert from Tiled", {"convert", "a.tmx", "b.cblevel"});
    }
    const QString prisons = test::sourcePath("levels/prison/campaign.cbpack");
    timeCommand(folder, "check, the prison campaign", {"check", prisons});
    timeCommand(folder, "export of it, with a stand-in player", {"export", prisons, "a.run"});

    const QString set = "/usr/share/games/lbreakouthd/levels/AllNighter";
    if (!QFileInfo::exists(set)) {
        report("278 levels", "skipped: lbreakouthd-data is not installed");
        return;
    }
    timeCommand(folder, "convert, 278 brick levels", {"convert", set, "a.cbpack", "--from", "lbreakout"}, 1);
    timeCommand(folder, "check of them", {"check", "a.cbpack"}, 1);
    timeCommand(folder, "export of them, with a stand-in player", {"export", "a.cbpack", "a.run"}, 1);
}

CELLBLOCK_BENCHMARK("commands", commands)

} // namespace
} // namespace cellblock::bench
