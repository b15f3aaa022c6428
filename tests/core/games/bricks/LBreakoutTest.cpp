#include "io/Import.h"
#include "io/LevelFile.h"
#include "io/PackFile.h"
#include "model/CommonProperties.h"
#include "support/TestLevels.h"
#include "support/TestRunner.h"

#include <QDir>
#include <QTemporaryDir>

using namespace cellblock;
using namespace cellblock::test;

class LBreakoutTest : public QObject {
    Q_OBJECT

    static const Importer& importer() { return *findImporter(u"lbreakout"); }
    static Result<std::vector<Level>> read(const QByteArray& bytes) { return importer().read(bytes); }

    static qsizetype cellsBut(const std::vector<Level>& levels, int layer, const QString& left) {
        qsizetype count = 0;
        for (const Level& level : levels) {
            count +=
                std::ranges::count_if(rowsOf(level, layer).join(""), [&](QChar tile) { return !left.contains(tile); });
        }
        return count;
    }

private Q_SLOTS:
    void readsNamesBricksAndBonuses() {
        const QByteArray title = "Caf\xe9, with a title of well over thirty bytes ";
        const auto levels = read("Version: 1.00\n" + lbreakoutLevel(title) + lbreakoutLevel(""));
        QCOMPARE(levels->size(), 2U);
        const Level& first = levels->front();
        QCOMPARE(first.about.get(common::title), QString::fromLatin1(title));
        QCOMPARE(first.about.get(common::author), "Ann");
        QCOMPARE(first.size(), QSize(14, 18));
        QCOMPARE(rowsOf(first, 0).first(), "E#@abcvxyz*!dk");
        QCOMPARE(rowsOf(first, 1).first(), "...0+-lm{}?&W~");
    }

    void readsHarmlessVariantsAlike() {
        const QByteArray clean = lbreakoutLevel("T");
        for (const QByteArray& variant :
             {QByteArray(clean).replace("\n", "\r\n"), QByteArray(clean + "\n\n"), clean.chopped(1),
              QByteArray(clean).replace("dk\n", "dkk\n"), QByteArray(clean).replace('.', ' ')}) {
            QVERIFY(*read(variant) == *read(clean));
        }
    }

    void namesTheLineOfDamage() {
        const auto errorWith = [](const char* good, const char* bad) {
            return read(lbreakoutLevel("T").replace(good, bad)).error();
        };
        QCOMPARE(errorWith("dk\n", "\n"), "line 5: a row needs 14 letters, and this one has 12");
        QCOMPARE(errorWith("Bonus:", "Extras:"), "line 23: expected “Bonus:”, found “Extras:”");
        QCOMPARE(errorWith("dk\n", "dQ\n"), "line 5: “Q” in column 14 is not a brick's letter");
        QCOMPARE(errorWith("W~", "WE"), "line 24: “E” in column 14 is not a bonus's letter");
        QCOMPARE(read(lbreakoutLevel("T").chopped(15)).error(),
                 "line 40: the file is cut off in the middle of a level");
    }

    void refusesASetCutAtAnyByte() {
        const QByteArray whole = lbreakoutLevel("T");
        for (qsizetype size = 1; size < whole.size() - 1; ++size) {
            QVERIFY(read(whole + whole.first(size)).error().startsWith("line "));
        }
    }

    void writesAPackWithSafeNamesAndReplacesNoLevel() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("Set.cbpack");
        const std::vector<Level> levels = *read(lbreakoutLevel("../a:b") + lbreakoutLevel(""));
        QVERIFY(saveAsPack(levels, "Set", path));
        QVERIFY(saveAsPack(levels, "Set", path));
        QCOMPARE(loadPack(path)->levels, QStringList({"set-2/01-a-b.cblevel", "set-2/02.cblevel"}));
        QCOMPARE(loadPack(path)->about.get(pack::author), "Ann");
        QVERIFY(*loadLevel(folder.filePath("set/01-a-b.cblevel")) == levels.front());
    }

    void failedImportLeavesNothing() {
        const QTemporaryDir folder;
        const QDir dir(folder.path());
        QVERIFY(dir.mkdir("p.cbpack"));
        QVERIFY(!saveAsPack(*read(lbreakoutLevel("T")), "Set", dir.filePath("p.cbpack")));
        QCOMPARE(dir.entryList(QDir::AllEntries | QDir::NoDotAndDotDot), QStringList{"p.cbpack"});
    }

    void readsEveryCommunitySet() {
        const QDir sets("/usr/share/games/lbreakouthd/levels");
        const Result<QByteArray> table = readFile(sharedDataPath("lbreakout/expected.tsv"), megabyte);
        if (!table || !sets.exists()) {
            QSKIP("Needs lbreakouthd-data and the table of its counts.");
        }
        const QStringList lines = QString::fromUtf8(*table).split('\n', Qt::SkipEmptyParts).mid(1);
        QCOMPARE(lines.size(), 135);
        for (const QString& line : lines) {
            const QStringList expected = line.split('\t').first(5);
            const auto levels = importLevels(importer(), sets.filePath(expected.first()));
            QVERIFY2(levels, qPrintable(levels.error()));
            QCOMPARE(QStringList(
                         {expected.first(), QString::number(levels->size()), QString::number(cellsBut(*levels, 0, ".")),
                          QString::number(cellsBut(*levels, 0, ".E#@")), QString::number(cellsBut(*levels, 1, "."))}),
                     expected);
        }
    }
};
CELLBLOCK_TEST(LBreakoutTest)

#include "LBreakoutTest.moc"
