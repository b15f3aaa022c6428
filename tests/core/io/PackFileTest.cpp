#include "io/PackFile.h"
#include "support/TestRunner.h"

#include <QTemporaryDir>

namespace cellblock {

class PackFileTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void findsLevelsBesideThePack() {
        const Result<Pack> read = parsePack(R"({"format": 1, "title": "T", "later": 1,
                                                "levels": ["a.cblevel", "sub\\b.cblevel", "../c.cblevel"]})");
        QCOMPARE(read->about.get(pack::title), "T");
        QVERIFY(read->about.foreign.contains(u"later"));
        QCOMPARE(levelPaths(*read, "/x/y/p.cbpack"),
                 QStringList({"/x/y/a.cblevel", "/x/y/sub/b.cblevel", "/x/c.cblevel"}));
    }

    void savesWholeAndTheSameTwice() {
        const Pack read = *parsePack(R"({"format": 1, "later": {"a": [1]}, "title": "夜", "levels": ["a", "b/c"]})");
        const QTemporaryDir folder;
        const QString path = folder.filePath("p.cbpack");
        QVERIFY(savePack(read, path));
        const QByteArray first = *readFile(path, megabyte);
        QVERIFY(*loadPack(path) == read);
        QVERIFY(savePack(*loadPack(path), path));
        QCOMPARE(*readFile(path, megabyte), first);
    }

    void aLevelStandsForItself() { QCOMPARE(*levelPathsIn("a.cblevel"), QStringList{"a.cblevel"}); }

    void refusesWithPlaceAndCause() {
        QVERIFY(parsePack(R"({"format": 1})").error().startsWith("levels: missing"));
        QVERIFY(parsePack(R"({"format": 1, "levels": [3]})").error().startsWith("levels[0]: expected text"));
        QVERIFY(parsePack(R"({"format": 2, "levels": []})").error().contains("newer"));

        const QTemporaryDir folder;
        const QString path = folder.filePath("EMPTY.CBPACK");
        QVERIFY(writeFile(path, R"({"format": 1, "levels": []})"));
        QCOMPARE(levelPathsIn(path).error(), path + ": this pack has no levels");
    }
};
CELLBLOCK_TEST(PackFileTest)

} // namespace cellblock

#include "PackFileTest.moc"
