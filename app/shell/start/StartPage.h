#pragma once

#include "shell/files/RecentFiles.h"

#include <QScrollArea>

class QGridLayout;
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
    void continueRequested();
    void playRequested(const QString& packPath);
    void endlessRequested(const cellblock::Game* game);
    void newRequested(const cellblock::Game* game);
    void openRequested(const QString& path);
    void browseRequested();

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void build();
    QLayout* makeHeading();
    QLayout* makeCards();
    void arrangeCards();
    QLayout* makeRecentFiles();
    void showRecentFiles();

    const RecentFiles& m_files;
    QList<QWidget*> m_cards;
    QGridLayout* m_cardGrid = nullptr;
    QWidget* m_continue = nullptr;
    QTreeWidget* m_recent = nullptr;
    QLabel* m_noRecent = nullptr;
};

} // namespace cellblock
