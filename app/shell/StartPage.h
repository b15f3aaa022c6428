#pragma once

#include "shell/RecentFiles.h"

#include <QScrollArea>

class QLabel;
class QTreeWidget;

namespace cellblock {

struct Game;

/// A card for each game, and the recent files.
class StartPage : public QScrollArea {
    Q_OBJECT

public:
    explicit StartPage(const RecentFiles& recent, QWidget* parent = nullptr);

Q_SIGNALS:
    void playRequested(const cellblock::Game* game);
    void endlessRequested(const cellblock::Game* game);
    void newRequested(const cellblock::Game* game);
    void openRequested(const QString& path);
    void browseRequested();

private:
    QLayout* makeHeading();
    QLayout* makeCards();
    QLayout* makeRecentFiles();
    void showRecentFiles();

    QTreeWidget* m_recent;
    QLabel* m_noRecent;
};

} // namespace cellblock
