#include "document/Backups.h"
#include "driver/User.h"
#include "io/DataFolder.h"
#include "io/LevelFile.h"
#include "support/TestLevels.h"
#include "support/TestRunner.h"

#include <QDirIterator>
#include <QListWidget>
#include <QProcess>

using namespace cellblock;
using namespace cellblock::test;

namespace {

QStringList filesIn(const char* folder, const char* pattern) {
    QStringList found;
    for (QDirIterator files(dataFolder(folder), {pattern}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        found << files.next();
    }
    return found;
}

QStringList snapshots() {
    return filesIn("recovery", "*.snapshot");
}

/// Starts the editor, and returns whether just these dialogs came.
bool start(User& user, const std::vector<std::function<void(QWidget&)>>& answers) {
    return user.withDialogs(
        [&] {
            user.window.start({});
            QTest::qWait(30);
        },
        answers);
}

/// Leaves one painted cell behind, as a crash would.
void abandonWork(const QString& file = {}) {
    User user;
    user.window.workspace().add(makeLevel("prison", {"...."}), file);
    user.click({1, 0});
    QTRY_COMPARE(snapshots().size(), 1);
}

/// In a process of its own: paints one more cell of one endless drag, again and again, and reports each.
void paintUntilKilled(const QByteArray& dataHome) {
    qputenv("XDG_DATA_HOME", dataHome);
    User user;
    user.edit(makeLevel("prison", {QString(100, u'.')}));
    user.press({0, 0});
    for (int x = 1; x < 100; ++x) {
        user.moveTo({x, 0});
        QTextStream(stdout) << '@' << Qt::flush;
        QTest::qWait(100);
    }
}

} // namespace

class RecoveryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { [[maybe_unused]] const CleanHome clean; }

