#include "docks/inspector/AgentsPanel.h"

#include "games/Game.h"
#include "model/CommonProperties.h"
#include "scene/Theme.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QTreeView>

namespace cellblock {

class AgentTable : public QAbstractTableModel {
public:
    enum Column { Name, State, Alert, Target, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    void reset(const Level& level, std::vector<AgentStatus> agents) {
        beginResetModel();
        m_entities = level.entities;
        m_agents = std::move(agents);
        endResetModel();
    }

    void update(std::vector<AgentStatus> agents) {
        m_agents = std::move(agents);
        if (!m_agents.empty()) {
            Q_EMIT dataChanged(index(0, State), index(rowCount({}) - 1, Target));
        }
    }

    EntityId idAt(int row) const { return m_agents[row].id; }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_agents.size());
    }
    int columnCount(const QModelIndex& /*parent*/) const override { return ColumnCount; }

    QVariant headerData(int section, Qt::Orientation /*orientation*/, int role) const override {
        const std::array headings{AgentsPanel::tr("Name"), AgentsPanel::tr("State"), AgentsPanel::tr("Alert"),
                                  AgentsPanel::tr("Target")};
        return role == Qt::DisplayRole ? headings.at(section) : QVariant();
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (role == Qt::DecorationRole && index.column() == Name) {
            return agentColour(index.row());
        }
        if (role == Qt::BackgroundRole && index.column() == State) {
            return QColor::fromRgba(withAlpha(m_agents[index.row()].state->colour, 70));
        }
        return role == Qt::DisplayRole ? text(index.row(), static_cast<Column>(index.column())) : QVariant();
    }

private:
    QString text(int row, Column column) const {
        const AgentStatus& agent = m_agents[row];
        switch (column) {
        case Name: {
            const Entity& entity = *m_entities.find(agent.id);
            const QString name = entity.properties.get(common::name);
            return name.isEmpty() ? AgentsPanel::tr("%1 %2").arg(entity.type->label.text()).arg(row + 1) : name;
        }
        case State:
            return agent.state->label.text();
        case Alert:
            return QString::number(qRound(agent.alert));
        default:
            return agent.target ? Text::place(*agent.target) : QStringLiteral("–");
        }
    }

    Entities m_entities;
    std::vector<AgentStatus> m_agents;
};

AgentsPanel::AgentsPanel(OverlaySwitches& overlays, BotChoice& bot, QWidget* parent)
    : SessionPanel(0, parent),
      m_overlays(overlays),
      m_botPicker(new BotPicker(bot)),
      m_table(new AgentTable(this)),
      m_list(new QTreeView),
      m_follow(new QCheckBox(tr("Camera follows the chosen one"))),
      m_switchLayout(new QGridLayout) {
    m_list->setAccessibleName(tr("Agents"));
    m_list->setModel(m_table);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setMinimumHeight(70);
    m_list->setIconSize({10, 10});
    // The keys stay with the game.
    m_list->setFocusPolicy(Qt::TabFocus);
    m_list->setSelectionMode(QAbstractItemView::MultiSelection);
    QHeaderView* header = m_list->header();
    header->setStretchLastSection(false);
    header->setSectionResizeMode(AgentTable::Name, QHeaderView::Stretch);
    header->resizeSection(AgentTable::State, widthOfLetters(*this, 12));
    header->resizeSection(AgentTable::Alert, widthOfLetters(*this, 6));
    header->resizeSection(AgentTable::Target, widthOfLetters(*this, 9));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 4, 6, 6);
    layout->addLayout(m_switchLayout);
    layout->addWidget(m_botPicker);
    layout->addWidget(m_list, 1);
    layout->addWidget(m_follow);
    layout->addStretch();

    connect(&m_overlays, &OverlaySwitches::changed, this, &AgentsPanel::showSwitches);
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& added) {
                if (!added.isEmpty()) {
                    m_list->selectionModel()->select(added.first().topLeft(),
                                                     QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
                }
                announceChoice();
            });
    m_follow->setFocusPolicy(Qt::TabFocus);
    connect(m_follow, &QCheckBox::toggled, this, &AgentsPanel::announceChoice);
}

void AgentsPanel::choose(EntityId agent) {
    for (int row = 0; row < m_table->rowCount({}); ++row) {
        if (m_table->idAt(row) == agent) {
            m_list->selectionModel()->select(m_table->index(row, 0),
                                             QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
            m_list->scrollTo(m_table->index(row, 0));
        }
    }
}

void AgentsPanel::announceChoice() {
    const QModelIndexList rows = m_list->selectionModel()->selectedRows();
    const std::optional<EntityId> agent =
        rows.isEmpty() ? std::nullopt : std::optional(m_table->idAt(rows.first().row()));
    Q_EMIT agentChosen(agent);
    Q_EMIT followChosen(m_follow->isChecked() ? agent : std::nullopt);
}

void AgentsPanel::reset() {
    m_list->clearSelection();
    m_table->reset(session()->level(), session()->simulation().agents());
    if (session()->level().game != m_game) {
        m_game = session()->level().game;
        m_list->setVisible(!m_game->agents.isEmpty());
        m_follow->setVisible(!m_game->agents.isEmpty());
        m_botPicker->setGame(*m_game);
        rebuildSwitches();
    }
}

void AgentsPanel::refresh() {
    m_table->update(session()->simulation().agents());
}

void AgentsPanel::rebuildSwitches() {
    qDeleteAll(std::exchange(m_switches, {}));
    for (const Overlay& overlay : m_game->overlays) {
        const auto index = static_cast<int>(m_switches.size());
        auto* box = new QCheckBox(overlay.label.text());
        box->setObjectName(QLatin1String(overlay.key));
        box->setToolTip(plainToolTip(overlay.help.text()));
        box->setFocusPolicy(Qt::TabFocus);
        connect(box, &QCheckBox::clicked, this, [this, index](bool on) { m_overlays.set(*m_game, index, on); });
        m_switchLayout->addWidget(box, index / 2, index % 2);
        m_switches << box;
    }
    showSwitches();
}

void AgentsPanel::showSwitches() {
    for (int index = 0; index < m_switches.size(); ++index) {
        m_switches[index]->setChecked(m_overlays.inPlay(*m_game)[index]);
    }
}

} // namespace cellblock
