#include "docks/bots/AutoplayPlots.h"

#include "docks/Plots.h"
#include "scene/Theme.h"

#include <qcustomplot.h>

namespace cellblock {
namespace {

/// The 10th, 50th and 90th percentile over the games, against time.
void plotCurves(QCustomPlot& plot, const AutoplayReport& report, std::size_t metric) {
    constexpr int points = 120;
    const Ticks longest = std::ranges::max(report.games, {}, &GameResult::ticks).ticks + ticksPerSecond;
    QCPGraph* low = plot.addGraph();
    QCPGraph* high = plot.addGraph();
    QCPGraph* median = plot.addGraph();
    for (int point = 0; point <= points; ++point) {
        const auto tick = static_cast<Ticks>(std::int64_t{longest} * point / points);
        std::vector<int> values;
        std::ranges::transform(report.curves, std::back_inserter(values),
                               [&](const auto& curves) { return curves[metric].at(tick); });
        std::ranges::sort(values);
        low->addData(toSeconds(tick), values[values.size() / 10]);
        median->addData(toSeconds(tick), values[values.size() / 2]);
        high->addData(toSeconds(tick), values[values.size() * 9 / 10]);
    }
    low->setPen(Qt::NoPen);
    high->setPen(Qt::NoPen);
    high->setBrush(QColor::fromRgba(withAlpha(ink::accent.rgb(), 60)));
    high->setChannelFillGraph(low);
    median->setPen(QPen(ink::accent, 0));
    plot.rescaleAxes();
    plot.yAxis->setRange(0, std::max(1.0, plot.yAxis->range().upper * 1.05));
}

} // namespace

AutoplayPlots::AutoplayPlots(QWidget* parent) : QWidget(parent) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
}

void AutoplayPlots::setGame(const Game& game) {
    if (&game != std::exchange(m_game, &game)) {
        qDeleteAll(std::exchange(m_plots, {}));
        m_plots << makePlot(tr("Seconds to win"), {});
        for (const Metric& metric : game.autoplay.metrics) {
            m_plots << makePlot(metric.overTime ? tr("%1 by time").arg(metric.label.text()) : metric.label.text(), {});
            m_plots.last()->setToolTip(metric.overTime
                                           ? tr("The middle game, and the band that holds eight games in ten")
                                           : tr("How many games had each value"));
        }
        m_plots.first()->setToolTip(tr("How many games were won in each time"));
        for (QCustomPlot* plot : std::as_const(m_plots)) {
            layout()->addWidget(plot);
        }
    }
    for (QCustomPlot* plot : std::as_const(m_plots)) {
        plot->clearPlottables();
        plot->replot(QCustomPlot::rpQueuedReplot);
    }
}

void AutoplayPlots::display(const AutoplayReport& report) {
    setGame(*m_game);
    std::vector<double> times;
    for (const GameResult& game : report.games) {
        if (game.outcome == Outcome::Won) {
            times.push_back(toSeconds(game.ticks));
        }
    }
    plotHistogram(*m_plots.first(), times);
    for (std::size_t metric = 0; metric < m_game->autoplay.metrics.size(); ++metric) {
        QCustomPlot& plot = *m_plots[static_cast<int>(metric) + 1];
        if (m_game->autoplay.metrics[metric].overTime) {
            plotCurves(plot, report, metric);
        } else {
            std::vector<double> values;
            std::ranges::transform(report.games, std::back_inserter(values),
                                   [&](const GameResult& game) { return game.metrics[metric]; });
            plotHistogram(plot, values);
        }
    }
}

} // namespace cellblock
