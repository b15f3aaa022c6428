#include "docks/ProblemsPanel.h"
#include "docks/VerdictBadge.h"
#include "docks/inspector/StateDiagram.h"
#include "document/LiveAnalysis.h"
#include "driver/User.h"
#include "play/PlayView.h"
#include "support/TestLevels.h"
#include "support/TestRunner.h"

#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QListWidget>
#include <QSlider>
#include <qcustomplot.h>

using namespace cellblock;
using namespace cellblock::test;

namespace {

/// A guard behind bars sees whoever passes, and cannot get at them.
Level gallery() {
    return makeLevel("prison", {"..............", "||||||||||||||", "..............", ".............."},
                     R"([{"type": "player", "x": 0, "y": 0}, {"type": "exit", "x": 13, "y": 0},
                         {"type": "guard", "x": 7, "y": 3, "face": 270, "range": 5}])");
}

Level patrolledHall() {
    return makeLevel("prison", QStringList(5, ".............."),
                     R"([{"type": "player", "x": 0, "y": 0}, {"type": "exit", "x": 13, "y": 0},
                         {"type": "guard", "x": 4, "y": 2, "range": 3, "patrol": [{"x": 4, "y": 2}, {"x": 10, "y": 2}]}])");
}

void playToTheEnd(const User& user) {
    User::key(Qt::Key_F5);
    User::keyDown(Qt::Key_Right);
    user.session().elapse(std::chrono::seconds(10));
    User::keyUp(Qt::Key_Right);
}

void scrubTo(const User& user, double fraction) {
    auto& slider = user.find<QSlider>("timeline");
    User::click(slider, QPoint(qRound(slider.width() * fraction), slider.height() / 2));
}

} // namespace

class InspectorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void scrubsInspectsAndResumes() {
        User user;
        user.edit(gallery());
        playToTheEnd(user);
        const Ticks length = user.session().length();
        scrubTo(user, 0.6);
        QCOMPARE(user.session().state(), Session::State::Paused);
        const Ticks now = user.session().simulation().ticks();
        QCOMPARE_LE(std::abs(now - length * 0.6), 5);
        auto& plot = user.find<QCustomPlot>();
        QCOMPARE(qobject_cast<QCPItemStraightLine*>(plot.item(0))->point1->key(), toSeconds(now));

        auto& view = user.find<PlayView>();
        User::click(*view.viewport(), view.positionOf(user.session().simulation().agents().front().position).toPoint());
        QCOMPARE(user.find<StateDiagram>().accessibleDescription(),
                 user.session().simulation().agents().front().state->label.text());
        QVERIFY(user.find<QListWidget>("agent-log").count() > 0);
        User::click(plot, QPoint(qRound(plot.xAxis->coordToPixel(0.2)), plot.height() / 2));
        QCOMPARE_LE(std::abs(user.session().simulation().ticks() - 12), 1);
        QCOMPARE(user.find<QListWidget>("agent-log").count(), 0);

