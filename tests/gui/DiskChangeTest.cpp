#include "driver/User.h"
#include "io/LevelFile.h"
#include "support/TestLevels.h"
#include "support/TestRunner.h"

using namespace cellblock;
using namespace cellblock::test;

namespace {

/// Someone with a file open, which another program replaces by a rename.
struct Reader : User {
    QString file = path("a.cblevel");

    Reader() {
        replace("....");
        drop(file);
    }

    void replace(const QString& row) const { QVERIFY(saveLevel(makeLevel("prison", {row}), file)); }
    QString row() const { return rowsOf(level()).first(); }

    bool answersWhenAsked(const QString& button) {
        bool asked = false;
        const auto answer = [&](QWidget& /*dialog*/) {
            asked = true;
            clickButton(button);
        };
        return withDialogs([&] { QTRY_VERIFY(asked); }, {answer});
    }
};

} // namespace

class DiskChangeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void uneditedLevelFollowsItsFile() {
        Reader user;
        for (const char* row : {"#...", "##....."}) {
            user.replace(row);
            QTRY_COMPARE(user.row(), row);
            QVERIFY(!user.document().isModified());
        }
    }

    void editedLevelAsks() {
        Reader user;
        user.click({3, 0});
        user.replace("#...");
        QVERIFY(user.answersWhenAsked("Keep Mine"));
        QCOMPARE(user.row(), "...#");
        user.replace("##..");
        QVERIFY(user.answersWhenAsked("Reload"));
        QCOMPARE(user.row(), "##..");
        User::key(QKeySequence::Undo);
        QCOMPARE(user.row(), "...#");
    }

    void ownSaveIsNoChange() {
        Reader user;
        const auto saveAndGoOn = [&] {
            user.click({0, 0});
            User::key(QKeySequence::Save);
            user.click({1, 0});
            QTest::qWait(500);
        };
        QVERIFY(user.withDialogs(saveAndGoOn, {}));
        QCOMPARE(user.row(), "##..");
    }

    void deletedFileLeavesTheLevelModifiedUntilItComesBack() {
        Reader user;
        QVERIFY(QFile::remove(user.file));
        QTRY_VERIFY(user.document().isModified());
        QCOMPARE(user.row(), "....");
        user.replace(".##.");
        QTRY_COMPARE(user.row(), ".##.");
        QVERIFY(!user.document().isModified());
    }

    void malformedFileLeavesTheLevelModifiedAndIsNotReplacedUnasked() {
        Reader user;
        QVERIFY(writeFile(user.file, "<<<<<<< HEAD"));
        QTRY_VERIFY(user.document().isModified());
        QVERIFY(user.withDialogs([&] { user.command("save"); }, {User::pressing("Replace")}));
        QCOMPARE(rowsOf(*loadLevel(user.file)), QStringList{"...."});
    }

    void savingOverAnUnseenChangeAsks() {
        Reader user;
        user.click({3, 0});
        user.replace("#....");
        QVERIFY(user.withDialogs([&] { user.window.commands()["save"]->trigger(); }, {User::pressing("Cancel")}));
        QCOMPARE(rowsOf(*loadLevel(user.file)), QStringList{"#...."});
    }
};

CELLBLOCK_TEST(DiskChangeTest)
#include "DiskChangeTest.moc"
