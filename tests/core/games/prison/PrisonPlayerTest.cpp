#include "core/games/prison/PrisonRig.h"
#include "support/TestRunner.h"

using namespace cellblock;
using namespace cellblock::prison;
using namespace cellblock::test;

namespace {

double distanceInASecond(std::string_view keys, const QByteArray& rules = {}) {
    PrisonRig rig(prisonLevel(openRows(20, 20), {thing("player", 9, 9)}, rules));
    rig.hold(keys, ticksPerSecond);
    return std::round(QLineF(QPointF(9.5, 9.5), rig.place()).length() * 100) / 100;
}

} // namespace

class PrisonPlayerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void movesAtOneSpeedInEightDirections() {
        for (const char* keys : {"L", "R", "U", "D", "LU", "LD", "RU", "RD"}) {
            QCOMPARE(distanceInASecond(keys), 4.5);
        }
        QCOMPARE(distanceInASecond("LR"), 0.0);
        QCOMPARE(distanceInASecond("RDS"), 6.75);
        QCOMPARE(distanceInASecond("R", "'playerSpeed': 2"), 2.0);
    }

    void slidesAlongWalls() {
        PrisonRig rig(prisonLevel({"######", "......"}, {thing("player", 0, 1)}));
        rig.hold("RU", 200);
        QCOMPARE(rig.cell(), (Cell{5, 1}));
    }

    void isEasedIntoAGapButNotAlongAWall() {
        const Level level = prisonLevel({".#.", "...", ".#."}, {thing("player", 0, 0)});
        PrisonRig clipping(level);
        clipping.hold("D", 8);
        clipping.hold("R", 60);
        QCOMPARE(clipping.cell(), (Cell{2, 1}));
        PrisonRig facingTheWall(level);
        facingTheWall.hold("D", 5);
        facingTheWall.hold("R", 60);
        QCOMPARE(facingTheWall.cell(), (Cell{0, 0}));
    }

    void cannotPassBetweenDiagonalWalls() {
        PrisonRig rig(prisonLevel({".#", "#."}, {thing("player", 0, 0)}, "'playerSpeed': 12"));
        for (const char* keys : {"RDS", "RS", "DS"}) {
            rig.hold(keys, 60);
            QCOMPARE(rig.cell(), (Cell{0, 0}));
        }
    }

    void barsStopEvenTheTool() {
        PrisonRig rig(prisonLevel({"..|."}, {thing("player", 0, 0), thing("tool", 1, 0)}));
        rig.hold("R", 90);
        QCOMPARE(rig.cell(), (Cell{1, 0}));
    }

    void aFenceNeedsTheTool() {
        PrisonRig rig(prisonLevel({"..%."}, {thing("player", 1, 0), thing("tool", 0, 0)}));
        rig.hold("R", 200);
        QCOMPARE(rig.cell(), (Cell{1, 0}));
        QCOMPARE(rig.notices("needs-tool").size(), 1);
        rig.hold("L", 30);
        const std::unique_ptr<Simulation> uncut = rig.game.clone();
        rig.hold("R", 60);
        QCOMPARE(rig.cell(), (Cell{3, 0}));
        QCOMPARE(rig.notices("fence-cut").size(), 1);
        QCOMPARE(rig.frame().layers.first().at({2, 0}), U':');

        Frame earlier;
        uncut->draw(earlier, {});
        QCOMPARE(earlier.layers.first().at({2, 0}), U'%');
    }

    void aDoorNeedsTheKeyOfItsColourWhichIsKept() {
        PrisonRig rig(prisonLevel(openRows(8, 1),
                                  {thing("key", 0, 0, "'color': 'blue'"), thing("player", 1, 0), thing("door", 2, 0),
                                   thing("key", 3, 0, "'color': 'red'"), thing("door", 4, 0, "'color': 'blue'"),
                                   thing("door", 6, 0, "'color': 'blue', 'solid': true")}));
        rig.hold("R", 200);
        QCOMPARE(rig.cell(), (Cell{3, 0}));
        QCOMPARE(rig.notices("locked"), QStringList{"Locked. You need the blue key."});
        rig.hold("L", 60);
        rig.hold("R", 120);
        QCOMPARE(rig.cell(), (Cell{7, 0}));
        QCOMPARE(rig.notices("pickup"), (QStringList{"You found the red key.", "You found the blue key."}));
    }

    void theExitWaitsForEveryRequiredItem() {
        PrisonRig rig(prisonLevel(openRows(6, 2), {thing("document", 0, 0), thing("tool", 1, 0), thing("player", 2, 0),
                                                   thing("key", 3, 0), thing("exit", 5, 0),
                                                   thing("document", 0, 1, "'required': false")}));
        rig.hold("R", 200);
        QCOMPARE(rig.game.outcome(), Outcome::Unfinished);
        QCOMPARE(rig.notices("exit-shut"), QStringList{"The exit is shut. You still need a tool and a document."});
        QStringList hud;
        for (const HudItem& item : rig.game.hud()) {
            hud << QString("%1 %2/%3").arg(item.label.text()).arg(item.value).arg(*item.total);
        }
        QCOMPARE(hud, (QStringList{"Key 1/1", "Tool 0/1", "Document 0/1"}));
        rig.hold("L", 90);
        QCOMPARE(rig.notices("exit-opened").size(), 1);
        rig.hold("R", 90);
        QCOMPARE(rig.game.outcome(), Outcome::Won);
        QCOMPARE(rig.events.back().kind->key, "escaped");
        QCOMPARE(rig.game.score(), 300 + 500 + 500);
    }

    void startsWhereItIsToldIfItCan() {
        const Level level = prisonLevel({"..#"}, {});
        QCOMPARE(PrisonRig(level, {.at = Cell{1, 0}}).cell(), (Cell{1, 0}));
        QVERIFY(game().whyUnplayable(level, {.at = Cell{1, 0}}).isEmpty());
        QVERIFY(game().whyUnplayable(level, {}).contains("no player"));
        QVERIFY(game().whyUnplayable(level, {.at = Cell{2, 0}}).contains("inside a wall"));
        QVERIFY(game().whyUnplayable(level, {.at = Cell{9, 0}}).contains("outside"));
    }
};

CELLBLOCK_TEST(PrisonPlayerTest)
#include "PrisonPlayerTest.moc"
