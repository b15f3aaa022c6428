#include "cli/Sandbox.h"
#include "support/TestRunner.h"

using namespace cellblock::test;

class GenerateCommandTest : public QObject {
    Q_OBJECT

    Sandbox m_box;

private Q_SLOTS:
    void eachAlgorithmMakesItsOwnWinnableMaze() {
        QSet<QByteArray> made;
        for (const char* algorithm : {"backtracker", "prim", "division", "kruskal", "wilson", "eller"}) {
            const QStringList call{"generate", "maze", "m.cblevel",   "--size", "24x13",
                                   "--seed",   "3",    "--algorithm", algorithm};
            QCOMPARE(m_box.run(call).status, 0);
            made << m_box.read("m.cblevel");
            QCOMPARE(m_box.run(call).status, 0);
            QVERIFY(made.contains(m_box.read("m.cblevel")));
            const QJsonObject report = m_box.run({"check", "m.cblevel", "--json"}).json().first();
            QCOMPARE(report["verdict"], "winnable");
            QCOMPARE(report["width"], 24);
            QCOMPARE(report["height"], 13);
        }
        QCOMPARE(made.size(), 6);
    }

    void aWrongCallWritesNothing() {
        for (const QStringList& wrong : {QStringList{"maze", "--size", "9"},
                                         {"maze", "--size", "1x1"},
                                         {"maze", "--size", "5000x9"},
                                         {"maze", "--algorithm", "magic"},
                                         {"prison"}}) {
            const Ran ran = m_box.run(QStringList{"generate"} + wrong + QStringList{"no.cblevel"});
            QCOMPARE(ran.status, 2);
            QVERIFY2(ran.err.contains(wrong.last()), qPrintable(ran.err));
            QVERIFY(m_box.read("no.cblevel").isEmpty());
        }
    }
};

CELLBLOCK_TEST(GenerateCommandTest)
#include "GenerateCommandTest.moc"
