#include "analysis/CommonValidators.h"
#include "base/Text.h"
#include "support/TestLevels.h"
#include "support/TestRunner.h"

namespace cellblock {
namespace {

Problems commonProblems(const Level& level) {
    Problems problems;
    for (const Validator validator : commonValidators()) {
        validator(level, problems);
    }
    return problems;
}

/// "code x,y" for each problem.
QString summary(const Level& level) {
    QStringList items;
    for (const Problem& problem : commonProblems(level)) {
        items << problem.code + (problem.place ? u' ' + Text::place(*problem.place) : QString());
    }
    return items.join(u"; ");
}

} // namespace

class CommonValidatorsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void findsFaultyEntities_data() {
        QTest::addColumn<QString>("entities");
        QTest::addColumn<QString>("expected");
        QTest::newRow("sound") << R"({"type": "guard", "x": 2, "y": 1, "face": -450, "later": 1})"
                               << "";
        QTest::newRow("unknown") << R"({"type": "dragon", "x": 1})"
                                 << "unknown-entity 1,0";
        QTest::newRow("outside") << R"({"type": "exit", "x": 3}, {"type": "exit", "y": -1})"
                                 << "outside-level 3,0; outside-level 0,-1";
        QTest::newRow("point outside") << R"({"type": "guard", "patrol": [{"y": 2}]})"
                                       << "outside-level 0,2";
        QTest::newRow("between cells") << R"({"type": "exit", "x": 1.5})"
                                       << "between-cells 1,0";
        QTest::newRow("out of range") << R"({"type": "guard", "range": -1})"
                                      << "bad-value 0,0";
        QTest::newRow("at a point") << R"({"type": "guard", "patrol": [{"x": 1, "wait": -1}]})"
                                    << "bad-value 1,0";
        QTest::newRow("unknown option") << R"({"type": "guard", "mode": "zigzag"})"
                                        << "bad-value 0,0";
        QTest::newRow("second single") << R"({"type": "player"}, {"type": "player", "x": 2})"
                                       << "duplicate-entity 2,0";
    }
    void findsFaultyEntities() {
        QFETCH(QString, entities);
        QFETCH(QString, expected);
        QCOMPARE(summary(test::makeLevel("prison", {"...", "..."}, '[' + entities.toUtf8() + ']')), expected);
    }

    void listsEachUnknownTileOnce() {
        const Level level = test::makeLevel("prison", {"#?🧱", "??."});
        QCOMPARE(summary(level), "unknown-tile 1,0; unknown-tile 2,0");
        QVERIFY(commonProblems(level).back().message.contains(u"🧱"));
    }

    void aBadRuleHasNoPlace() {
        const Level level = test::makeLevel("prison", {"."}, "[]", R"({"playerSpeed": 1e9})");
        QCOMPARE(summary(level), "bad-value");
        QVERIFY(commonProblems(level).front().message.startsWith(R"("playerSpeed" is 1000000000, but must be from)"));
    }
};
CELLBLOCK_TEST(CommonValidatorsTest)

} // namespace cellblock

#include "CommonValidatorsTest.moc"
