#include "docks/inspector/StateDiagram.h"

#include "scene/Theme.h"

#include <QPainter>
#include <QPainterPath>

namespace cellblock {
namespace {

constexpr int columns = 3;
constexpr int rowGap = 26;
constexpr int columnGap = 20;

/// Room for the arrows that go round a box.
constexpr int margin = 9;

} // namespace

StateDiagram::StateDiagram(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("State diagram"));
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.9);
    setFont(small);
}

void StateDiagram::display(const AgentReport& report) {
    const AgentState* previous = report.log.empty() ? nullptr : report.log.back().transition.from;
    if (std::tie(m_graph, m_current, m_previous) == std::tie(report.graph, report.status.state, previous)) {
        return;
    }
    m_graph = report.graph;
    m_current = report.status.state;
    m_previous = previous;
    const AgentState* lowest =
        std::ranges::max(m_graph->states, {}, [](const AgentState* state) { return state->inDiagram.y; });
    setFixedHeight(qRound(boxOf(*lowest).bottom()) + margin);
    setAccessibleDescription(m_current->label.text());
    update();
}

QRectF StateDiagram::boxOf(const AgentState& state) const {
    const QSizeF box((width() - 2.0 - (columns - 1) * columnGap) / columns, fontMetrics().height() + 6);
    return {QPointF(1 + state.inDiagram.x * (box.width() + columnGap),
                    margin + state.inDiagram.y * (box.height() + rowGap)),
            box};
}

void StateDiagram::drawArrow(QPainter& painter, StateGraph::Transition transition, const QColor& colour) const {
    const QRectF from = boxOf(*transition.from);
    const QRectF to = boxOf(*transition.to);
    const Cell step = transition.to->inDiagram - transition.from->inDiagram;
    // The two directions between a pair of states keep to different sides.
    const double side = step.x > 0 || (step.x == 0 && step.y > 0) ? -4 : 4;
    QPainterPath path;
    if (step.y != 0) {
        const double lean = step.x * from.width() * 0.18;
        path.moveTo(from.center().x() + lean + side, step.y > 0 ? from.bottom() : from.top());
        path.lineTo(to.center().x() - lean + side, step.y > 0 ? to.top() : to.bottom());
    } else if (std::abs(step.x) == 1) {
        path.moveTo(step.x > 0 ? from.right() : from.left(), from.center().y() + side);
        path.lineTo(step.x > 0 ? to.left() : to.right(), to.center().y() + side);
    } else {
        const bool above = transition.from->inDiagram.y == 0;
        const double edge = above ? from.top() : from.bottom();
        path.moveTo(from.center().x() + 3 * side, edge);
        path.quadTo(width() / 2.0, edge + (above ? -1.8 : 1.8) * margin, to.center().x() + 3 * side, edge);
    }
    painter.strokePath(path, QPen(colour, 1.2));
    const QPointF tip = path.currentPosition();
    const double back = path.angleAtPercent(1) + 180;
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(
        QPolygonF{tip, tip + QLineF::fromPolar(6, back - 25).p2(), tip + QLineF::fromPolar(6, back + 25).p2()});
}

void StateDiagram::paintEvent(QPaintEvent* /*event*/) {
    if (m_graph == nullptr) {
        return;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const StateGraph::Transition transition : m_graph->transitions) {
        drawArrow(painter, transition,
                  palette().color(transition.from == m_current ? QPalette::WindowText : QPalette::Mid));
    }
    if (m_previous != nullptr && m_previous != m_current) {
        drawArrow(painter, {m_previous, m_current}, ink::accent);
    }
    for (const AgentState* state : m_graph->states) {
        const bool lit = state == m_current;
        const QRectF box = boxOf(*state);
        painter.setPen(lit ? QColor(state->colour) : palette().color(QPalette::Mid));
        painter.setBrush(lit ? QColor(state->colour) : palette().color(QPalette::Base));
        painter.drawRoundedRect(box, 6, 6);
        painter.setPen(lit ? QColor(0x14, 0x16, 0x1c) : palette().color(QPalette::PlaceholderText));
        painter.drawText(box, Qt::AlignCenter, state->label.text());
    }
}

} // namespace cellblock
