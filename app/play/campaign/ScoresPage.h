#pragma once

#include "play/campaign/Campaign.h"

#include <QWidget>

class QLabel;
class QTreeWidget;

namespace cellblock {

class MenuButton;

/// The table of high scores, for one level at a time, and for runs through an arcade pack.
class ScoresPage : public QWidget {
    Q_OBJECT

public:
    explicit ScoresPage(std::shared_ptr<Campaign> campaign, QWidget* parent = nullptr);

    /// The index after the last level's is that of the runs.
    void showLevel(int index);

Q_SIGNALS:
    void watchRequested(int index, const QString& replayPath);
    void backRequested();

protected:
    void keyPressEvent(QKeyEvent* event) override;

    /// Takes from the table the keys that turn pages and watch.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLayout* makeHeading();
    void setUpTable();
    void addRow(const HighScore& score, const Campaign::Stage& stage);
    int pageCount() const;
    void turn(int pages);
    QString chosenReplay() const;
    void watch();

    std::shared_ptr<Campaign> m_campaign;
    int m_index = 0;
    QLabel* m_title;
    QTreeWidget* m_table;
    QLabel* m_note;
    MenuButton* m_watch;
};

} // namespace cellblock
