#pragma once

#include "base/Result.h"
#include "play/campaign/Background.h"

#include <QStackedWidget>

#include <memory>
#include <optional>

namespace cellblock {

class Campaign;
class CampaignMenu;
class PackPlayer;
class ScoresPage;
struct ExportedGame;
struct Level;
struct Recipe;
struct SavedGame;

/// All that a player sees: a pack's menu, its high scores and the game, with saving, loading and full screen.
/// It works as a window of its own, or as a page of another.
class CampaignScreen : public QStackedWidget {
    Q_OBJECT

public:
    explicit CampaignScreen(QWidget* parent = nullptr);

    /// Shows a pack's menu, or with `index` goes straight to that level. A level or a saved game has no menu.
    Result<> open(const QString& path, std::optional<int> index = {});
    void openEndless(const Recipe& recipe);

    /// Begins a playable level that has already been read from the file `path`.
    Result<> openLevel(const Level& level, const QString& path);

    /// Waits on the pause card, in the open pack if that has the level, or else in the one that the save names.
    void resume(const SavedGame& saved);

    /// Shows the menu, which has an entry for the licences. It never leaves this game for another pack.
    void openExported(const ExportedGame& game);

    /// As a window that closes when the player has finished.
    void showAsWindow();

    /// Goes on from `lastPlayed`.
    Result<> continueLast();

    /// The automatic save or the pack that was left last. Empty if there is none.
    static QString lastPlayed();

    /// Ends any game, and saves one that is in mid-level.
    void leave();

Q_SIGNALS:
    /// The player has had enough. `leave` has been done.
    void finished();

protected:
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void connectPlayer();
    void addShortcuts();
    void adopt(std::shared_ptr<Campaign> campaign);
    Result<> adoptFile(const QString& path);
    void showPage(QWidget& page);
    void showMenu(int current);
    void showScores(int index);
    void showSettings();
    void showTitle();
    void reword();
    void finish();
    Result<> continuePack();
    void watch(int index, const QString& replayPath);
    void reportUnplayable(const Result<>& result);

    /// For files with hours of inputs. What `read` returns is dropped if the player has gone elsewhere by then.
    void readInBackground(Errand read);

    // In CampaignSaves.cpp.
    void saveAs();
    void quickSave();
    void saveAutomatically();

    /// Tells of anything wrong in what `fillSlot` returned, and returns whether there was nothing.
    bool reportSlot(const Result<QString>& note);

    /// Asks for a file if there is no path, and says what goes wrong.
    void loadFrom(QString path);
    void quickLoad();
    Result<> load(const QString& path);
    Result<> resume(const QString& path, const Result<SavedGame>& saved);
    void pause();
    static void rememberAsLast(const QString& path);

    std::shared_ptr<Campaign> m_campaign;
    std::optional<QString> m_licences; ///< Of an exported game.
    PackPlayer* m_player;
    CampaignMenu* m_menu = nullptr;
    ScoresPage* m_scores = nullptr;
    std::optional<QObject> m_reading; ///< Lives for as long as the last file asked for is wanted.
};

} // namespace cellblock
