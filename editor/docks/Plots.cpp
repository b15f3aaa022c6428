#include "docks/Plots.h"

#include "scene/Theme.h"

#include <qcustomplot.h>

namespace cellblock {
namespace {

class ThemedPlot : public QCustomPlot {
public:
    ThemedPlot() { wearTheme(); }

protected:
    void changeEvent(QEvent* event) override {
        if (event->type() == QEvent::PaletteChange) {
            wearTheme();
            replot(rpQueuedReplot);
        }
    }

private:
    void wearTheme() {
        const QPalette colours = QApplication::palette();
        const QColor quiet = colours.color(QPalette::PlaceholderText);
        setBackground(colours.base());
        for (QCPAxis* axis : {xAxis, yAxis}) {
            axis->setBasePen(colours.color(QPalette::Mid));
            axis->setTickPen(colours.color(QPalette::Mid));
            axis->setSubTicks(false);
            axis->setTickLabelColor(quiet);
            axis->setLabelColor(quiet);
            axis->setLabelPadding(0);
            axis->grid()->setPen(colours.color(QPalette::Button));
            axis->grid()->setZeroLinePen(Qt::NoPen);
        }
        legend->setBrush(colours.window());
        legend->setBorderPen(Qt::NoPen);
        legend->setTextColor(colours.color(QPalette::Text));
    }
};

} // namespace

QCustomPlot* makePlot(const QString& xLabel, const QString& yLabel) {
    auto* plot = new ThemedPlot;
    plot->setFocusPolicy(Qt::NoFocus);
    plot->setAutoAddPlottableToLegend(false);
    plot->setMinimumSize(110, 90);
    plot->setAttribute(Qt::WA_OpaquePaintEvent);
    // Without the default hint to repaint at once, which would paint the whole window in the middle of a layout.
    plot->setPlottingHints(QCP::phFastPolylines | QCP::phCacheLabels);
    plot->axisRect()->setMinimumMargins({4, 8, 12, 2});
    plot->xAxis->setLabel(xLabel);
    plot->yAxis->setLabel(yLabel);
    plot->setAccessibleName(xLabel);
    for (QCPAxis* axis : {plot->xAxis, plot->yAxis}) {
        const auto wholeNumbers = QSharedPointer<QCPAxisTickerFixed>::create();
        wholeNumbers->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
        wholeNumbers->setTickCount(3);
        axis->setTicker(wholeNumbers);
    }
    return plot;
}

void plotHistogram(QCustomPlot& plot, std::span<const double> values) {
    if (values.empty()) {
        return;
    }
    const auto [least, most] = std::ranges::minmax(values);
    const double width = std::max(1.0, std::ceil((most - least) / 12));
    QMap<double, double> counts;
    for (const double value : values) {
        ++counts[std::round(value / width) * width];
    }
    auto* bars = new QCPBars(plot.xAxis, plot.yAxis);
    bars->setData(counts.keys(), counts.values(), true);
    bars->setWidth(width * 0.85);
    bars->setPen(Qt::NoPen);
    bars->setBrush(ink::accent);
    plot.xAxis->setRange(counts.firstKey() - 0.8 * width,
                         std::max(counts.lastKey(), counts.firstKey() + 3 * width) + 0.8 * width);
    plot.yAxis->setRange(0, std::ranges::max(counts) * 1.1);
}

} // namespace cellblock
