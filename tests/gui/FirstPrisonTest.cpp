#include "docks/inspector/AgentsPanel.h"
#include "docks/properties/PatrolPanel.h"
#include "document/LiveAnalysis.h"
#include "driver/User.h"
#include "io/LevelFile.h"
#include "io/ReplayFile.h"
#include "play/Hud.h"
#include "play/PlayView.h"
#include "shell/start/StartPage.h"
#include "support/TestLevels.h"
#include "support/TestRunner.h"

#include <QCheckBox>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>
#include <qcustomplot.h>

using namespace cellblock;
using namespace cellblock::test;

/// One person makes a prison from nothing, watches its guard, wins it and saves it. Each step builds on the last.
class FirstPrisonTest : public QObject {
    Q_OBJECT

    std::optional<User> m_user;

    const Entity& guard() const { return *m_user->level().entities.find(m_guard); }
    const RouteTrace& route() const {
        m_user->settle();
        return *m_user->document().analysis().preview().routeOf(m_guard);
    }
    QList<Cell> points() const {
        QList<Cell> cells;
        std::ranges::transform(guard().route(), std::back_inserter(cells), &Waypoint::cell);
        return cells;
    }
    QPointF player() const { return m_user->session().simulation().focus(); }
    AgentStatus watcher() const { return m_user->session().simulation().agents().front(); }
    QByteArray saved() const { return *serialiseLevel(m_user->level()); }

    void place(const QString& type, Cell cell) const {
        m_user->choose(type);
        m_user->click(cell);
    }

    void useTool(Qt::Key key) const {
        m_user->canvas().setFocus();
        User::key(key);
    }

    EntityId m_guard{};
    QByteArray m_blank;

private Q_SLOTS:
    void initTestCase() { m_user.emplace(); }

    void startsALevel() {
        QVERIFY(m_user->withDialogs([&] { User::click(m_user->find<QPushButton>("new-prison")); }, {[](QWidget&) {
                                        User::type("Night <b>shift</b>");
                                        for (const char* side : {"16", "10"}) {
                                            User::key(Qt::Key_Tab);
                                            User::type(side);
                                        }
                                        User::key(Qt::Key_Return);
                                    }}));
        QCOMPARE(m_user->level().size(), QSize(16, 10));
        QVERIFY(m_user->window.windowTitle().startsWith("Night <b>shift</b>"));
        QVERIFY(m_user->canvas().width() >= 0.6 * m_user->window.width());
        m_blank = saved();
    }

    void paints() {
        m_user->choose("Wall");
        m_user->drag({1, 4}, {14, 4});
        useTool(Qt::Key_L);
        m_user->drag({6, 1}, {6, 3});
        m_user->choose("Fence");
        m_user->drag({10, 3}, {10, 1});
        m_user->choose("Bars");
        useTool(Qt::Key_O);
        m_user->drag({10, 5}, {14, 8});
        m_user->choose("Hiding place");
        useTool(Qt::Key_F);
        m_user->click({12, 6});
        m_user->choose("Wall");
        useTool(Qt::Key_P);
        m_user->drag({1, 1}, {2, 1});
        useTool(Qt::Key_E);
        m_user->drag({6, 2}, {6, 2});
        m_user->drag({1, 1}, {2, 1});
        QCOMPARE(rowsOf(m_user->level()),
                 QStringList({"################", "#.....#...%....#", "#.........%....#", "#.....#...%....#",
                              "################", "#.........|||||#", "#.........|hhh|#", "#.........|hhh|#",
                              "#.........|||||#", "################"}));
    }

    void aRoomTakesTheChosenFloor() {
        const QStringList before = rowsOf(m_user->level());
        m_user->choose("Floorboards");
        useTool(Qt::Key_O);
        m_user->drag({2, 5}, {5, 8});
        QCOMPARE(rowsOf(m_user->level()).mid(5, 2), QStringList({"#.####....|||||#", "#.#==#....|hhh|#"}));
        m_user->choose("Floor");
        useTool(Qt::Key_P);
        for (int y = 5; y <= 8; ++y) {
            m_user->drag({2, y}, {5, y});
        }
        QCOMPARE(rowsOf(m_user->level()), before);
    }

