#include "core/games/prison/PrisonRig.h"
#include "support/TestRunner.h"

using namespace cellblock;
using namespace cellblock::prison;
using namespace cellblock::test;

namespace {

template <class Kind>
std::vector<Kind> all(const Shapes& shapes) {
    std::vector<Kind> found;
    for (const Shape& shape : shapes) {
        if (const Kind* one = std::get_if<Kind>(&shape)) {
            found.push_back(*one);
        }
    }
    return found;
}

std::optional<Sprite> spriteOf(const Frame& frame, std::string_view sheet) {
    const auto found = std::ranges::find(frame.sprites, sheet, [](const Sprite& sprite) { return sprite.art.sheet; });
    return found == frame.sprites.end() ? std::nullopt : std::optional(*found);
}

OverlaySet only(std::string_view key) {
    const std::vector<Overlay>& overlays = game().overlays;
    return OverlaySet().set(std::ranges::find(overlays, key, &Overlay::key) - overlays.begin());
}

} // namespace

class PrisonDrawingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aDoorFitsItsWallsAndOpensForWhoeverMayPass() {
        PrisonRig rig(
            prisonLevel({"..#.", "....", "..#."}, {thing("key", 0, 1, "'color': 'green'"), thing("player", 1, 1),
                                                   thing("door", 2, 1, "'color': 'green'")}));
        rig.hold("R", 30);
        QCOMPARE(spriteOf(rig.frame(), "prison/gate").value().degrees, 90.0);
        rig.hold("L", 30);
        QVERIFY(!spriteOf(rig.frame(), "prison/key"));
        rig.hold("R", 30);
        QCOMPARE(spriteOf(rig.frame(), "prison/door-open").value().art.frame, 2);
    }

    void theExitOpensAndACutFenceShows() {
        PrisonRig rig(
            prisonLevel({"..%..", "..%.."}, {thing("player", 0, 0), thing("tool", 1, 0), thing("exit", 4, 1)}));
        QCOMPARE(spriteOf(rig.frame(), "prison/exit").value().art.frame, 0);
        rig.hold("R", 40);
        QCOMPARE(spriteOf(rig.frame(), "prison/exit").value().art.frame, 1);
        QCOMPARE(spriteOf(rig.frame(), "prison/fence-cut").value().degrees, 90.0);
    }

    void aSignSpeaksOnlyNearby() {
        PrisonRig rig(prisonLevel(openRows(6, 1), {thing("player", 0, 0), thing("sign", 5, 0, "'text': 'Keep out'")}));
        QVERIFY(rig.frame().over.empty());
        rig.hold("R", 55);
        QCOMPARE(all<shape::Label>(rig.frame().over).at(0).text, "Keep out");
    }

    void aPlayerAlwaysSeesConesAndAlert() {
        PrisonRig rig(prisonLevel(openRows(9, 3), {thing("guard", 0, 1), thing("player", 5, 1)}));
        const Rgba calm = all<shape::Polygon>(rig.frame().under).at(0).fill;
        rig.wait(12);
        QVERIFY(all<shape::Polygon>(rig.frame().under).at(0).fill != calm);
        QCOMPARE(qRound(100 * all<shape::Gauge>(rig.frame().over).at(0).fraction), 25);
        QCOMPARE(spriteOf(rig.frame(), "prison/alert").value().art.frame, 0);
        rig.wait(20);
        QCOMPARE(spriteOf(rig.frame(), "prison/alert").value().art.frame, 1);
    }

    void withoutAPlayerThereAreOnlyOverlays() {
        PrisonRig rig(prisonLevel(openRows(9, 3),
                                  {thing("guard", 0, 1), thing("player", 2, 1), thing("sign", 2, 0, "'text': 'Hi'")}),
                      {.withoutPlayer = true});
        rig.wait(60);
        const Frame bare = rig.frame();
        QVERIFY(bare.under.empty() && bare.over.empty() && !spriteOf(bare, "prison/player"));
        QCOMPARE(rig.frame(only("vision")).under.size(), 1U);
    }

    void theRayAtThePlayerStopsAtTheWall() {
        PrisonRig rig(prisonLevel({"...#.."}, {thing("guard", 0, 0), thing("player", 5, 0)}));
        rig.wait(1);
        QCOMPARE(all<shape::Polyline>(rig.frame(only("rays")).under).at(0).points,
                 (std::vector<QPointF>{{0.5, 0.5}, {3, 0.5}}));
    }

    void thePathComesWithTheNodesSearched() {
        PrisonRig rig(prisonLevel({".#.", ".#.", "..."}, {thing("guard", 0, 0, "'patrol': [{'x': 2, 'y': 0}]")}));
        rig.wait(1);
        SearchTrace trace;
        const Path path = rig.game.roster().paths.find({0, 0}, {2, 0}, &trace).value();
        const Frame frame = rig.frame(only("paths"));
        QCOMPARE(all<shape::Polyline>(frame.under).at(0).points.size(), path.corners.size());
        QCOMPARE(all<shape::Lines>(frame.under).at(0).lines.size(), trace.size());
    }

    void boxesCarryPositions() {
        const Frame frame = PrisonRig(prisonLevel(openRows(4, 4), {thing("player", 2, 1)})).frame(only("boxes"));
        QCOMPARE(all<shape::Box>(frame.over).at(0).rect.center(), QPointF(2.5, 1.5));
        QCOMPARE(all<shape::Label>(frame.over).at(0).text, "2.5, 1.5");
    }

    void leavesOutWhatIsOutOfViewButNotAConeThatReachesIn() {
        const PrisonRig rig(prisonLevel(openRows(60, 3), {thing("player", 1, 1), thing("guard", 14, 1, "'face': 180"),
                                                          thing("guard", 50, 1), thing("prop", 40, 1)}));
        const Frame frame = rig.frame({}, {0, 0, 10, 3});
        QCOMPARE(frame.sprites.size(), 1U);
        QCOMPARE(frame.under.size(), 1U);
    }
};

CELLBLOCK_TEST(PrisonDrawingTest)
#include "PrisonDrawingTest.moc"
