#include "grid/Cone.h"
#include "core/grid/ScatteredGrid.h"
#include "support/TestRunner.h"

using namespace cellblock;
using namespace cellblock::test;

namespace {

bool contains(const std::vector<QPointF>& polygon, QPointF point) {
    bool inside = false;
    QPointF last = polygon.back();
    for (const QPointF next : polygon) {
        if ((last.y() > point.y()) != (next.y() > point.y()) &&
            point.x() < last.x() + (point.y() - last.y()) / (next.y() - last.y()) * (next.x() - last.x())) {
            inside = !inside;
        }
        last = next;
    }
    return inside;
}

bool sees(const Cone& cone, const BitGrid& clear, Vec place) {
    const std::optional<Ray> ray = cone.lookAt(clear, place);
    return ray && !ray->blocker;
}

/// Whether the answer changes within a 500th of a cell, where rounding may decide it.
bool isOnAnEdge(const Cone& cone, const BitGrid& clear, Vec place) {
    constexpr Fixed hair = oneCell / 500;
    return std::ranges::any_of(std::array<Vec, 4>{{{hair, 0}, {-hair, 0}, {0, hair}, {0, -hair}}},
                               [&](Vec aside) { return sees(cone, clear, place + aside) != sees(cone, clear, place); });
}

BitGrid openField(int side) {
    Random random;
    return scatteredGrid(random, {side, side}, 0);
}

} // namespace

class ConeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRayStopsOnTheFaceOfTheWall() {
        BitGrid clear = openField(8);
        clear.set({4, 2}, false);
        const Ray ray = castRay(clear, centreOf({0, 2}), centreOf({7, 2}));
        QCOMPARE(ray.blocker, (Cell{4, 2}));
        QCOMPARE(ray.end.point(), QPointF(4, 2.5));
        QCOMPARE(castRay(clear, centreOf({0, 1}), centreOf({7, 1})).end, centreOf({7, 1}));
    }

    void noSightPassesBetweenDiagonalWalls() {
        BitGrid clear = openField(8);
        for (int step = 0; step < 8; ++step) {
            clear.set({step, 7 - step}, false);
        }
        Random random(2);
        // Quarters of a cell, so that many rays go exactly through corners and along grid lines.
        const auto place = [&] { return Vec{random.below(32) * oneCell / 4, random.below(32) * oneCell / 4}; };
        const auto side = [](Vec at) { return sign(at.cell().x + at.cell().y - 7); };
        for (int round = 0; round < 20000; ++round) {
            const Vec from = place();
            const Vec to = place();
            QVERIFY(side(from) * side(to) >= 0 || castRay(clear, from, to).blocker);
        }
    }

    void coversItsRangeAndWidthOnly() {
        const Cone cone(centreOf({10, 10}), toAngle(90), toTurn(90), 3 * oneCell);
        QVERIFY(cone.covers(centreOf({10, 13})));
        QVERIFY(cone.covers(centreOf({12, 12})));
        QVERIFY(!cone.covers(centreOf({10, 13}) + Vec{0, 1}));
        QVERIFY(!cone.covers(centreOf({12, 11})));
        QVERIFY(!cone.covers(centreOf({10, 9})));
        QVERIFY(Cone(centreOf({10, 10}), toAngle(90), fullTurn, 3 * oneCell).covers(centreOf({10, 9})));
        QVERIFY(!Cone(centreOf({10, 10}), toAngle(90), 0, 3 * oneCell).covers(centreOf({10, 9})));
    }

    void theConeDrawnIsTheConeThatDetects() {
        Random random(3);
        int seen = 0;
        for (int round = 0; round < 600; ++round) {
            const BitGrid clear = scatteredGrid(random, {16, 16}, random.below(35));
            const auto offCentre = [&] { return round % 3 == 0 ? 0 : random.between(-halfCell, halfCell - 1); };
            const Vec eye = centreOf(anyOpenCell(random, clear)) + Vec{offCentre(), offCentre()};
            const Fixed range = random.between(oneCell, 9 * oneCell);
            const Turn spread = round % 4 == 0 ? random.between(1, 4) * quarterTurn : random.below(fullTurn);
            const Angle facing = Angle{} + (round % 2 == 0 ? random.below(8) * fullTurn / 8 : random.below(fullTurn));
            const Cone cone(eye, facing, spread, range);
            const std::vector<QPointF> outline = cone.outline(cone.fan(clear));
            for (int sample = 0; sample < 400; ++sample) {
                const Vec place = eye + Vec{random.between(-range, range), random.between(-range, range)};
                const bool detected = sees(cone, clear, place);
                const bool betweenChordAndArc = detected && length(place - eye) > range - range / 400;
                seen += int{detected};
                QVERIFY2(detected == contains(outline, place.point()) || betweenChordAndArc ||
                             isOnAnEdge(cone, clear, place),
                         qPrintable(QString("round %1, sample %2").arg(round).arg(sample)));
            }
        }
        QVERIFY(seen > 10000);
    }

    void aPlainRoomTakesFewVertices() {
        const Cone cone(centreOf({2, 3}), Angle{}, fullTurn, 20 * oneCell);
        QVERIFY(cone.outline(cone.fan(openField(6))).size() <= 10);
    }
};

CELLBLOCK_TEST(ConeTest)
#include "ConeTest.moc"
