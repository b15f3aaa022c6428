#pragma once

#include "docks/inspector/SessionPanel.h"

class QLabel;
class QListWidget;

namespace cellblock {

class StateDiagram;

/// Explains one agent: its state, what it sees and hears, and why it changed state.
class InspectorPanel : public SessionPanel {
    Q_OBJECT

public:
    explicit InspectorPanel(QWidget* parent = nullptr);

    void inspect(std::optional<EntityId> agent);

    QSize sizeHint() const override;

protected:
    void reset() override;
    void refresh() override;

private:
    void showLog(const std::vector<AgentLogEntry>& log);

    std::optional<EntityId> m_agent;
    QLabel* m_hint;
    StateDiagram* m_diagram;
    QLabel* m_senses;
    QListWidget* m_log;
    std::vector<Ticks> m_logTicks;
};

} // namespace cellblock
