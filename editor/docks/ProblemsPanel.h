#pragma once

#include "analysis/Problem.h"
#include "docks/DocumentPanel.h"

class QLabel;
class QListWidget;

namespace cellblock {

/// Lists what is wrong with the level, as it is edited.
class ProblemsPanel : public DocumentPanel {
    Q_OBJECT

public:
    explicit ProblemsPanel(QWidget* parent = nullptr);

Q_SIGNALS:
    /// The user wants to see that place.
    void placeChosen(cellblock::Cell cell);

protected:
    void watch(Document& document) override;
    void refresh() override;

private:
    /// A problem has a row, and another under it if it has a quick fix.
    struct Row {
        std::size_t problem = 0;
        bool isFix = false;
    };

    void take(Row row);
    void goTo(const Problem& problem);

    QListWidget* m_list;
    QLabel* m_note;
    Problems m_shown;

    std::vector<Row> m_rows;
};

} // namespace cellblock
