#pragma once

#include <QListView>

namespace cellblock {

class Campaign;

/// Level select: each level's picture, lock, medals and best score.
class LevelGrid : public QListView {
    Q_OBJECT

public:
    explicit LevelGrid(Campaign& campaign, QWidget* parent = nullptr);

Q_SIGNALS:
    /// Also for a level that is locked.
    void chosen(int index);

protected:
    /// Leaves Left in the first column to the page.
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
};

} // namespace cellblock