    void placesMovesEditsAndDeletes() {
        place("Player", {1, 2});
        place("Exit", {14, 2});
        place("Key", {3, 2});
        m_user->setProperty("color", "Red");
        place("Door", {6, 2});
        m_user->setProperty("color", "Red");
        place("Tool", {8, 2});
        place("Document", {12, 1});
        place("Document", {13, 3});
        place("Guard", {2, 6});
        m_guard = m_user->document().selection().entities.front();
        m_user->setProperty("range", "4.5");

        useTool(Qt::Key_S);
        m_user->drag({12, 1}, {12, 2});
        m_user->click({13, 3});
        m_user->click({13, 7}, Qt::LeftButton, Qt::ShiftModifier);
        User::key(Qt::Key_Delete);
        QCOMPARE(m_user->level().entities.size(), 7);
        for (const char* line : {R"("player", "x": 1, "y": 2)", R"("key", "x": 3, "y": 2, "color": "red")",
                                 R"("document", "x": 12, "y": 2)", R"("range": 4.5)"}) {
            QVERIFY2(saved().contains(line), line);
        }
    }

    void drawsAPatrol() {
        useTool(Qt::Key_G);
        for (const Cell cell : {Cell{2, 6}, {8, 6}, {8, 8}, {2, 7}}) {
            m_user->click(cell);
            m_user->settle();
        }
        m_user->drag({2, 7}, {2, 8});
        QCOMPARE(points(), QList<Cell>({{2, 6}, {8, 6}, {8, 8}, {2, 8}}));
        m_user->settle();
        m_user->click({4, 8});
        QCOMPARE(points(), QList<Cell>({{2, 6}, {8, 6}, {8, 8}, {4, 8}, {2, 8}}));
        m_user->click({4, 8}, Qt::RightButton);
        User::key(Qt::SHIFT | Qt::Key_G);
        QCOMPARE(points(), QList<Cell>({{2, 6}, {2, 8}, {8, 8}, {8, 6}}));

        const Ticks plainLap = *route().lap;
        User::clickRow(*m_user->find<PatrolPanel>().findChild<QTreeWidget*>(), 1);
        m_user->setProperty("wait", "2");
        QCOMPARE_GE(*route().lap, plainLap + 2 * ticksPerSecond - 30);
        m_user->setProperty("face", "270");
        QVERIFY(saved().contains(R"({"x": 2, "y": 8, "wait": 2, "face": 270})"));
        const Ticks loopLap = *route().lap;
        QCOMPARE(m_user->find<QLabel>("lap").text(), QString("Lap %1 s").arg(toSeconds(loopLap), 0, 'f', 1));
        m_user->setProperty("mode", "Ping-pong");
        QCOMPARE_GT(*route().lap, loopLap);
        m_user->setProperty("mode", "Loop");
    }

    void routeFollowsTheBrush() {
        const Ticks straightLap = *route().lap;
        m_user->choose("Wall");
        m_user->press({5, 8});
        m_user->moveTo({5, 6});
        QCOMPARE_GT(*route().lap, straightLap);
        m_user->moveTo({5, 5});
        QVERIFY(!route().lap);
        QVERIFY(std::ranges::any_of(m_user->canvas().frame().over, [](const Shape& shape) {
            return std::holds_alternative<shape::Label>(shape) &&
                   std::get<shape::Label>(shape).text == "No way through";
        }));
        m_user->release({5, 5});
        User::key(QKeySequence::Undo);
        QCOMPARE(*route().lap, straightLap);
    }

    void undoesAndRedoesEverything() {
        const QByteArray finished = saved();
        const int steps = m_user->document().history().index();
        for (int step = 0; step < steps; ++step) {
            User::key(QKeySequence::Undo);
        }
        QCOMPARE(saved(), m_blank);
        for (int step = 0; step < steps; ++step) {
            User::key(Qt::CTRL | Qt::Key_Y);
        }
        QCOMPARE(saved(), finished);
    }

    void pansAndZoomsAboutTheCursor() {
        const QPoint before = m_user->positionOf({12, 2});
        const double zoom = m_user->canvas().camera().zoom;
        m_user->wheel({12, 2}, -2);
        QCOMPARE_LT(m_user->canvas().camera().zoom, zoom);
        QCOMPARE_LE((m_user->positionOf({12, 2}) - before).manhattanLength(), 3);
        const QPoint target = m_user->positionOf({7, 4});
        m_user->drag({8, 5}, {7, 4}, Qt::MiddleButton);
        QCOMPARE_LE((m_user->positionOf({8, 5}) - target).manhattanLength(), 3);
    }

