#include "docks/AlertPanel.h"

#include "docks/Plots.h"

#include <qcustomplot.h>

namespace cellblock {

AlertPanel::AlertPanel(QWidget* parent) : SessionPanel(3, parent), m_plot(makePlot({}, tr("Alert"))) {
    m_plot->setAccessibleName(tr("Alert over time"));
    m_plot->yAxis->setRange(-4, 104);
    const auto halves = QSharedPointer<QCPAxisTickerFixed>::create();
    halves->setTickStep(50);
    m_plot->yAxis->setTicker(halves);
    const auto clock = QSharedPointer<QCPAxisTickerTime>::create();
    clock->setTimeFormat(QStringLiteral("%m:%s"));
    m_plot->xAxis->setTicker(clock);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_plot);
}

void AlertPanel::reset() {
    m_plot->clearGraphs();
    const auto count = static_cast<int>(session()->simulation().agents().size());
    for (int index = 0; index < count; ++index) {
        m_plot->addGraph()->setPen(QPen(agentColour(index), 0));
    }
    record();
}

void AlertPanel::record() {
    const double now = toSeconds(session()->simulation().ticks());
    int index = 0;
    for (const AgentStatus& agent : session()->simulation().agents()) {
        QCPGraphDataContainer& curve = *m_plot->graph(index++)->data();
        // A level stretch is stored as its two ends.
        if (curve.size() >= 2 && (curve.end() - 1)->value == agent.alert && (curve.end() - 2)->value == agent.alert) {
            (curve.end() - 1)->key = now;
        } else {
            curve.add({now, agent.alert});
        }
    }
}

void AlertPanel::refresh() {
    constexpr double secondsShown = 30;
    const double end = std::max(secondsShown, toSeconds(session()->simulation().ticks()));
    m_plot->xAxis->setRange(end - secondsShown, end);
    m_plot->replot();
}

} // namespace cellblock
