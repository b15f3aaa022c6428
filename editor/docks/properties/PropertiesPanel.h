#pragma once

#include "docks/DocumentPanel.h"
#include "docks/properties/PropertyForm.h"

class QTabWidget;

namespace cellblock {

/// Edits the selected entities, and the level's own texts and rules.
class PropertiesPanel : public DocumentPanel {
    Q_OBJECT

public:
    explicit PropertiesPanel(QWidget* parent = nullptr);

protected:
    void watch(Document& document) override;
    void refresh() override;

private:
    void addPage(const QString& title, std::initializer_list<QWidget*> widgets);
    void showSelection();
    void onSelectionChanged();

    QTabWidget* m_pages;
    QLabel* m_heading;
    QLabel* m_hint;
    PropertyForm* m_entityForm;
    PropertyForm* m_aboutForm;
    PropertyForm* m_rulesForm;
};

} // namespace cellblock
