#include "bench/program/Bench.h"

#include <QCoreApplication>
#include <QProcess>
#include <QTemporaryDir>

#include <sys/resource.h>

namespace cellblock::bench {
namespace {

double childrenCpuMs() {
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    const auto toMs = [](timeval time) {
        return 1e3 * static_cast<double>(time.tv_sec) + 1e-3 * static_cast<double>(time.tv_usec);
    };
    return toMs(usage.ru_utime) + toMs(usage.ru_stime);
}

/// The median of five runs. Nothing if the program is absent or fails.
std::optional<double> cpuMs(const QString& program, const QStringList& arguments, const QTemporaryDir& folder) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("QT_QPA_PLATFORM", "offscreen");
    environment.insert("XDG_CONFIG_HOME", folder.path());
    Samples samples;
    for (int run = 0; run < 5; ++run) {
        const double before = childrenCpuMs();
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(folder.path());
        process.start(program, arguments);
        if (!process.waitForFinished() || process.exitCode() != 0) {
            return std::nullopt;
        }
        samples.add(childrenCpuMs() - before);
    }
    return samples.median();
}

void tiledImport() {
    const QTemporaryDir folder;
    if (!runSharedTool("make_tmx.py", {folder.path(), "2048"})) {
        return;
    }
    const auto shown = [](std::optional<double> ms) { return ms ? QString("%1 ms").arg(qRound(*ms)) : "did not run"; };
    for (const QString& map : QStringList{"m2048_csv.tmx", "m2048_zlib.tmx"}) {
        const auto ours = cpuMs(QCoreApplication::applicationDirPath() + "/cellblock",
                                {"convert", map, "out.cblevel", "--walls", "ground"}, folder);
        const auto theirs = cpuMs("tiled", {"--export-map", "tmx", map, "out.tmx"}, folder);
        report(map + ", CPU time",
               QString("convert %1, Tiled %2 (target: half of Tiled's)").arg(shown(ours), shown(theirs)));
    }
}

CELLBLOCK_BENCHMARK("import", tiledImport)

} // namespace
} // namespace cellblock::bench
