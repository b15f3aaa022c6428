#pragma once

#include "sim/Agents.h"

#include <QWidget>

namespace cellblock {

/// An agent's states and the ways between them, with the current state and the way that led to it lit.
class StateDiagram : public QWidget {
    Q_OBJECT

public:
    explicit StateDiagram(QWidget* parent = nullptr);

    void display(const AgentReport& report);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QRectF boxOf(const AgentState& state) const;
    void drawArrow(QPainter& painter, StateGraph::Transition transition, const QColor& colour) const;

    const StateGraph* m_graph = nullptr;
    const AgentState* m_current = nullptr;
    const AgentState* m_previous = nullptr;
};

} // namespace cellblock
