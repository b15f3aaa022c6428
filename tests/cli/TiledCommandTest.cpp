#include "cli/Sandbox.h"
#include "support/TestRunner.h"

#include <QImage>

namespace cellblock::test {

class TiledCommandTest : public QObject {
    Q_OBJECT

    const QString m_yard = sourcePath("tests/fixtures/tiled/yard.tmx");

private Q_SLOTS:
    void importsAndListsWhatIsLeftOut() {
        const Sandbox box;
        const Ran ran = box.run({"convert", m_yard, "a.cblevel", "--game", "maze", "--walls", "ground"});
        QCOMPARE(ran.status, 0);
        QVERIFY(ran.err.contains("dragon") && ran.err.contains("yard.png"));
        QVERIFY(box.read("a.cblevel").contains("maze") && box.read("a.cblevel").contains("#.#.#"));
    }

    void exportsMapsAndPictures() {
        const Sandbox box;
        QCOMPARE(box.run({"convert", "watched.cblevel", "a.cblevel"}).status, 0);
        QCOMPARE(box.run({"convert", "watched.cblevel", "a.tmx"}).status, 0);
        QCOMPARE(box.run({"convert", "a.tmx", "b.cblevel"}).err, "");
        QCOMPARE(box.read("b.cblevel"), box.read("a.cblevel"));
        QCOMPARE(box.run({"convert", "a.tmx", "a.png"}).status, 0);
        QVERIFY(!QImage::fromData(box.read("a.png")).isNull());
        QVERIFY(box.run({"convert", "a.tmx", "a.tmx"}).err.contains("cannot replace"));
    }

    void refusesWrongOptions() {
        const Sandbox box;
        const QList<std::pair<QStringList, QString>> calls{
            {{"convert", m_yard, "a.cblevel", "--game", "chess"}, "no game"},
            {{"convert", m_yard, "a.cblevel", "--walls", "roof"}, "no tile layer"},
            {{"convert", "open.cblevel", "a.cblevel", "--walls", "roof"}, "only for importing"}};
        for (const auto& [call, cause] : calls) {
            const Ran ran = box.run(call);
            QCOMPARE(ran.status, 2);
            QVERIFY2(ran.err.contains(cause), qPrintable(ran.err));
            QVERIFY(box.read("a.cblevel").isEmpty());
        }
    }
};

CELLBLOCK_TEST(TiledCommandTest)

} // namespace cellblock::test

#include "TiledCommandTest.moc"
