#include "docks/inspector/LivePlotPanel.h"

#include "analysis/Autoplay.h"
#include "docks/Plots.h"
#include "scene/Theme.h"

#include <qcustomplot.h>

namespace cellblock {

LivePlotPanel::LivePlotPanel(QWidget* parent) : SessionPanel(3, parent), m_plot(makePlot(tr("Plot"), {})) {
    m_plot->addGraph()->setPen(QPen(ink::accent, 0));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_plot);
}

void LivePlotPanel::reset() {
    m_plot->graph()->data()->clear();
    if (const std::optional<LivePlot>& plot = session()->level().game->livePlot) {
        m_plot->xAxis->setLabel(tr("%1 by %2").arg(plot->y.label.text(), plot->x.label.text().toLower()));
        connect(session(), &Session::ticked, this, &LivePlotPanel::record);
        connect(session(), &Session::truncated, this, &LivePlotPanel::dropFuture);
    }
}

void LivePlotPanel::record() {
    const LivePlot& plot = *session()->level().game->livePlot;
    const std::vector<Statistic> statistics = session()->simulation().statistics();
    QCPGraphDataContainer& points = *m_plot->graph()->data();
    const int x = valueOf(plot.x, statistics);
    if (x > (points.isEmpty() ? 0 : (points.constEnd() - 1)->key)) {
        points.add(QCPGraphData(x, valueOf(plot.y, statistics)));
    }
}

void LivePlotPanel::dropFuture() {
    m_plot->graph()->data()->removeAfter(
        valueOf(session()->level().game->livePlot->x, session()->simulation().statistics()));
}

void LivePlotPanel::refresh() {
    constexpr double leastRange = 10;
    bool found = false;
    m_plot->xAxis->setRange(0, std::max(leastRange, m_plot->graph()->getKeyRange(found).upper));
    m_plot->yAxis->setRange(0, std::max(leastRange, m_plot->graph()->getValueRange(found).upper * 1.05));
    m_plot->replot();
}

} // namespace cellblock
