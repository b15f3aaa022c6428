#include "core/grid/ScatteredGrid.h"
#include "grid/Angle.h"
#include "grid/Collision.h"
#include "support/TestRunner.h"

#include <numbers>

using namespace cellblock;
using namespace cellblock::test;

class GeometryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void directionsMatchTrigonometry() {
        for (Turn turn = 0; turn < fullTurn; turn += 7) {
            const Vec unit = direction(Angle{} + turn);
            const double radians = 2 * std::numbers::pi * turn / fullTurn;
            QVERIFY(std::abs(unit.x - std::cos(radians) * oneCell) <= 2);
            QVERIFY(std::abs(unit.y - std::sin(radians) * oneCell) <= 2);
            QVERIFY(std::abs(angleOf(unit) - (Angle{} + turn)) <= 1);
        }
    }

    void compassDirectionsAreExact() {
        QCOMPARE(direction(toAngle(90)), (Vec{0, oneCell}));
        QCOMPARE(direction(toAngle(180)), (Vec{-oneCell, 0}));
        QCOMPARE(angleOf({-5, -5}), toAngle(225));
        QCOMPARE(angleOf({0, -1}), toAngle(270));
    }

    void turnsTheShorterWay() {
        QCOMPARE(turnTowards(toAngle(315), toAngle(90), toTurn(45)), toAngle(0));
        QCOMPARE(turnTowards(toAngle(45), toAngle(315), halfTurn), toAngle(315));
    }

    void squareRootsRoundDown() {
        for (const std::int64_t root : {1, 2, 65536, 379'625'062}) {
            QCOMPARE(squareRoot(root * root), root);
            QCOMPARE(squareRoot(root * root - 1), root - 1);
        }
    }

    void aSweepOfAnyLengthStopsFlush() {
        const IsOpen isOpen = [](Cell cell) { return cell.x != 40 && cell.x != -3; };
        Body body{centreOf({1, 1}), {oneCell / 4, oneCell / 4}};
        QCOMPARE(sweep(body, Axis::X, 100 * oneCell, isOpen), (Cell{40, 1}));
        QCOMPARE(body.rect().right(), 40.0);
        QCOMPARE(sweep(body, Axis::X, -100 * oneCell, isOpen), (Cell{-3, 1}));
        QCOMPARE(body.rect().left(), -2.0);
    }

    void aSlidingBodyNeverEntersAWallNorGainsSpeed() {
        Random random(1);
        for (int round = 0; round < 40; ++round) {
            const BitGrid open = scatteredGrid(random, {10, 10}, 30);
            Body body{centreOf(anyOpenCell(random, open)), {oneCell / 3, oneCell / 3}};
            for (int move = 0; move < 500; ++move) {
                const Fixed stride = random.below(oneCell);
                const Vec step{random.between(-1, 1) * stride, random.between(-1, 1) * stride};
                const Vec before = body.centre;
                slide(body, step, [&](Cell cell) { return open.test(cell); });
                QVERIFY(allOpen(open, body.cells()));
                QVERIFY(length(body.centre - before) <= length(step));
            }
        }
    }
};

CELLBLOCK_TEST(GeometryTest)
#include "GeometryTest.moc"
