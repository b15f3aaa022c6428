#pragma once

#include "docks/inspector/SessionPanel.h"
#include "document/PlaytestRecord.h"

class QCPItemStraightLine;
class QCustomPlot;

namespace cellblock {

/// Plots each agent's alert over the playtest, with the timeline's cursor, which can be dragged here too.
class AlertPanel : public SessionPanel {
    Q_OBJECT

public:
    /// Both outlive it. `before` has the alerts of the run to compare with, if there is one.
    AlertPanel(const PlaytestRecord& record, const PlaytestRecord& before, QWidget* parent = nullptr);

protected:
    void reset() override;
    void refresh() override;

private:
    void seekTo(const QMouseEvent* event);

    const PlaytestRecord& m_record;
    const PlaytestRecord& m_before;
    QCustomPlot* m_plot;
    QCPItemStraightLine* m_cursor;
};

} // namespace cellblock
