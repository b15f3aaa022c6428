#include "cli/Sandbox.h"
#include "support/TestLevels.h"
#include "support/TestRunner.h"

using namespace cellblock::test;

class ImportCommandTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void writesAPackOrASingleLevel() {
        const Sandbox box;
        box.write("One", lbreakoutLevel("Caf\xe9"));
        box.write("Two", lbreakoutLevel("A") + lbreakoutLevel("Caf\xe9"));
        QCOMPARE(box.run({"convert", "Two", "p.cbpack", "--from", "lbreakout"}).status, 0);
        QCOMPARE(box.run({"convert", "One", "one.cblevel", "--from", "lbreakout"}).status, 0);
        QVERIFY(box.read("one.cblevel").contains("Café"));
        QCOMPARE(box.read("p/02-café.cblevel"), box.read("one.cblevel"));
        QVERIFY(box.read("p.cbpack").contains("p/01-a.cblevel"));
    }

    void refusesWithAReason_data() {
        QTest::addColumn<QString>("reason");
        QTest::newRow("Two p.cblevel --from lbreakout") << "give it the extension .cbpack";
        QTest::newRow("Two p.cbpack") << "give --from with one of: lbreakout";
        QTest::newRow("Two p.cbpack --from other") << "--from must be one of: lbreakout";
        QTest::newRow("Cut p.cbpack --from lbreakout") << "Cut: line 42: the file is cut off";
        QTest::newRow("Empty p.cbpack --from lbreakout") << "Empty: there are no levels";
    }
    void refusesWithAReason() {
        QFETCH(QString, reason);
        const Sandbox box;
        box.write("Two", lbreakoutLevel("A") + lbreakoutLevel("B"));
        box.write("Cut", lbreakoutLevel("A") + "Level:\n");
        box.write("Empty", "\n");
        const Ran ran = box.run(QStringList{"convert"} + QString(QTest::currentDataTag()).split(' '));
        QCOMPARE(ran.status, 2);
        QVERIFY2(ran.err.contains(reason), qPrintable(ran.err));
        QVERIFY(box.read("p.cbpack").isEmpty() && box.read("p.cblevel").isEmpty());
    }
};
CELLBLOCK_TEST(ImportCommandTest)

#include "ImportCommandTest.moc"