        User::keyDown(Qt::Key_Left);
        QCOMPARE(user.session().state(), Session::State::Playing);
        QCOMPARE_LT(user.session().length(), length);
        User::keyUp(Qt::Key_Left);
    }

    void theGameKeepsItsKeysAfterAClickInTheInspector() {
        User user;
        user.edit(gallery());
        playToTheEnd(user);
        scrubTo(user, 0.6);
        auto& view = user.find<PlayView>();
        User::click(*view.viewport(), view.positionOf(user.session().simulation().agents().front().position).toPoint());
        auto& log = user.find<QListWidget>("agent-log");
        const Ticks moment = log.item(0)->data(Qt::UserRole).toInt();
        User::clickRow(log, 0);
        QTRY_COMPARE(user.session().simulation().ticks(), moment);
        User::keyDown(Qt::Key_Left);
        QCOMPARE(user.session().state(), Session::State::Playing);
        User::keyUp(Qt::Key_Left);
    }

    void escapeClosesTheListOfSpeedsAndNotThePlaytest() {
        User user;
        user.edit(gallery());
        User::key(Qt::Key_F5);
        auto& speeds = user.find<QComboBox>("time-speed");
        speeds.showPopup();
        QVERIFY(speeds.view()->isVisible());
        User::key(Qt::Key_Escape);
        QVERIFY(!speeds.view()->isVisible());
        QCOMPARE(user.window.mode(), Mode::Playtest);
    }

    void trailStaysAndTheInputsRunAgainAfterAnEdit() {
        User user;
        user.edit(gallery());
        playToTheEnd(user);
        User::key(Qt::Key_Escape);
        const PlaytestRecord first = *user.document().annotations().lastPlaytest();
        QCOMPARE_GT(first.trail.back().value.x(), 12);
        QVERIFY(!first.marks.empty());

        user.command("select");
        user.drag({7, 3}, {5, 3});
        User::key(Qt::CTRL | Qt::Key_F5);
        User::key(Qt::Key_F6);
        auto& plot = user.find<QCustomPlot>();
        QCOMPARE(plot.graphCount(), 2);
        QVERIFY(plot.graph(0)->data()->at(1)->key > plot.graph(1)->data()->at(1)->key);
        QCOMPARE(user.session().playthrough().inputs, first.play.inputs);
    }

    void aVeryLongRecordLosesDetailButNeitherEnd() {
        constexpr int turns = 200'000;
        PlaytestRecord record;
        for (int turn = 0; turn < turns; ++turn) {
            record.trail.push_back({turn - turns, QPointF(turn, turn % 2)});
        }
        const Level level = gallery();
        record.add(*level.game->start(level, defaultStart(level)), {});
        QCOMPARE_LT(std::ssize(record.trail), turns);
        QCOMPARE(record.trail[0].tick, -turns);
        QCOMPARE(record.trail[1].tick, 2 - turns);
        QCOMPARE(record.trail.back().tick, 0);
        QCOMPARE(record.trail[record.trail.size() - 3].tick, -2);
    }

    void blockedLegsShareALabelWhereTwoWouldOverlap() {
        User user;
        user.edit(makeLevel("prison", QStringList(12, "......#......."), R"([
            {"type": "guard", "x": 4, "y": 1, "patrol": [{"x": 4, "y": 1}, {"x": 8, "y": 1}, {"x": 9, "y": 1}]},
            {"type": "guard", "x": 4, "y": 9, "patrol": [{"x": 4, "y": 9}, {"x": 8, "y": 9}]}])"));
        user.settle();
        QCOMPARE(std::ranges::count_if(user.canvas().frame().over,
                                       [](const Shape& shape) {
                                           const auto* label = std::get_if<shape::Label>(&shape);
                                           return label != nullptr && label->text == "No way through";
                                       }),
                 2);
    }

    void aWonPlaytestIsKeptAsTheSolution() {
        User user;
        user.edit(gallery());
        QCOMPARE(user.find<VerdictBadge>().text(), "Not shown winnable");
        playToTheEnd(user);
        QVERIFY(user.window.findChild<QLabel*>("kept") == nullptr);
        User::clickButton("Keep as solution");
        QCOMPARE(user.find<QLabel>("kept").text(), "Kept as the level's solution.");
        User::key(Qt::Key_Escape);
        user.settle();
        QVERIFY(user.find<VerdictBadge>().text().startsWith("Won by the author"));
        User::key(QKeySequence::Undo);
        user.settle();
        QCOMPARE(user.find<VerdictBadge>().text(), "Not shown winnable");
    }

    void theVerdictFollowsADragAndItsSolutionCanBeWatched() {
        User user;
        user.edit(patrolledHall());
        QVERIFY2(user.find<VerdictBadge>().text().contains("slack"), qPrintable(user.find<VerdictBadge>().text()));
        user.press({12, 0});
        user.moveTo({12, 4});
        user.settle();
        QCOMPARE(user.find<VerdictBadge>().text(), "Cannot be won");
        QVERIFY(!user.document().analysis().report().marks.empty());
        User::key(Qt::Key_Escape);
        user.release({12, 4});
        user.settle();
        User::key(Qt::Key_F8);
        user.session().elapse(std::chrono::minutes(1));
        QCOMPARE(user.session().state(), Session::State::Won);
    }

    void timeMovesGuardsInTheEditor() {
        User user;
        user.edit(patrolledHall());
        user.command("select");
        user.click({4, 2});
        QCOMPARE(user.find<StateDiagram>().accessibleDescription(), "Patrol");
        const auto guardX = [&] { return user.window.session()->simulation().agents().front().position.x(); };
        scrubTo(user, 0.04);
        const double moved = guardX();
        QCOMPARE_GT(moved, 6);
        user.setProperty("speed", "1");
        user.settle();
        QCOMPARE_LT(guardX(), moved);
        QCOMPARE(user.window.mode(), Mode::Edit);

        for (const HeatMap& map : user.level().game->heatMaps) {
            user.document().analysis().setHeatMap(&map);
            user.settle();
            QVERIFY2(std::holds_alternative<shape::Wash>(user.canvas().frame().under.front()), map.key);
        }
    }

    void theInspectorLeavesRoomForTheRules() {
        User user;
        user.edit(patrolledHall());
        user.command("select");
        user.click({4, 2});
        const auto& inspector = user.find<QDockWidget>("editor-inspector");
        QTRY_COMPARE_LT(inspector.height() * 2, user.find<QDockWidget>("properties").height());
        const auto& senses = user.find<QLabel>("senses");
        QTRY_COMPARE(senses.visibleRegion().boundingRect(), senses.rect());
    }

    void aQuickFixIsOneClickAndOneUndo() {
        User user;
        user.edit(makeLevel("prison", QStringList(4, "......"), R"([{"type": "player", "x": 0, "y": 0}])"));
        auto& list = *user.find<ProblemsPanel>().findChild<QListWidget*>();
        User::clickRow(list, list.row(list.findItems("Fix:", Qt::MatchStartsWith).constFirst()));
        user.settle();
        QCOMPARE(user.document().analysis().report().verdict, Verdict::Winnable);
        QCOMPARE(user.document().history().count(), 1);
    }
};

CELLBLOCK_TEST(InspectorTest)
#include "InspectorTest.moc"
