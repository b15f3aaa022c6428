#include "driver/User.h"
#include "io/LevelFile.h"
#include "io/PackFile.h"
#include "model/CommonProperties.h"
#include "pack/PackPanel.h"
#include "shell/packs/PackEditor.h"
#include "support/TestLevels.h"
#include "support/TestRunner.h"

#include <QLineEdit>
#include <QListView>

using namespace cellblock;
using namespace cellblock::test;

class PackDockTest : public QObject {
    Q_OBJECT

    /// A winnable level, a sealed one, a missing one, and another winnable one.
    static void writePack(const User& user) {
        const QByteArray ends = R"([{"type": "player", "x": 0, "y": 0}, {"type": "exit", "x": 4, "y": 0}])";
        QVERIFY(saveLevel(makeLevel("prison", {"....."}, ends), user.path("a.cblevel")));
        QVERIFY(saveLevel(makeLevel("prison", {"..#.."}, ends), user.path("b.cblevel")));
        QVERIFY(saveLevel(makeLevel("prison", {"......"}, ends), user.path("d.cblevel")));
        QVERIFY(savePack({.levels = {"a.cblevel", "b.cblevel", "c.cblevel", "d.cblevel"}}, user.path("p.cbpack")));
    }

    static QListView& openPack(User& user) {
        writePack(user);
        user.drop(user.path("p.cbpack"));
        return *user.find<PackPanel>().findChild<QListView*>();
    }

    static QString saved(const User& user) {
        return loadPack(user.path("p.cbpack"))->levels.join(' ').remove(".cblevel");
    }

    static const PackSurvey::Summary& card(const QListView& strip, int row) {
        return qobject_cast<PackSurvey*>(strip.model())->summary(row);
    }

    static std::function<void(QWidget&)> typing(const QString& text) {
        return [text](QWidget&) {
            User::type(text);
            User::key(Qt::Key_Return);
        };
    }

private Q_SLOTS:
    void showsPicturesVerdictsAndErrors() {
        User user;
        QVERIFY(!user.window.packs().panel().isVisible());
        const QListView& strip = openPack(user);
        QTRY_COMPARE(card(strip, 3).verdict, Verdict::Winnable);
        QTRY_VERIFY(!card(strip, 3).picture.isNull());
        QCOMPARE(card(strip, 1).verdict, Verdict::Unwinnable);
        QVERIFY(card(strip, 2).error.startsWith("cannot be read"));
        QCOMPARE_GE(user.canvas().width(), user.window.width() * 6 / 10);
        user.command("pack-close");
        QVERIFY(!strip.isVisible());
    }

    void aKeyOfTwoCommandsRunsOne() {
        User user;
        openPack(user);
        user.window.startPlaytest();
        user.session().step();
        user.window.returnToEditor();
        QVERIFY(user.window.commands()["run-again"]->isEnabled() && user.window.commands()["pack-play"]->isEnabled());
        User::key(Qt::CTRL | Qt::Key_F5);
        QCOMPARE(user.window.mode(), Mode::Playtest);
    }

    void followsUnsavedEditsAndForgetsDiscardedOnes() {
        User user;
        const QListView& strip = openPack(user);
        QTRY_VERIFY(!card(strip, 0).picture.isNull());
        const QImage before = card(strip, 0).picture;
        user.choose("Wall");
        user.click(Cell{2, 0});
        QTRY_COMPARE(card(strip, 0).verdict, Verdict::Unwinnable);
        QTRY_VERIFY(card(strip, 0).picture != before);
        QVERIFY(user.withDialogs([&] { user.command("close"); }, {User::pressing("Discard")}));
        QTRY_COMPARE(card(strip, 0).verdict, Verdict::Winnable);
        QTRY_COMPARE(card(strip, 0).picture, before);
    }

    void browsingKeepsOnlyEditedTabs() {
        User user;
        QListView& strip = openPack(user);
        User::clickRow(strip, 1);
        QCOMPARE(user.document().displayName(), "b.cblevel");
        QCOMPARE(user.window.workspace().canvases().size(), 1);
        QVERIFY(user.withDialogs([] { User::key(Qt::Key_F2); }, {typing("Sealed")}));
        User::clickRow(strip, 3);
        User::clickRow(strip, 0);
        QCOMPARE(user.window.workspace().canvases().size(), 2);
        QTRY_COMPARE(card(strip, 1).title, "Sealed");
    }

