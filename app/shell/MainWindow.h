#pragma once

#include "shell/Playtest.h"
#include "shell/files/DocumentFiles.h"
#include "shell/layout/PanelLayout.h"
#include "shell/menus/Actions.h"

#include <QMainWindow>

class QStackedWidget;

namespace cellblock {

class CampaignScreen;
class PackEditor;
class StartPage;
class WindowMemory;

/// Holds the parts of the application together, and knows which of them is in use.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(QWidget* parent = nullptr);
    ~MainWindow() override;

    /// Shows the window as it was left, with these files in front, and then offers any work that a crash left.
    void start(const QStringList& paths);

    Mode mode() const;

    /// Of the level being edited or playtested; otherwise null.
    Canvas* canvas() const;
    Document* document() const;

    /// The playtest, or time in the editor. Null when there is neither.
    Session* session() const;

    Actions& commands() { return m_actions; }
    DocumentFiles& files() { return m_files; }
    OverlaySwitches& overlays() { return m_overlays; }
    PackEditor& packs() const { return *m_packs; }
    PanelLayout& panels() { return m_panels; }
    Playtest& playtest() const { return *m_playtest; }
    RecentFiles& recentFiles() { return m_recent; }
    ToolBox& toolBox() { return m_toolBox; }
    Workspace& workspace() const { return *m_workspace; }

    /// Each first returns to the editor.
    void open(const QStringList& paths);
    void browse();
    void newLevel(const Game& game);

    /// From the level's own start, or from `at`.
    void startPlaytest(std::optional<Cell> at = {});
    void startPlaytest(const Playthrough& play, Playtest::Purpose purpose);

    /// Plays a level, a pack or a saved game as a player would. With `index`, it skips the pack's menu.
    void play(const QString& path, std::optional<int> index = {});

    /// Ends a playtest or a game.
    void returnToEditor();

Q_SIGNALS:
    void documentChanged(cellblock::Document* document);
    void playtestChanged(cellblock::Session* session);

    /// Anything that menus or the status bar depend on.
    void stateChanged();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addLayoutAction();
    void connectParts();
    void playEndless(const Game* game);
    void showPlayer(const Result<>& opened);
    void onTabChanged();
    void showPage(QWidget& page);
    void refresh();

    Actions m_actions;
    ToolBox m_toolBox;
    OverlaySwitches m_overlays;
    RecentFiles m_recent;
    PanelLayout m_panels{*this};
    QStackedWidget* m_pages;
    StartPage* m_startPage;
    Workspace* m_workspace;
    Playtest* m_playtest;
    CampaignScreen* m_player;
    DocumentFiles m_files;
    PackEditor* m_packs;
    WindowMemory* m_memory = nullptr;

    /// Present while the window starts. A Tiled map brings up a dialog, which needs the window behind it.
    std::optional<QStringList> m_waitingMaps;
};

} // namespace cellblock
