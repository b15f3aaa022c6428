#include "analysis/Check.h"
#include "bench/program/Bench.h"

namespace cellblock::bench {
namespace {

void timeProofs(int size, int guards, int levels, const QString& target) {
    constexpr int firstSeed = 7001;
    Samples times;
    Samples slacks;
    int proved = 0;
    for (int seed = firstSeed; seed < firstSeed + levels; ++seed) {
        const std::optional<Level> level = loadTestPrison(size, guards, seed);
        if (!level) {
            return;
        }
        Report result;
        times.time([&] { result = checkLevel(*level); });
        proved += int{result.verdict == Verdict::Winnable};
        if (result.slack) {
            slacks.add(toSeconds(*result.slack));
        }
    }
    const QString kind = QString("%1x%1, %2 guards: ").arg(size).arg(guards);
    report(kind + "check with replay (" + target + ')', times);
    report(kind + "shown winnable", QString("%1 of %2").arg(proved).arg(levels));
    report(kind + "least slack", QString("%1 s").arg(slacks.percentile(0), 0, 'f', 2));
}

void proof() {
    timeProofs(64, 12, 60, "target: 95% within 16 ms");
    timeProofs(256, 100, 15, "target: median within 100 ms");
}

CELLBLOCK_BENCHMARK("proof", proof)

} // namespace
} // namespace cellblock::bench
