#pragma once

#include "games/Game.h"

#include <map>

namespace cellblock {

/// 0 if the statistics lack it.
int valueOf(const Metric& metric, const std::vector<Statistic>& statistics);

/// A figure over the time of one game, in a bounded number of samples however long that is.
class Curve {
public:
    bool isDue(Ticks tick) const { return tick % m_interval == 0; }
    void add(int value);
    void finish(int value) { m_last = value; }

    /// After the game's end, its last value.
    int at(Ticks tick) const;

private:
    std::vector<int> m_samples;
    Ticks m_interval = ticksPerSecond;
    int m_last = 0;
};

struct GameResult {
    Outcome outcome = Outcome::Unfinished;
    Ticks ticks = 0;
    std::vector<int> metrics; ///< At the end, in the order of the game's AutoplaySpec.
};

struct AutoplayOptions {
    static constexpr int mostGames = 1'000'000;

    const BotKind* bot = nullptr;
    int skill = BotOptions::fullSkill;
    int games = 1;

    /// Of the first game; each next one has the next seed.
    std::uint32_t seed = 0;
};

struct AutoplayReport {
    static constexpr int mostCurves = 200;

    std::vector<GameResult> games;

    /// For each of the first games, a curve for each metric.
    std::vector<std::vector<Curve>> curves;

    /// How far into a game the heat event last happens in a cell, from 0 to 1, on average. Never counts as 1.
    std::map<Cell, double> lateness;

    int wins() const;
    double meanTicks() const;
    double meanOf(std::size_t metric) const;
};

/// Lets the bot play on all cores. The report is the same however many there are. `gameDone` is called one at a time,
/// from any thread. What it returns after `stop` was requested means nothing.
AutoplayReport autoplay(const Level& level, const AutoplayOptions& options, const std::stop_token& stop = {},
                        const std::function<void(int games)>& gameDone = {});

} // namespace cellblock
