#pragma once

#include "canvas/OverlaySwitches.h"
#include "docks/bots/BotPicker.h"
#include "docks/inspector/SessionPanel.h"

class QCheckBox;
class QGridLayout;
class QTreeView;

namespace cellblock {

class AgentTable;

/// The AI dock: every agent's state, alert and target, and the overlays' switches.
class AgentsPanel : public SessionPanel {
    Q_OBJECT

public:
    AgentsPanel(OverlaySwitches& overlays, BotChoice& bot, QWidget* parent = nullptr);

    /// Marks that agent in the list, as if it had been clicked.
    void choose(EntityId agent);

Q_SIGNALS:
    /// The agent to inspect, or none.
    void agentChosen(std::optional<cellblock::EntityId> agent);

    /// The agent for the camera to follow, or none.
    void followChosen(std::optional<cellblock::EntityId> agent);

protected:
    void reset() override;
    void refresh() override;

private:
    void rebuildSwitches();
    void showSwitches();
    void announceChoice();

    OverlaySwitches& m_overlays;
    const Game* m_game = nullptr;
    BotPicker* m_botPicker;
    AgentTable* m_table;
    QTreeView* m_list;
    QCheckBox* m_follow;
    QGridLayout* m_switchLayout;
    QList<QCheckBox*> m_switches;
};

} // namespace cellblock
