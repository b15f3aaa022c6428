#include "bench/program/Bench.h"

#include "io/LevelFile.h"
#include "support/TestRunner.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QProcess>

#include <map>
#include <numeric>

namespace cellblock::bench {
namespace {

auto& registry() {
    static std::map<QString, void (*)()> benchmarks;
    return benchmarks;
}

} // namespace

void Samples::time(const std::function<void()>& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    add(static_cast<double>(timer.nsecsElapsed()) / 1e6);
}

double Samples::percentile(double percent) const {
    std::vector<double> sorted = m_values;
    std::ranges::sort(sorted);
    return sorted.at(
        std::min(sorted.size() - 1, static_cast<std::size_t>(percent / 100 * static_cast<double>(sorted.size()))));
}

double Samples::mean() const {
    return std::accumulate(m_values.begin(), m_values.end(), 0.0) / static_cast<double>(m_values.size());
}

void report(const QString& what, const QString& result) {
    QTextStream(stdout) << "  " << what.leftJustified(58) << ' ' << result << Qt::endl;
}

void report(const QString& what, const Samples& milliseconds, std::optional<double> targetMs) {
    report(what, QString::asprintf("median %7.2f ms   95%% %7.2f   worst %7.2f", milliseconds.median(),
                                   milliseconds.percentile(95), milliseconds.percentile(100)) +
                     (targetMs ? QString::asprintf("   target %g", *targetMs) : QString()));
}

bool registerBenchmark(const char* name, void (*run)()) {
    return registry().emplace(name, run).second;
}

int runBenchmarks(const QStringList& names) {
    QStringList known;
    std::ranges::transform(registry(), std::back_inserter(known), [](const auto& entry) { return entry.first; });
    for (const QString& name : names.isEmpty() ? known : names) {
        if (!known.contains(name)) {
            QTextStream(stderr) << "There is no benchmark \"" << name << "\". There are: " << known.join(", ")
                                << Qt::endl;
            return 2;
        }
        if (names.size() == 1) {
            QTextStream(stdout) << name << Qt::endl;
            registry().at(name)();
            return 0;
        }
        // Each has a process of its own, or it would count the memory that those before it left.
        if (QProcess::execute(QCoreApplication::applicationFilePath(), {name}) != 0) {
            return 1;
        }
    }
    return 0;
}

std::optional<QByteArray> runSharedTool(const QString& script, const QStringList& arguments) {
    QProcess python;
    python.start("python3", QStringList{test::sharedDataPath("../tools/" + script)} + arguments);
    if (!python.waitForFinished(-1) || python.exitCode() != 0) {
        report(script, "skipped: the script is absent, or failed");
        return std::nullopt;
    }
    return python.readAllStandardOutput();
}

std::optional<Level> loadTestPrison(int size, int guards, int seed) {
    const std::optional<QByteArray> text =
        runSharedTool("make_prison.py", {QString::number(size), QString::number(guards), QString::number(seed)});
    return text ? std::optional(*parseLevel(*text)) : std::nullopt;
}

void finishFrame() {
    // A layout asks for a paint, so one round is not enough.
    for (int round = 0; round < 3; ++round) {
        QCoreApplication::sendPostedEvents();
    }
}

} // namespace cellblock::bench