    void editorKilledInMidDragOffersItsWorkButNotWhileItLives() {
        if (qEnvironmentVariableIsSet("CELLBLOCK_PAINT_IN")) {
            paintUntilKilled(qgetenv("CELLBLOCK_PAINT_IN"));
            return;
        }
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("CELLBLOCK_PAINT_IN", qEnvironmentVariable("XDG_DATA_HOME"));
        // A killed process cannot remove its temporary folders.
        const QTemporaryDir temporary;
        environment.insert("TMPDIR", temporary.path());
        QProcess other;
        other.setProcessEnvironment(environment);
        other.start(QCoreApplication::applicationFilePath(), {"RecoveryTest", QTest::currentTestFunction()});
        qsizetype painted = 0;
        QVERIFY(QTest::qWaitFor([&] { return (painted += other.readAll().count('@')) >= 25; }, 60'000));
        {
            QFile lock(filesIn("recovery", "*.lock").value(0));
            QVERIFY(lock.open(QIODevice::ReadOnly));
            QVERIFY(lock.setFileTime(QDateTime::currentDateTime().addDays(-1), QFile::FileModificationTime));
            User second;
            QVERIFY(start(second, {}));
        }
        other.kill();
        QVERIFY(other.waitForFinished());
        painted += other.readAll().count('@');

        User user;
        QVERIFY(start(user, {User::pressing("Restore")}));
        QVERIFY(user.document().isModified());
        QVERIFY(user.document().path().isEmpty());
        QCOMPARE_GE(rowsOf(user.level()).first().count(u'#'), painted - 20);
    }

    void programKilledDuringItsOfferLosesNothing() {
        abandonWork();
        QProcess program;
        program.start(QCoreApplication::applicationDirPath() + "/cellblock", {});
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo(filesIn("recovery", "*.lock").value(0)).size() > 0, 60'000);
        {
            User second;
            QVERIFY(start(second, {}));
        }
        program.kill();
        QVERIFY(program.waitForFinished());
        User user;
        QVERIFY(start(user, {User::pressing("Restore")}));
        QCOMPARE(rowsOf(user.level()), QStringList{".#.."});
    }

    void restoredWorkLeavesTheFileAloneUntilItIsSaved() {
        const QTemporaryDir folder;
        const QString file = folder.filePath("a.cblevel");
        QVERIFY(saveLevel(makeLevel("prison", {"...."}), file));
        abandonWork(file);
        {
            User crashesAgain;
            QVERIFY(start(crashesAgain, {User::pressing("Restore")}));
        }
        User user;
        user.drop(file);
        QVERIFY(start(user, {User::pressing("Restore")}));
        QCOMPARE(user.window.workspace().canvases().size(), 1);
        QVERIFY(user.document().isModified());
        QCOMPARE(rowsOf(*loadLevel(file)), QStringList{"...."});
        User::key(QKeySequence::Save);
        QCOMPARE(rowsOf(*loadLevel(file)), QStringList{".#.."});
        QTRY_VERIFY(snapshots().isEmpty());
    }

    void onlyDiscardDropsOfferedWork() {
        abandonWork();
        for (const auto& answer : {User::pressing("Later"), {[](QWidget& dialog) { dialog.close(); }}}) {
            User user;
            QVERIFY(start(user, {answer}));
            QVERIFY(user.window.close());
            QCOMPARE(snapshots().size(), 1);
        }
        User user;
        QVERIFY(start(user, {User::pressing("Discard")}));
        QVERIFY(QDir(dataFolder("recovery")).isEmpty());
    }

    void snapshotGoesWithUndoOrDiscardButNotWithACancelledQuit() {
        User user;
        user.edit(makeLevel("prison", {"...."}));
        user.click({1, 0});
        QTRY_COMPARE(snapshots().size(), 1);
        User::key(QKeySequence::Undo);
        QTRY_VERIFY(snapshots().isEmpty());
        user.click({2, 0});
        QVERIFY(user.withDialogs([&] { user.window.close(); }, {User::pressing("Cancel")}));
        QTRY_COMPARE(snapshots().size(), 1);
        QVERIFY(user.withDialogs([&] { user.window.close(); }, {User::pressing("Discard")}));
        QTRY_VERIFY(snapshots().isEmpty());
    }

    void damagedSnapshotIsReportedAndKept() {
        abandonWork();
        QVERIFY(QFile::resize(snapshots().value(0), 60));
        User user;
        QString message;
        QVERIFY(start(user, {User::pressing("OK", &message)}));
        const QStringList kept = filesIn("damaged", "*.snapshot");
        QCOMPARE(kept.size(), 1);
        QVERIFY(message.contains(kept.first()));
    }

    void eachSaveKeepsABackupThatOpensAsACopy() {
        User user;
        const QString file = user.path("a.cblevel");
        QVERIFY(saveLevel(makeLevel("prison", {QString(12, u'.')}), file));
        user.drop(file);
        for (int x = 0; x < 12; ++x) {
            user.click({x, 0});
            User::key(QKeySequence::Save);
        }
        QCOMPARE(listBackups().size(), 10);
        QCOMPARE(QDir(user.path("")).entryList(QDir::Files | QDir::Hidden), QStringList{"a.cblevel"});
        const auto chooseSecond = [](QWidget& dialog) {
            User::clickRow(*dialog.findChild<QListWidget*>(), 1);
            User::clickButton("Open");
        };
        QVERIFY(user.withDialogs([&] { user.command("open-backup"); }, {chooseSecond}));
        QVERIFY(user.document().path().isEmpty());
        QCOMPARE(rowsOf(user.level()), QStringList{"##########.."});
    }

    void backupsAreBoundedAndNotRepeated() {
        const QTemporaryDir folder;
        for (const char* name : {"a", "b", "c", "d", "d"}) {
            QVERIFY(writeFile(folder.filePath(name), QByteArray(100, 'x')));
            QVERIFY(keepBackup(folder.filePath(name), {.inAll = 3}));
        }
        QCOMPARE(listBackups().size(), 3);
        QCOMPARE(listBackups().last().name, "b");
        QVERIFY(keepBackup(folder.filePath("a"), {.bytes = 250}));
        QCOMPARE(listBackups().size(), 2);
        QCOMPARE(listBackups().first().name, "a");
    }
};

CELLBLOCK_TEST(RecoveryTest)
#include "RecoveryTest.moc"
