#include "docks/inspector/AlertPanel.h"

#include "docks/Plots.h"
#include "scene/Theme.h"

#include <qcustomplot.h>

namespace cellblock {
namespace {

using Curve = PlaytestRecord::AlertCurve;

/// The part of the curve that is in the range of seconds; nothing if it is flat on the axis there.
QList<QCPGraphData> visiblePart(const Curve& curve, const QCPRange& seconds) {
    const auto& points = curve.points;
    const auto tickOf = &PlaytestRecord::Timed<double>::tick;
    auto first = std::ranges::lower_bound(points, toTicks(seconds.lower), {}, tickOf);
    auto last = std::ranges::upper_bound(points, toTicks(seconds.upper), {}, tickOf);
    first -= int{first != points.begin()};
    last += int{last != points.end()};
    QList<QCPGraphData> part;
    if (std::any_of(first, last, [](const auto& point) { return point.value > 0; })) {
        std::transform(first, last, std::back_inserter(part),
                       [](const auto& point) { return QCPGraphData(toSeconds(point.tick), point.value); });
    }
    return part;
}

} // namespace

AlertPanel::AlertPanel(const PlaytestRecord& record, const PlaytestRecord& before, QWidget* parent)
    : SessionPanel(3, parent),
      m_record(record),
      m_before(before),
      m_plot(makePlot({}, tr("Alert"))),
      m_cursor(new QCPItemStraightLine(m_plot)) {
    m_plot->setAccessibleName(tr("Alert over time"));
    m_plot->yAxis->setRange(-4, 104);
    const auto halves = QSharedPointer<QCPAxisTickerFixed>::create();
    halves->setTickStep(50);
    m_plot->yAxis->setTicker(halves);
    m_plot->xAxis->ticker()->setTickCount(6);
    m_cursor->setPen(QPen(ink::accent, 0));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_plot);
    connect(m_plot, &QCustomPlot::mousePress, this, &AlertPanel::seekTo);
    connect(m_plot, &QCustomPlot::mouseMove, this, &AlertPanel::seekTo);
}

void AlertPanel::reset() {
    m_plot->xAxis->setLabel(m_before.alerts.empty() ? QString()
                                                    : tr("Dashed: the run before. Solid: the same inputs now."));
}

void AlertPanel::seekTo(const QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton) && session() != nullptr) {
        session()->seek(toTicks(m_plot->xAxis->pixelToCoord(event->position().x())));
    }
}

void AlertPanel::refresh() {
    constexpr double leastSeconds = 20;
    constexpr double mostSeconds = 120;
    const double now = toSeconds(session()->simulation().ticks());
    const double length = toSeconds(session()->length());
    const double span = std::clamp(length * 1.02, leastSeconds, mostSeconds);
    // It scrolls only to keep the cursor in view.
    const double start =
        length < mostSeconds ? 0 : std::max(0.0, std::clamp(m_plot->xAxis->range().lower, now - span * 0.98, now));
    m_plot->xAxis->setRange(start, start + span);
    m_cursor->point1->setCoords(now, 0);
    m_cursor->point2->setCoords(now, 1);

    m_plot->clearGraphs();
    for (const PlaytestRecord* record : {&m_before, &m_record}) {
        for (const Curve& curve : record->alerts) {
            if (const QList<QCPGraphData> part = visiblePart(curve, m_plot->xAxis->range()); !part.isEmpty()) {
                const auto row =
                    std::ranges::find(m_record.alerts, curve.agent, &Curve::agent) - m_record.alerts.begin();
                QCPGraph* graph = m_plot->addGraph();
                graph->setPen(
                    QPen(agentColour(static_cast<int>(row)), 0, record == &m_before ? Qt::DashLine : Qt::SolidLine));
                graph->data()->set(part, true);
            }
        }
    }
    m_plot->replot();
}

} // namespace cellblock
