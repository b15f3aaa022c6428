#include "support/TestLevels.h"
#include "support/TestRunner.h"

using namespace cellblock;

class PrisonExitTest : public QObject {
    Q_OBJECT

    static bool looksOpen(const QByteArray& other) {
        const Level level = test::makeLevel("prison", {"..."}, R"([{"type": "exit", "x": 0, "y": 0}, )" + other + "]");
        return level.entities[0].sprite(level).art.frame == 1;
    }

private Q_SLOTS:
    void looksLockedOnlyWhileSomethingIsRequired() {
        QVERIFY(looksOpen(R"({"type": "player", "x": 1, "y": 0})"));
        QVERIFY(!looksOpen(R"({"type": "key", "x": 1, "y": 0})"));
        QVERIFY(looksOpen(R"({"type": "key", "x": 1, "y": 0, "required": false})"));
    }
};

CELLBLOCK_TEST(PrisonExitTest)
#include "PrisonExitTest.moc"
