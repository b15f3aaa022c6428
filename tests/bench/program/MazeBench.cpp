#include "bench/program/Bench.h"
#include "games/maze/Generator.h"
#include "games/maze/Maze.h"

namespace cellblock::bench {
namespace {

void measure(maze::Algorithm algorithm) {
    const Game& game = maze::game();
    Properties parameters;
    parameters.set(maze::property::algorithm, algorithm);
    Samples both;
    Samples solving;
    Samples checking;
    int winnable = 0;
    constexpr int seeds = 3;
    for (std::uint32_t seed = 1; seed <= seeds; ++seed) {
        Level level;
        both.time([&] {
            level = game.generator->make({2047, 2047}, seed, parameters);
            solving.time([&] { game.solve(level, {}); });
        });
        checking.time([&] { winnable += int{checkLevel(level).verdict == Verdict::Winnable}; });
    }
    const QString name =
        QString("2047x2047 %1: ").arg(maze::property::algorithm.options[static_cast<int>(algorithm)].key);
    report(name + "generate and solve", both, algorithm == maze::Algorithm::Backtracker ? 150 : 1000);
    report(name + "solve alone", solving);
    report(name + "whole check", checking);
    report(name + "winnable", QString("%1 of %2").arg(winnable).arg(seeds));
}

void mazes() {
    for (std::size_t index = 0; index < maze::property::algorithm.options.size(); ++index) {
        measure(static_cast<maze::Algorithm>(index));
    }
}

} // namespace

CELLBLOCK_BENCHMARK("maze", mazes)

} // namespace cellblock::bench
