#include "docks/inspector/InspectorPanel.h"

#include "docks/inspector/StateDiagram.h"
#include "scene/Theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QScrollArea>

namespace cellblock {

InspectorPanel::InspectorPanel(QWidget* parent)
    : SessionPanel(5, parent),
      m_hint(hintLabel(
          tr("Click one in the game or in the list above, to see what it knows and why it acts as it does."))),
      m_diagram(new StateDiagram),
      m_senses(plainLabel()),
      m_log(new QListWidget) {
    m_senses->setObjectName(QStringLiteral("senses"));
    m_senses->setWordWrap(true);
    m_senses->setAlignment(Qt::AlignTop);
    m_log->setObjectName(QStringLiteral("agent-log"));
    m_log->setAccessibleName(tr("Changes of state"));
    m_log->setToolTip(tr("Click a line to go to that moment"));
    m_log->setFocusPolicy(Qt::TabFocus);
    m_log->setWordWrap(true);
    m_log->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_log->setMinimumHeight(fontMetrics().height() * 3);
    m_log->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // In a low dock the parts would lie on top of each other.
    auto* scroll = new QScrollArea;
    scroll->setFrameShape(QFrame::NoFrame);
    // The keys stay with the game.
    scroll->setFocusPolicy(Qt::TabFocus);
    scroll->setWidgetResizable(true);
    scroll->setAccessibleName(tr("Inspector"));
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->setWidget(new QWidget);
    auto* outer = new QVBoxLayout(this);
    outer->setContentsMargins({});
    outer->addWidget(scroll);
    auto* layout = new QVBoxLayout(scroll->widget());
    layout->setContentsMargins(6, 0, 6, 4);
    layout->setSpacing(2);
    layout->addWidget(m_hint);
    layout->addWidget(m_diagram);
    layout->addWidget(m_senses);
    layout->addWidget(m_log, 1);
    layout->addStretch();
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
        // Queued, because going there rewrites the list.
        connect(m_log, signal, this, [this](const QListWidgetItem* item) {
            QMetaObject::invokeMethod(session(),
                                      std::bind_front(&Session::seek, session(), item->data(Qt::UserRole).toInt()),
                                      Qt::QueuedConnection);
        });
    }
}

void InspectorPanel::inspect(std::optional<EntityId> agent) {
    m_agent = agent;
    reset();
    refreshIfShown();
}

QSize InspectorPanel::sizeHint() const {
    // Room for the diagram and the senses. The scroll area would ask for the log's too, which the editor does not show.
    constexpr int lines = 10;
    return {SessionPanel::sizeHint().width(), fontMetrics().height() * lines};
}

void InspectorPanel::reset() {
    m_logTicks.clear();
    m_log->clear();
}

void InspectorPanel::refresh() {
    const std::optional<AgentReport> report = m_agent ? session()->simulation().inspect(*m_agent) : std::nullopt;
    m_hint->setVisible(!report);
    m_diagram->setVisible(report.has_value());
    m_senses->setVisible(report.has_value());
    m_log->setVisible(report && !session()->playthrough().start.withoutPlayer);
    if (report) {
        m_diagram->display(*report);
        m_senses->setText((report->sight + u'\n' + report->hearing).trimmed());
        showLog(report->log);
    }
}

void InspectorPanel::showLog(const std::vector<AgentLogEntry>& log) {
    if (std::ranges::equal(log, m_logTicks, {}, &AgentLogEntry::tick)) {
        return;
    }
    reset();
    for (const AgentLogEntry& entry : log) {
        auto* item = new QListWidgetItem(tr("%1 s  %2: %3")
                                             .arg(QLocale().toString(toSeconds(entry.tick), 'f', 1),
                                                  entry.transition.to->label.text(), entry.reason));
        item->setData(Qt::UserRole, entry.tick);
        m_log->insertItem(0, item);
        m_logTicks.push_back(entry.tick);
    }
}

} // namespace cellblock