    void watchesTheGuardCatchAnIntruder() {
        m_user->moveTo({5, 7});
        User::key(Qt::SHIFT | Qt::Key_F5);
        QCOMPARE(player(), QPointF(5.5, 7.5));
        QTRY_VERIFY(m_user->session().simulation().ticks() > 0);
        User::key(Qt::Key_P);
        QCOMPARE(m_user->session().state(), Session::State::Paused);
        const Ticks paused = m_user->session().simulation().ticks();
        User::key(Qt::Key_F10);
        QCOMPARE(m_user->session().simulation().ticks(), paused + 1);

        m_user->hold(Qt::Key_Shift, [&] { return watcher().state->label.text() == "Chase"; });
        const QAbstractItemModel& table = *m_user->find<AgentsPanel>().findChild<QTreeView*>()->model();
        QCOMPARE(table.index(0, 1).data().toString(), "Chase");
        QCOMPARE(table.index(0, 2).data().toInt(), qRound(watcher().alert));
        QCOMPARE(table.index(0, 3).data().toString(), "5,7");
        QCOMPARE((m_user->find<QCustomPlot>().graph(0)->data()->constEnd() - 1)->value, watcher().alert);

        for (const char* overlay : {"vision", "rays", "paths", "boxes"}) {
            const QImage before = m_user->find<PlayView>().grab().toImage();
            User::click(m_user->find<QCheckBox>(overlay), QPoint(8, 8));
            QVERIFY2(m_user->find<PlayView>().grab().toImage() != before, overlay);
        }
        m_user->hold(Qt::Key_Shift, [] { return false; });
        QCOMPARE(m_user->session().state(), Session::State::Lost);
        User::key(Qt::Key_Escape);
        QCOMPARE(m_user->window.mode(), Mode::Edit);
    }

    void winsAndReturnsToTheEditorAsItWas() {
        m_user->document().select(Selection::of(m_guard, 1));
        m_user->settle();
        const auto editorState = [&] {
            return std::tuple(saved(), m_user->canvas().camera(), m_user->canvas().geometry(),
                              m_user->document().selection(), m_user->document().history().index(),
                              &m_user->window.toolBox().tool());
        };
        const auto before = editorState();
        User::key(Qt::Key_F5);
        User::key(Qt::Key_F6);
        m_user->hold(Qt::Key_Right, [&] { return player().x() > 9; });
        QVERIFY(m_user->find<Hud>().readings().contains("Tool 1/1"));
        QVERIFY(m_user->find<Hud>().readings().contains("Document 0/1"));
        m_user->hold(Qt::Key_D, [] { return false; });
        QCOMPARE(m_user->session().state(), Session::State::Won);

        QVERIFY(
            m_user->withDialogs([] { User::clickButton("Save replay…"); }, {User::choosingFile(m_user->path("won"))}));
        const Result<Replay> replay = loadReplay(m_user->path("won.cbreplay"));
        QCOMPARE(rerun(m_user->level(), replay->play).end->hash(), m_user->session().simulation().hash());
        User::key(Qt::Key_Escape);
        m_user->settle();
        QVERIFY(editorState() == before);
    }

    void savesClosesAndOpensAgain() {
        const QByteArray finished = saved();
        const QString file = m_user->path("夜班 v1.5.cblevel");
        const auto close = [] { User::key(Qt::CTRL | Qt::Key_W); };
        QVERIFY(m_user->withDialogs(close, {User::pressing("Cancel")}));
        QVERIFY(m_user->withDialogs([] { User::key(QKeySequence::Save); },
                                    {User::choosingFile(m_user->path("夜班 v1.5"))}));
        QCOMPARE(*readFile(file, maxLevelBytes), finished);
        QVERIFY(!m_user->window.isWindowModified());
        QVERIFY(m_user->withDialogs(close, {}));

        User::clickRow(m_user->find<QTreeWidget>("recent-files"), 0);
        QCOMPARE(saved(), finished);
        QVERIFY(m_user->window.windowTitle().startsWith("夜班 v1.5.cblevel"));
        close();
        QVERIFY(m_user->withDialogs([] { User::key(QKeySequence::Open); }, {User::choosingFile(file)}));
        QCOMPARE(m_user->document().path(), file);

        const QString copy = m_user->path("copy.cblevel");
        QVERIFY(m_user->withDialogs([] { User::key(Qt::CTRL | Qt::SHIFT | Qt::Key_S); }, {User::choosingFile(copy)}));
        QCOMPARE(*readFile(copy, maxLevelBytes), finished);
        m_user->drop(file);
        QCOMPARE(m_user->window.workspace().canvases().size(), 2);
        QCOMPARE(m_user->document().path(), file);
    }
};

CELLBLOCK_TEST(FirstPrisonTest)
#include "FirstPrisonTest.moc"