    void arrangesAndUndoesWithoutTouchingLevelFiles() {
        User user;
        QListView& strip = openPack(user);
        User::key(Qt::ALT | Qt::Key_Right);
        QCOMPARE(saved(user), "b a c d");
        user.command("pack-duplicate");
        user.command("pack-remove");
        QVERIFY(loadLevel(user.path("a-copy.cblevel")));
        User::clickRow(strip, 1);
        user.command("pack-duplicate");
        QCOMPARE(saved(user), "b a a-copy-2 c d");
        strip.model()->moveRow({}, 0, {}, 5);
        QTRY_COMPARE(saved(user), "a a-copy-2 c d b");
        for (int step = 0; step < 5; ++step) {
            user.command("pack-undo");
        }
        QCOMPARE(saved(user), "a b c d");
        user.command("pack-redo");
        QCOMPARE(saved(user), "b a c d");
    }

    void keepsWhatAnotherProgramWrote() {
        User user;
        openPack(user);
        QVERIFY(savePack({.levels = {"d.cblevel", "a.cblevel"}}, user.path("p.cbpack")));
        QVERIFY(user.withDialogs([&] { user.command("pack-remove"); }, {User::pressing("OK")}));
        QCOMPARE(saved(user), "d a");
        QCOMPARE(user.window.packs().document().files().size(), 2);
    }

    void newPackTakesLevelsAndAnAuthor() {
        User user;
        QVERIFY(user.withDialogs([&] { user.command("new-pack"); }, {User::choosingFile(user.path("p"))}));
        QVERIFY(user.withDialogs([&] { user.command("pack-new-level"); }, {typing("First")}));
        QVERIFY(saveLevel(user.level(), user.path("other.cblevel")));
        QVERIFY(user.withDialogs([&] { user.command("pack-add-files"); },
                                 {User::choosingFile(user.path("other.cblevel"))}));
        QCOMPARE(saved(user), "first other");
        User::click(user.find<QLineEdit>("pack-author"));
        User::type("Ann");
        QVERIFY(user.window.close());
        QCOMPARE(loadPack(user.path("p.cbpack"))->about.get(pack::author), "Ann");
    }

    void importsASetAsAPack() {
        User user;
        // So that the dialog starts in this user's folder.
        user.window.recentFiles().add(user.path("Set"));
        const auto chooseImport = [&] { user.command("lbreakout"); };
        QVERIFY(writeFile(user.path("Set"), lbreakoutLevel("A") + "Level:\n"));
        QString message;
        QVERIFY(user.withDialogs(chooseImport, {User::choosingFile(user.path("Set")), User::pressing("OK", &message)}));
        QVERIFY(message.contains("Set: line 42"));

        QVERIFY(writeFile(user.path("Set"), lbreakoutLevel("A") + lbreakoutLevel("B")));
        QVERIFY(
            user.withDialogs(chooseImport, {User::choosingFile(user.path("Set")), User::choosingFile(user.path("p"))}));
        QCOMPARE(saved(user), "p/01-a p/02-b");
        QCOMPARE(user.find<QLineEdit>("pack-title").text(), "Set");
        User::clickRow(*user.find<PackPanel>().findChild<QListView*>(), 1);
        QCOMPARE(user.level().about.get(common::title), "B");
        QCOMPARE_GE(user.canvas().width(), user.window.width() * 6 / 10);
    }

    void playsFromTheChosenLevelWithItsEdits() {
        User user;
        QListView& strip = openPack(user);
        User::clickRow(strip, 3);
        QVERIFY(user.withDialogs([&] { user.command("pack-rename"); }, {typing("Last")}));
        QVERIFY(user.withDialogs([&] { user.command("pack-play"); }, {User::pressing("Cancel")}));
        QCOMPARE(user.window.mode(), Mode::Edit);
        QVERIFY(user.withDialogs([&] { user.command("pack-play"); }, {User::pressing("Save")}));
        QCOMPARE(user.session().level().about.get(common::title), "Last");
        QVERIFY(!strip.isVisible());
        user.window.returnToEditor();
        QVERIFY(strip.isVisible());
    }
};
CELLBLOCK_TEST(PackDockTest)

#include "PackDockTest.moc"
