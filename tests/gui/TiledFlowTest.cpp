#include "driver/User.h"
#include "games/Game.h"
#include "io/LevelFile.h"
#include "support/TestLevels.h"
#include "support/TestRunner.h"

#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QTreeWidget>

namespace cellblock::test {
namespace {

QString yard() {
    return sourcePath("tests/fixtures/tiled/yard.tmx");
}

void pick(QComboBox& box, const QString& text) {
    box.setFocus();
    User::key(Qt::Key_Home);
    for (int step = 0; step < box.findText(text); ++step) {
        User::key(Qt::Key_Down);
    }
}

} // namespace

class TiledFlowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void mapsTilesWithALivePreview() {
        User user;
        const auto answer = [&](QWidget&) {
            const auto preview = [&] { return user.find<QLabel>("preview").pixmap().toImage(); };
            const QListWidget& leftOut = *user.find<QLabel>("preview").window()->findChild<QListWidget*>();
            const QImage before = preview();
            const int linesBefore = leftOut.count();
            User::clickRow(*leftOut.window()->findChild<QTreeWidget*>(), 1);
            pick(user.find<QComboBox>("meaning"), "Bars");
            pick(user.find<QComboBox>("walls"), "solid");
            const bool followed = preview() != before && leftOut.count() == linesBefore - 1;
            User::clickButton("Import");
            QVERIFY(followed);
        };
        QVERIFY(user.withDialogs([&] { user.command("import-tiled"); }, {User::choosingFile(yard()), answer}));
        QCOMPARE(rowsOf(user.level()), (QStringList{"#####", "#.|.#", "#####"}));
        QCOMPARE(user.level().entities.size(), 2);
        QVERIFY(user.document().isModified() && user.document().path().isEmpty());
    }

    void aDroppedMapMayBecomeAnotherGame() {
        User user;
        QVERIFY(user.withDialogs([&] { user.drop(yard()); }, {User::pressing("Cancel")}));
        QVERIFY(user.window.document() == nullptr);
        QVERIFY(user.withDialogs([&] { user.drop(yard()); }, {[&](QWidget&) {
                                     pick(user.find<QComboBox>("game"), "Platformer");
                                     User::clickButton("Import");
                                 }}));
        QCOMPARE(user.level().game->key, "platformer");
        QCOMPARE(rowsOf(user.level()).first(), "#####");
    }

    void aMapOnTheCommandLineWaitsForTheWindow() {
        User user;
        user.window.hide();
        const auto start = [&] {
            user.window.start({yard()});
            QTRY_VERIFY(user.window.document() != nullptr);
        };
        const auto answer = [&](QWidget&) {
            const bool isShown = user.window.isVisible();
            User::clickButton("Import");
            QVERIFY(isShown);
        };
        QVERIFY(user.withDialogs(start, {answer}));
    }

    void aLargeMapIsImportedOnceItsPreviewIsThere() {
        User user;
        const Level level = loadLevel(sourcePath("tests/fixtures/tiled/odd-bricks.cblevel"))->game->newLevel({80, 80});
        user.edit(level);
        QVERIFY(user.withDialogs([&] { user.command("export-tiled"); }, {User::choosingFile(user.path("a"))}));
        const auto answer = [&](QWidget&) {
            QTRY_VERIFY(!user.find<QLabel>("preview").pixmap().isNull());
            User::clickButton("Import");
        };
        QVERIFY(user.withDialogs([&] { user.drop(user.path("a.tmx")); }, {answer}));
        QCOMPARE(user.window.workspace().canvases().size(), 2);
        QVERIFY(user.level().layers == level.layers);
    }

    void exportsAndOpensAgain() {
        User user;
        const Level level = *loadLevel(sourcePath("tests/fixtures/tiled/odd-bricks.cblevel"));
        user.edit(level);
        QVERIFY(user.withDialogs([&] { user.command("export-picture"); }, {User::choosingFile(user.path("a"))}));
        QVERIFY(!QImage(user.path("a.png")).isNull());
        QVERIFY(user.withDialogs([&] { user.command("export-tiled"); }, {User::choosingFile(user.path("a"))}));
        QVERIFY(user.withDialogs([&] { user.command("open"); },
                                 {User::choosingFile(user.path("a.tmx")), User::pressing("Import")}));
        QCOMPARE(user.window.workspace().canvases().size(), 2);
        QCOMPARE(*serialiseLevel(user.level()), *serialiseLevel(level));
    }
};

CELLBLOCK_TEST(TiledFlowTest)

} // namespace cellblock::test

#include "TiledFlowTest.moc"
