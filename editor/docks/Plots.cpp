#include "docks/Plots.h"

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
    plot->setMinimumSize(160, 90);
    plot->setAttribute(Qt::WA_OpaquePaintEvent);
    plot->setPlottingHint(QCP::phFastPolylines);
    plot->axisRect()->setMinimumMargins({4, 8, 12, 2});
    plot->xAxis->setLabel(xLabel);
    plot->yAxis->setLabel(yLabel);
    return plot;
}

} // namespace cellblock
