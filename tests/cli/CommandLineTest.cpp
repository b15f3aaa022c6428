#include "cli/Sandbox.h"
#include "support/TestRunner.h"

namespace cellblock::test {

class CommandLineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyCommandHasHelp() {
        const Sandbox box;
        const Ran overall = box.run({"--help"});
        QCOMPARE(overall.status, 0);
        for (const QString& command : QStringList{"play", "check", "replay", "render", "convert"}) {
            QVERIFY(overall.out.contains("\n  " + command));
            const Ran own = box.run({command, "--help"});
            QCOMPARE(own.status, 0);
            QVERIFY(own.out.startsWith("Usage: cellblock " + command));
        }
        QCOMPARE(box.run({"--version"}).out, "cellblock " CELLBLOCK_VERSION "\n");
    }

    void refusesWithAReason_data() {
        QTest::addColumn<QString>("reason");
        QTest::newRow("chekc open.cblevel --json") << "no command or file \"chekc\"";
        QTest::newRow("--fast") << "fast";
        QTest::newRow("open.cblevel") << "no display";
        QTest::newRow("play open.cblevel") << "no display";
        QTest::newRow("play broken.cblevel") << "broken.cblevel: line 2";
        QTest::newRow("play absent.cbpack") << "absent.cbpack: cannot be read";
        QTest::newRow("play absent.cbsave") << "absent.cbsave: cannot be read";
        QTest::newRow("render a.cbpack a.png") << "a.cbpack: this is a pack";
        QTest::newRow("check") << "FILE is missing";
        QTest::newRow("check open.cblevel --jsno") << "jsno";
        QTest::newRow("check open.cblevel --replay") << "Missing value";
        QTest::newRow("check --replay sealed.cblevel open.cblevel") << "is a level or a pack";
        QTest::newRow("check open.cblevel sealed.cblevel --replay a.cbreplay") << "there are 2 levels";
        QTest::newRow("replay open.cblevel") << "REPLAY is missing";
        QTest::newRow("replay open.cblevel sealed.cblevel") << "sealed.cblevel: level: missing";
        QTest::newRow("render open.cblevel") << "OUT.png is missing";
        QTest::newRow("render open.cblevel sealed.cblevel") << "must end in .png";
        QTest::newRow("render open.cblevel absent/a.png") << "cannot be written";
        QTest::newRow("render broken.cblevel a.png") << "broken.cblevel: line 2";
        QTest::newRow("render open.cblevel a.png --time -1") << "--time must be";
        QTest::newRow("render open.cblevel a.png --time nan") << "--time must be";
        QTest::newRow("convert open.cblevel a.cblevel b.cblevel") << "\"b.cblevel\" is one argument too many";
        QTest::newRow("convert open.cblevel a.doc") << "a.doc: the extension must be";
        QTest::newRow("convert broken.cblevel sealed.cblevel") << "broken.cblevel: line 2";
    }
    void refusesWithAReason() {
        QFETCH(QString, reason);
        const Sandbox box;
        const QByteArray before = box.read("sealed.cblevel");
        const Ran ran = box.run(QString(QTest::currentDataTag()).split(u' '));
        QCOMPARE(ran.status, 2);
        QCOMPARE(ran.out, QString());
        QVERIFY2(ran.err.contains(reason), qPrintable(ran.err));
        QCOMPARE(box.read("sealed.cblevel"), before);
    }

    void playSaysWhyALevelCannotBePlayed() {
        const Sandbox box;
        box.write("empty.cblevel", R"({"format": 1, "game": "prison", "layers": {"tiles": ["..."]}})");
        const Ran ran = box.run({"play", "empty.cblevel"});
        QCOMPARE(ran.status, 1);
        QVERIFY2(ran.err.contains("empty.cblevel: The level has no player"), qPrintable(ran.err));
    }

    void convertsInPlaceAndUnderAnyName() {
        const Sandbox box;
        const QByteArray clean = box.read("open.cblevel");
        const QString name = "夜班 Ночь 🧱.cblevel";
        box.write(name, "\xef\xbb\xbf" + clean.simplified());
        QCOMPARE(box.run({"convert", name, name}).status, 0);
        QCOMPARE(box.read(name), clean);
        const Ran checked = box.run({"check", name, "--json"});
        QCOMPARE(checked.json().value(0)["file"].toString(), name);
        QCOMPARE(checked.err, QString());
    }
};
CELLBLOCK_TEST(CommandLineTest)

} // namespace cellblock::test

#include "CommandLineTest.moc"
