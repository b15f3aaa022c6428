#include "driver/User.h"
#include "io/DataFolder.h"
#include "io/GameFile.h"
#include "io/LevelFile.h"
#include "io/PackFile.h"
#include "play/PackPlayer.h"
#include "play/campaign/CampaignMenu.h"
#include "play/campaign/SaveSlots.h"
#include "play/standalone/Standalone.h"
#include "support/StandInPlayers.h"
#include "support/TestLevels.h"
#include "support/TestRunner.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QProgressBar>

namespace cellblock::test {
namespace {

Level corridor(const char* row) {
    return makeLevel("prison", {"#########", row, "#########"},
                     "[{\"type\": \"player\", \"x\": 1, \"y\": 1}, {\"type\": \"exit\", \"x\": 7, \"y\": 1}]");
}

void openPack(User& user, const QStringList& levels) {
    QVERIFY(saveLevel(corridor("#.......#"), user.path("open.cblevel")));
    QVERIFY(saveLevel(corridor("#...#...#"), user.path("sealed.cblevel")));
    QVERIFY(savePack({.levels = levels}, user.path("night.cbpack")));
    user.window.open({user.path("night.cbpack")});
}

/// Opens the dialog, calls `act` when the verdicts are in, and presses each of `buttons` in the messages that follow.
void inDialog(User& user, const std::function<void(QWidget&)>& act, const QStringList& buttons = {}) {
    const auto inExport = [&](QWidget& dialog) {
        QTRY_VERIFY_WITH_TIMEOUT(dialog.findChild<QProgressBar*>()->isHidden(), 30'000);
        act(dialog);
        QTRY_VERIFY_WITH_TIMEOUT(dialog.isEnabled(), 30'000);
        dialog.close();
    };
    std::vector<std::function<void(QWidget&)>> answers{inExport};
    std::ranges::transform(buttons, std::back_inserter(answers),
                           [](const QString& text) { return User::pressing(text); });
    QVERIFY(user.withDialogs([&] { user.command("export-game"); }, answers));
}

ExportedGame gameAt(const QString& path) {
    const Result<std::optional<ExportedGame>> game = loadGame(path);
    return game ? game->value_or(ExportedGame()) : ExportedGame();
}

void writeGame(const QString& path, const QString& title, const std::vector<Level>& levels) {
    ExportedGame game{.licences = "Licence texts"};
    game.about.set(pack::title, title);
    for (const Level& level : levels) {
        game.levels << *serialiseLevel(level);
    }
    QVERIFY(writeFile(path, "player" + *serialiseGame(game)));
}

void start(Standalone& player, const QString& path) {
    QCOMPARE(player.open(path, {}).error(), "");
    player.screen().showAsWindow();
    player.screen().activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&player.screen()));
    QVERIFY(player.screen().findChild<CampaignMenu*>()->isVisible());
}

} // namespace

class ExportGameTest : public QObject {
    Q_OBJECT

    StandInPlayers m_players;

private Q_SLOTS:
    void cleanup() { QCoreApplication::setApplicationName("cellblock"); }

    void aPackIsExportedWithItsUnsavedEdits() {
        User user;
        openPack(user, {"sealed.cblevel", "open.cblevel"});
        user.document().edit("Dig", [](Level& level) { level.layers.first().fill({4, 1, 1, 1}, U'.'); });
        inDialog(user,
                 [](QWidget& dialog) {
                     QCOMPARE(dialog.findChild<QLabel*>("export-status")->text(), "Shown winnable: 2 of 2.");
                     User::key(QKeySequence::SelectAll);
                     User::type("Dug");
                     dialog.findChild<QComboBox*>()->setCurrentText("Windows");
                     User::key(Qt::Key_Return);
                 },
                 {"Close"});
        const ExportedGame game = gameAt(user.path("night.exe"));
        QCOMPARE(game.about.get(pack::title), "Dug");
        QCOMPARE(rowsOf(*parseLevel(game.levels.first()))[1], "#.......#");
        QVERIFY(user.document().isModified());
    }

