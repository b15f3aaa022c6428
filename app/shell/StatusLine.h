#pragma once

#include <QStatusBar>

class QLabel;

namespace cellblock {

class MainWindow;

/// How to use the tool in hand, where the pointer is, and the level's size and figures.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusLine(MainWindow& window);

private:
    void explainRefusal();
    void refresh();

    MainWindow& m_window;
    QLabel* m_hint;
    QLabel* m_tally;
    QLabel* m_place;
};

} // namespace cellblock
