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

    void aSignsLinesStackAtAnyZoom() {
        PrisonRig rig(
            prisonLevel(openRows(6, 1), {thing("player", 0, 0), thing("sign", 1, 0, "'text': 'Keep\\nout'")}));
        const std::vector<shape::Label> lines = all<shape::Label>(rig.frame().over);
        QCOMPARE(lines.size(), 2);
        QCOMPARE(lines[0].place, lines[1].place);
        QCOMPARE(lines[0].linesUp, 1);
        QCOMPARE(lines[1].linesUp, 0);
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

    void aConeFillsOutwardsAsAlertRises() {
        PrisonRig rig(prisonLevel({".|......"}, {thing("guard", 0, 0), thing("player", 5, 0)}));
        rig.wait(24);
        const shape::Polygon fill = all<shape::Polygon>(rig.frame().under).at(1);
        QCOMPARE(qRound(10 * std::ranges::max(fill.points, {}, &QPointF::x).x()), 35);
    }

    void aGhostMarksTheLastSightingWhileTheSearchSpreads() {
        PrisonRig rig(prisonLevel({".|..........."},
                                  {thing("guard", 0, 0, "'range': 4, 'alertRise': 0"), thing("player", 3, 0)}));
        rig.wait(5);
        QVERIFY(!spriteOf(rig.frame(), "prison/ghost"));
        rig.hold("R", 100);
        QCOMPARE(rig.guard().state(), Guard::State::Search);
        QCOMPARE(qRound(2 * spriteOf(rig.frame(), "prison/ghost").value().centre.x()), 9);
        QVERIFY(all<shape::Wash>(rig.frame().under).empty());
        QCOMPARE(all<shape::Wash>(rig.frame(only("search")).under).size(), 1U);
        QVERIFY(rig.waitFor(Guard::State::Patrol, 900));
        QVERIFY(!spriteOf(rig.frame(), "prison/ghost"));
    }

    void aNoiseIsDrawnAsItSpreads() {
        PrisonRig rig(prisonLevel({".....#.."}, {thing("player", 0, 0)}));
        const auto shows = [&](int x, OverlaySet overlays = {}) {
            const shape::Wash wash = all<shape::Wash>(rig.frame(overlays).under).at(0);
            return wash.colours.at(-wash.area.top() * wash.area.width() + x - wash.area.left()) >> 24 > 0;
        };
        rig.hold("RS", 1);
        QVERIFY(shows(0) && !shows(3));
        QVERIFY(shows(4, only("noise")) && !shows(6, only("noise")));
        rig.wait(12);
        QVERIFY(!shows(0) && shows(3));
    }

    void aTimedSwitchCountsDownOverItselfAndItsDoor() {
        PrisonRig rig(
            prisonLevel({"......"}, {thing("player", 0, 0), thing("switch", 0, 0, "'targets': ['gate'], 'duration': 2"),
                                     thing("door", 5, 0, "'name': 'gate'")}));
        rig.hold("R", 36);
        const std::vector<shape::Label> labels = all<shape::Label>(rig.frame().over);
        QCOMPARE(labels.size(), 2U);
        QCOMPARE(labels[1].text, "1.5 s");
        QVERIFY(spriteOf(rig.frame(), "prison/door-open"));
    }

    void theInspectedGuardShowsItsSensesAndCostsWithNobodyPlaying() {
        PrisonRig rig(prisonLevel({".#.", ".#.", "..."},
                                  {thing("guard", 0, 0, "'patrol': [{'x': 2, 'y': 0}]"), thing("camera", 2, 2)}),
                      {.withoutPlayer = true});
        rig.wait(90);
        Frame frame;
        rig.game.draw(frame,
                      {.visible = {0, 0, 9, 9}, .inspected = rig.game.agents()[0].id, .hover = QPointF(2.2, 0.7)});
        QCOMPARE(all<shape::Polygon>(frame.under).size(), 1U);
        QCOMPARE(all<shape::Wash>(frame.under).size(), 1U);
        QCOMPARE(all<shape::Polyline>(frame.under).size(), 1U);
        QCOMPARE(all<shape::Label>(frame.over).at(0).text, "g 6.0  h 0.0  f 6.0");
        QCOMPARE(spriteOf(frame, "prison/guard").value().centre, rig.game.agents()[0].position);
        QCOMPARE(spriteOf(frame, "prison/camera").value().degrees, 45.0);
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
