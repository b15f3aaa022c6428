#pragma once

#include "docks/SessionPanel.h"

class QCustomPlot;

namespace cellblock {

/// Plots each agent's alert over the playtest, as it runs.
class AlertPanel : public SessionPanel {
    Q_OBJECT

public:
    explicit AlertPanel(QWidget* parent = nullptr);

protected:
    void reset() override;
    void record() override;
    void refresh() override;

private:
    QCustomPlot* m_plot;
};

} // namespace cellblock
