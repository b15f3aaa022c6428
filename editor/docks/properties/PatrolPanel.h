#pragma once

#include "docks/DocumentPanel.h"
#include "docks/properties/PropertyForm.h"

class QTreeWidget;

namespace cellblock {

/// Lists the points of the selected patrol, edits the selected one, and shows the lap time.
class PatrolPanel : public DocumentPanel {
    Q_OBJECT

public:
    /// `actions` become its buttons.
    explicit PatrolPanel(const QList<QAction*>& actions, QWidget* parent = nullptr);

protected:
    void watch(Document& document) override;
    void refresh() override;

private:
    void showPoints(const Entity& owner);
    void showLap();

    QLabel* m_lap;
    QLabel* m_hint;
    QTreeWidget* m_points;
    PropertyForm* m_form;
};

} // namespace cellblock
