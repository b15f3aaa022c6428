#include "analysis/Autoplay.h"

#include <QtConcurrentMap>

#include <numeric>

namespace cellblock {
namespace {

struct Played {
    GameResult result;
    std::vector<Curve> curves;
    std::map<Cell, Ticks> heat;
};

std::vector<int> metricsOf(const Simulation& simulation, const AutoplaySpec& spec) {
    const std::vector<Statistic> statistics = simulation.statistics();
    std::vector<int> values;
    values.reserve(spec.metrics.size());
    for (const Metric& metric : spec.metrics) {
        values.push_back(valueOf(metric, statistics));
    }
    return values;
}

Played playOne(const Level& level, const AutoplayOptions& options, int game, const std::stop_token& stop) {
    const AutoplaySpec& spec = level.game->autoplay;
    Played played;
    if (stop.stop_requested()) {
        return played;
    }
    const std::uint32_t seed = options.seed + static_cast<std::uint32_t>(game);
    const std::unique_ptr<Simulation> simulation = level.game->start(level, {.seed = seed});
    const std::unique_ptr<Bot> bot = options.bot->make(level, {seed, options.skill});
    played.curves.resize(game < AutoplayReport::mostCurves ? spec.metrics.size() : 0);
    GameEvents events;
    while (simulation->outcome() == Outcome::Unfinished && simulation->ticks() < spec.longestGame &&
           !bot->hasGivenUp() && !stop.stop_requested()) {
        if (!played.curves.empty() && played.curves.front().isDue(simulation->ticks())) {
            for (std::size_t index = 0; const int value : metricsOf(*simulation, spec)) {
                played.curves[index++].add(value);
            }
        }
        events.clear();
        simulation->step(bot->decide(*simulation), events);
        for (const GameEvent& event : events) {
            if (event.kind == spec.heatEvent) {
                played.heat[Cell::containing(event.place)] = simulation->ticks();
            }
        }
    }
    played.result = {simulation->outcome(), simulation->ticks(), metricsOf(*simulation, spec)};
    for (std::size_t index = 0; index < played.curves.size(); ++index) {
        played.curves[index].finish(played.result.metrics[index]);
    }
    return played;
}

template <class Value>
double meanOver(const std::vector<GameResult>& games, Value value) {
    return std::transform_reduce(games.begin(), games.end(), 0.0, std::plus(), value) /
           static_cast<double>(games.size());
}

} // namespace

int valueOf(const Metric& metric, const std::vector<Statistic>& statistics) {
    const auto found = std::ranges::find(statistics, std::string_view(metric.key), &Statistic::key);
    return found == statistics.end() ? 0 : found->value;
}

void Curve::add(int value) {
    constexpr std::size_t mostSamples = 1024;
    m_samples.push_back(value);
    if (m_samples.size() == mostSamples) {
        for (std::size_t index = 0; index < mostSamples / 2; ++index) {
            m_samples[index] = m_samples[2 * index];
        }
        m_samples.resize(mostSamples / 2);
        m_interval *= 2;
    }
}

int Curve::at(Ticks tick) const {
    const auto index = static_cast<std::size_t>(tick / m_interval);
    return index < m_samples.size() ? m_samples[index] : m_last;
}

int AutoplayReport::wins() const {
    return static_cast<int>(std::ranges::count(games, Outcome::Won, &GameResult::outcome));
}

double AutoplayReport::meanTicks() const {
    return meanOver(games, [](const GameResult& game) { return 1.0 * game.ticks; });
}

double AutoplayReport::meanOf(std::size_t metric) const {
    return meanOver(games, [metric](const GameResult& game) { return 1.0 * game.metrics[metric]; });
}

AutoplayReport autoplay(const Level& level, const AutoplayOptions& options, const std::stop_token& stop,
                        const std::function<void(int)>& gameDone) {
    std::vector<int> games(options.games);
    std::iota(games.begin(), games.end(), 0);
    const auto play = [&](int game) { return playOne(level, options, game, stop); };
    const auto add = [&](AutoplayReport& report, const Played& played) {
        report.games.push_back(played.result);
        if (!played.curves.empty()) {
            report.curves.push_back(played.curves);
        }
        for (const auto& [cell, tick] : played.heat) {
            report.lateness.try_emplace(cell, 1).first->second -=
                (1 - 1.0 * tick / played.result.ticks) / options.games;
        }
        if (gameDone) {
            gameDone(static_cast<int>(report.games.size()));
        }
    };
    QThreadPool pool;
    pool.setThreadPriority(QThread::LowPriority);
    return QtConcurrent::blockingMappedReduced<AutoplayReport>(
        &pool, games, play, add, QtConcurrent::OrderedReduce | QtConcurrent::SequentialReduce);
}

} // namespace cellblock