    void aDoubtfulLevelCanBeOpenedOrExportedAnyway() {
        User user;
        openPack(user, {"open.cblevel", "sealed.cblevel"});
        inDialog(user, [](QWidget& dialog) {
            QCOMPARE(dialog.findChild<QListWidget*>()->count(), 1);
            QVERIFY(dialog.findChild<QListWidget*>()->item(0)->text().startsWith("2. sealed: cannot be won"));
            User::clickButton("Open Level");
        });
        QCOMPARE(user.document().path(), user.path("sealed.cblevel"));
        QVERIFY(writeFile(user.path("night.run"), "old"));
        inDialog(user, [](QWidget&) { User::clickButton("Export Anyway"); }, {"Cancel"});
        QCOMPARE(*readFile(user.path("night.run"), 10), "old");
        inDialog(user, [](QWidget&) { User::clickButton("Export Anyway"); }, {"Replace", "Close"});
        QCOMPARE(gameAt(user.path("night.run")).levels.size(), 2);
    }

    void aMissingLevelStopsTheExport() {
        User user;
        openPack(user, {"sealed.cblevel", "gone.cblevel"});
        inDialog(user, [](QWidget& dialog) {
            QVERIFY(dialog.findChild<QListWidget*>()->item(0)->text().contains("gone.cblevel"));
            User::key(Qt::Key_Return);
            QVERIFY(dialog.isVisible() && dialog.isEnabled());
        });
        QVERIFY(!QFile::exists(user.path("night.run")));
    }

    void aLevelWithNoFileIsAGameToo() {
        User user;
        QVERIFY(!user.window.commands()["export-game"]->isEnabled());
        user.edit(corridor("#.......#"));
        inDialog(user,
                 [&](QWidget& dialog) {
                     dialog.findChild<QLineEdit*>("export-file")->setText(user.path("one"));
                     User::clickButton("Export");
                 },
                 {"Close"});
        QCOMPARE(gameAt(user.path("one")).levels.size(), 1);
    }

    void aGameKeepsItsOwnSavesThroughAMoveAndANewVersion() {
        User user;
        const QString editors = dataFolder("saves");
        writeGame(user.path("first"), "../x", {corridor("#.......#")});
        {
            Standalone player;
            start(player, user.path("first"));
            QCOMPARE(player.screen().windowTitle(), "../x");
            User::clickButton("Play");
            User::key(Qt::Key_Return);
            const Session* session = player.screen().findChild<PackPlayer*>()->session();
            QTRY_VERIFY(session->simulation().ticks() > 0);
            player.screen().close();
            QCOMPARE(filledSlots(Slot::Automatic).size(), 1U);
        }
        QVERIFY(!QFile::exists(editors));
        QVERIFY(QFile::remove(user.path("first")));

        writeGame(user.path("second"), "../x", {corridor("#...#...#"), corridor("#.......#")});
        Standalone next;
        start(next, user.path("second"));
        QTest::keyClick(next.screen().focusWidget(), Qt::Key_Return);
        const PackPlayer* resumed = next.screen().findChild<PackPlayer*>();
        QCOMPARE(resumed->levelIndex(), 1);
        QVERIFY(resumed->session()->simulation().ticks() > 0);
        next.screen().close();

        writeGame(user.path("other"), "Other", {corridor("#.......#")});
        Standalone other;
        start(other, user.path("other"));
        QVERIFY(filledSlots(Slot::Automatic).empty());
    }

    void theMenuShowsTheLicences() {
        User user;
        writeGame(user.path("game"), "Night", {corridor("#.......#")});
        Standalone player;
        start(player, user.path("game"));
        QVERIFY(user.withDialogs([] { User::clickButton("About and licences…"); }, {[](QWidget& dialog) {
                                     QCOMPARE(dialog.findChild<QPlainTextEdit*>()->toPlainText(), "Licence texts");
                                     dialog.close();
                                 }}));
    }

    void aBarePlayerPlaysItsArgumentOrSaysWhatItIs() {
        User user;
        openPack(user, {"open.cblevel"});
        const QString bare = QCoreApplication::applicationDirPath() + "/cellblock-player";
        Standalone player;
        QVERIFY(player.open(bare, {}).error().contains("no game in it"));
        QVERIFY(player.open(bare, user.path("night.cbpack")));
        QCOMPARE(player.screen().windowTitle(), "night");
    }
};
CELLBLOCK_TEST(ExportGameTest)

} // namespace cellblock::test

#include "ExportGameTest.moc"
