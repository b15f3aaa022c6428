#include "docks/ProblemsPanel.h"
#include "driver/User.h"
#include "io/LevelFile.h"
#include "support/TestLevels.h"
#include "support/TestRunner.h"

#include <QListWidget>

using namespace cellblock;
using namespace cellblock::test;

class FileSafetyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void malformedFileGetsOneMessage() {
        User user;
        const QString file = user.path("bad.cblevel");
        QVERIFY(writeFile(
            file,
            R"({"format": 1, "game": "prison", "layers": {"tiles": [".."]}, "entities": [{"type": "key", "x": "<b>one"}]})"));
        QString message;
        QVERIFY(user.withDialogs([&] { user.drop(file); }, {User::pressing("OK", &message)}));
        QCOMPARE(message, file + ": entities[0].x: expected a number, found the text \"<b>one\"");
        QCOMPARE(user.window.mode(), Mode::Start);
    }

    void oddLevelOpensListsItsFaultsAndSavesWhole() {
        User user;
        const QString file = user.path("odd.cblevel");
        const QByteArray odd = *serialiseLevel(makeLevel(
            "prison", {"#墙..", "...."},
            R"([{"type": "guard", "x": 0, "y": 0, "range": -5, "mood": [1]}, {"type": "dog", "x": 3, "y": 1}])"));
        QVERIFY(writeFile(file, odd));
        user.drop(file);
        user.settle();
        auto& list = *user.find<ProblemsPanel>().findChild<QListWidget*>();
        QCOMPARE_GE(list.count(), 5);

        User::clickRow(list, list.row(list.findItems("dog", Qt::MatchContains).constFirst()));
        QCOMPARE(user.canvas().camera().centre, QPointF(3.5, 1.5));
        user.command("select");
        user.command("fit");
        user.click({0, 0});
        User::key(QKeySequence::Save);
        QCOMPARE(*readFile(file, maxLevelBytes), odd);
    }

    void failedSaveKeepsTheWorkOpen() {
        User user;
        QDir().mkpath(user.path("gone"));
        const QString file = user.path("gone/a.cblevel");
        QVERIFY(saveLevel(makeLevel("prison", {"...."}), file));
        user.drop(file);
        user.click({1, 0});
        QVERIFY(QDir(user.path("gone")).removeRecursively());
        QString message;
        QVERIFY(
            user.withDialogs([&] { user.window.close(); }, {User::pressing("Save"), User::pressing("OK", &message)}));
        QVERIFY(message.startsWith(file));
        QVERIFY(user.window.isVisible());
        QVERIFY(user.document().isModified());
        QCOMPARE(rowsOf(user.level()), QStringList{".#.."});
    }

    void quittingAsksAboutEachUnsavedLevel() {
        User user;
        for (int level = 0; level < 3; ++level) {
            user.edit(makeLevel("prison", {"...."}));
            if (level != 1) {
                user.click({1, 0});
            }
        }
        const auto quit = [] { User::key(Qt::CTRL | Qt::Key_Q); };
        QVERIFY(user.withDialogs(quit, {User::pressing("Discard"), User::pressing("Cancel")}));
        QCOMPARE(user.window.workspace().canvases().size(), 3);
        QVERIFY(user.withDialogs(
            quit, {User::pressing("Discard"), User::pressing("Save"), User::choosingFile(user.path("kept"))}));
        QVERIFY(!user.window.isVisible());
        QCOMPARE(rowsOf(*loadLevel(user.path("kept.cblevel"))), QStringList{".#.."});
    }
};

CELLBLOCK_TEST(FileSafetyTest)
#include "FileSafetyTest.moc"
