#pragma once

#include "docks/inspector/SessionPanel.h"

class QCustomPlot;

namespace cellblock {

/// Plots the pair of statistics that the game names, as a playtest runs.
class LivePlotPanel : public SessionPanel {
    Q_OBJECT

public:
    explicit LivePlotPanel(QWidget* parent = nullptr);

protected:
    void reset() override;
    void refresh() override;

private:
    void record();
    void dropFuture();

    QCustomPlot* m_plot;
};

} // namespace cellblock
