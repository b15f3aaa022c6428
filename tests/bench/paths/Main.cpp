// Times the pathfinder on a Moving AI scenario. Each query runs once, in order, and builds its whole path.

#include "grid/Pathfinder.h"
#include "support/MovingAi.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTextStream>

namespace {

using namespace cellblock;

/// The length of a query with no path is -1.
QJsonObject measure(const BitGrid& open, const std::vector<test::MovingAiQuery>& queries) {
    QElapsedTimer timer;
    timer.start();
    const Pathfinder pathfinder(open);
    const double constructMs = timer.nsecsElapsed() / 1e6;
    pathfinder.prepare();
    const double prepareMs = timer.nsecsElapsed() / 1e6;

    std::vector<double> lengths;
    lengths.reserve(queries.size());
    timer.start();
    for (const test::MovingAiQuery& query : queries) {
        const std::optional<Path> path = pathfinder.find(query.start, query.goal);
        lengths.push_back(path ? static_cast<double>(path->cost) / straightCost : -1);
    }
    const double meanMicros = queries.empty() ? 0 : timer.nsecsElapsed() / 1e3 / queries.size();

    QJsonArray lengthsJson;
    std::ranges::copy(lengths, std::back_inserter(lengthsJson));
    return {
        {"constructMs", constructMs}, {"prepareMs", prepareMs}, {"meanMicros", meanMicros}, {"lengths", lengthsJson}};
}

int fail(const QString& message) {
    QTextStream(stderr) << message << '\n';
    return 2;
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() != 3) {
        return fail("usage: paths-bench MAP SCEN");
    }
    const auto open = test::readMovingAiMap(arguments[1]);
    if (!open) {
        return fail(open.error());
    }
    const auto queries = test::readMovingAiScenario(arguments[2]);
    if (!queries) {
        return fail(queries.error());
    }
    QTextStream(stdout) << QJsonDocument(measure(*open, *queries)).toJson(QJsonDocument::Compact) << '\n';
    return 0;
}
