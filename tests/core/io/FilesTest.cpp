#include "io/Files.h"
#include "support/TestRunner.h"

#include <QScopeGuard>
#include <QTemporaryDir>

#include <cerrno>
#include <csignal>
#include <sys/resource.h>
#include <sys/stat.h>

namespace cellblock {
namespace {

/// Stands in for a full disk, and unlike permissions holds for root too.
Result<> writeWithRoomFor(rlim_t room, const QString& path, const QByteArray& bytes) {
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    const auto restore = qScopeGuard([&] {
        setrlimit(RLIMIT_FSIZE, &usual);
        std::signal(SIGXFSZ, handler);
    });
    const rlimit tight{room, usual.rlim_max};
    setrlimit(RLIMIT_FSIZE, &tight);
    return writeFile(path, bytes);
}

} // namespace

class FilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFailedWriteKeepsTheOldFile() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a");
        QVERIFY(writeFile(path, "old"));
        // One that fits Qt's buffer, and one that does not.
        for (const int size : {200, 100'000}) {
            const QString error = writeWithRoomFor(100, path, QByteArray(size, 'x')).error();
            QVERIFY(error.startsWith(path + ": cannot be written"));
            QVERIFY2(error.endsWith(qt_error_string(EFBIG)), qPrintable(error));
            QCOMPARE(*readFile(path, megabyte), "old");
            QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"a"});
        }
    }

    void writesThroughALink() {
        const QTemporaryDir folder;
        QVERIFY(writeFile(folder.filePath("a"), "old") && QFile::link(folder.filePath("a"), folder.filePath("b")));
        QVERIFY(writeFile(folder.filePath("b"), "new"));
        QCOMPARE(*readFile(folder.filePath("a"), megabyte), "new");
    }

    void replacesOnlyPlainFiles() {
        const QTemporaryDir folder;
        QCOMPARE(mkfifo(qPrintable(folder.filePath("pipe")), 0600), 0);
        QVERIFY(!writeFile(folder.filePath("pipe"), "x"));
        QVERIFY(!writeFile(folder.path(), "x"));
        QVERIFY(!writeFile(folder.filePath("absent/a"), "x"));
    }

    void readsUpToTheLimit() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a");
        QVERIFY(writeFile(path, QByteArray(megabyte, 'x')));
        QCOMPARE(readFile(path, megabyte)->size(), megabyte);
        QVERIFY(QFile::resize(path, megabyte + 1));
        QCOMPARE(readFile(path, megabyte).error(), path + ": the file is larger than the limit of 1 MB");
    }

    void saysWhyItCannotRead() {
        const QTemporaryDir folder;
        QVERIFY(readFile(folder.path(), megabyte).error().contains("folder"));
        QVERIFY(readFile(folder.filePath("a"), megabyte).error().startsWith(folder.filePath("a") + ": cannot be read"));
    }
};
CELLBLOCK_TEST(FilesTest)

} // namespace cellblock

#include "FilesTest.moc"
