#include "docks/VerdictBadge.h"
#include "driver/User.h"
#include "model/CommonProperties.h"
#include "stamps/Prefabs.h"
#include "support/TestLevels.h"
#include "support/TestRunner.h"

#include <QLineEdit>
#include <QListWidget>
#include <QTabBar>
#include <QToolBar>

using namespace cellblock;
using namespace cellblock::test;

namespace {

Level yard() {
    return makeLevel(
        "prison", {"##|.....", "#.......", "........", "........", "......#.", "........"},
        R"([{"type": "guard", "x": 1, "y": 1, "patrol": [{"x": 1, "y": 1}, {"x": 2, "y": 1, "face": 90}]}])");
}

int countOf(const Level& level, char tile) {
    return static_cast<int>(rowsOf(level).join("").count(tile));
}

int selectedCells(const User& user) {
    int count = 0;
    for (const Span span : user.document().selection().area.spans()) {
        count += span.right - span.left + 1;
    }
    return count;
}

void dragWith(const User& user, Cell from, Cell to, Qt::KeyboardModifiers modifiers) {
    user.press(from, Qt::LeftButton, modifiers);
    user.release(to);
}

/// Opens the level, with its top left three by two cells selected.
void selectCorner(User& user, const Level& level = yard()) {
    user.edit(level);
    User::key(Qt::Key_R);
    user.drag({0, 0}, {2, 1});
}

const Frame& shownAt(const User& user, Cell cell) {
    user.moveTo(cell);
    user.canvas().viewport()->repaint();
    return user.canvas().frame();
}

double facingOf(const Entity& entity) {
    return std::get<double>(entity.properties.value(*entity.type->withRole(Role::Facing)));
}

QListWidget& showPrefabs(const User& user) {
    for (QTabBar* bar : user.window.findChildren<QTabBar*>()) {
        if (bar->isVisible() && bar->tabText(1) == "Prefabs") {
            User::click(*bar, bar->tabRect(1).center());
        }
    }
    QCoreApplication::processEvents();
    return user.find<QListWidget>("prefab-list");
}

std::function<void(QWidget&)> naming(const QString& name) {
    return [name](QWidget& dialog) {
        // The first key can reach a new dialog before it is ready, and be lost.
        dialog.findChild<QLineEdit*>()->setText(name);
        User::pressing("OK")(dialog);
    };
}

} // namespace

class SelectionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void areasAddSubtractIntersectAndInvert() {
        User user;
        selectCorner(user);
        QCOMPARE(user.document().selection().entities.size(), 1U);
        dragWith(user, {2, 1}, {3, 2}, Qt::ShiftModifier);
        QCOMPARE(selectedCells(user), 9);
        dragWith(user, {1, 1}, {0, 1}, Qt::ControlModifier);
        QCOMPARE(selectedCells(user), 7);
        QVERIFY(user.document().selection().entities.empty());
        dragWith(user, {2, 0}, {7, 5}, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(user.document().selection().bounds(user.level()), QRect(2, 0, 2, 3));
        User::key(Qt::CTRL | Qt::Key_I);
        QCOMPARE(selectedCells(user), 48 - 5);
        User::key(QKeySequence::SelectAll);
        QCOMPARE(selectedCells(user), 48);
        User::key(Qt::CTRL | Qt::SHIFT | Qt::Key_A);
        QVERIFY(user.document().selection().isEmpty());
    }

    void wandAndSameTileSelectWhatDeleteClears() {
        User user;
        user.edit(yard());
        User::key(Qt::Key_W);
        user.click({0, 0});
        QCOMPARE(selectedCells(user), 3);
        User::key(Qt::SHIFT | Qt::Key_W);
        user.click({0, 0});
        QCOMPARE(selectedCells(user), 4);
        User::key(Qt::Key_Delete);
        QCOMPARE(countOf(user.level(), '#'), 0);
        QCOMPARE(countOf(user.level(), '|'), 1);
    }

    void paintKeepsInsideTheSelection() {
        User user;
        selectCorner(user);
        User::key(Qt::Key_F);
        user.click({1, 1});
        QCOMPARE(countOf(user.level(), '#'), 6);
        User::key(Qt::Key_P);
        user.drag({0, 0}, {7, 5});
        QCOMPARE(countOf(user.level(), '#'), 7);
        User::key(Qt::Key_E);
        user.click({6, 4});
        QCOMPARE(countOf(user.level(), '#'), 7);
    }

    void aDragMovesEverythingAndStopsAtTheEdge() {
        User user;
        selectCorner(user);
        user.press({0, 0});
        user.moveTo({5, 4});
        QCOMPARE(user.level().entities[0].cell, (Cell{6, 5}));
        user.release({7, 2});
        QCOMPARE(rowsOf(user.level()),
                 (QStringList{"........", "........", ".....##|", ".....#..", "......#.", "........"}));
        QCOMPARE(user.level().entities[0].route()[1].cell, (Cell{7, 3}));
        User::key(QKeySequence::Undo);
        QVERIFY(user.level() == yard());
    }

    void facingsAndPatrolsTurnWithTheSelection() {
        User user;
        selectCorner(user);
        User::key(Qt::Key_X);
        QCOMPARE(rowsOf(user.level())[0], "|##.....");
        QCOMPARE(facingOf(user.level().entities[0]), 180);
        QCOMPARE(user.level().entities[0].route()[1].cell, (Cell{0, 1}));
        User::key(Qt::Key_X);
        User::key(Qt::Key_Z);
        QCOMPARE(rowsOf(user.level()).first(3), (QStringList{"##......", ".#......", ".|......"}));
        const Entity guard = user.level().entities[0];
        const PropertySpec& face =
            **std::ranges::find(guard.type->route()->pointProperties, Role::Facing, &PropertySpec::role);
        QCOMPARE(facingOf(guard), 90);
        QVERIFY(!guard.route()[0].properties.has(face));
        QCOMPARE(std::get<double>(guard.route()[1].properties.value(face)), 180);
        User::key(Qt::SHIFT | Qt::Key_Z);
        QVERIFY(user.level() == yard());
    }

    void aPasteFloatsIntoAnotherWindowButNotAnotherGame() {
        {
            User first;
            selectCorner(first);
            User::key(QKeySequence::Cut);
            QCOMPARE(countOf(first.level(), '#'), 1);
        }
        User user;
        user.edit(makeLevel("prison", QStringList(4, ".....")));
        User::key(QKeySequence::Paste);
        QVERIFY(shownAt(user, {2, 2}).layers[0].at({3, 1}) == U'|');
        User::key(Qt::Key_Escape);
        QVERIFY(shownAt(user, {2, 2}).layers[0].at({3, 1}) == emptyTile);
        User::key(QKeySequence::Paste);
        user.click({4, 2});
        QCOMPARE(rowsOf(user.level())[1], "...##");
        QCOMPARE(user.level().entities[0].cell, (Cell{4, 2}));
        User::key(Qt::CTRL | Qt::SHIFT | Qt::Key_V);
        QCOMPARE(rowsOf(user.level())[0], "##|..");

        user.edit(makeLevel("bricks", QStringList(4, ".....")));
        QString message;
        QVERIFY(user.withDialogs([] { User::key(QKeySequence::Paste); }, {User::pressing("OK", &message)}));
        QVERIFY(message.contains("clipboard"));
        QCOMPARE(user.document().history().count(), 0);
    }

    void aDuplicateHasItsOwnNamesAndLinksAndNoSecondPlayer() {
        User user;
        selectCorner(user,
                     makeLevel("prison", QStringList(6, "........"),
                               R"([{"type": "player", "x": 0, "y": 0}, {"type": "door", "x": 2, "y": 0, "name": "A"},
                                         {"type": "switch", "x": 1, "y": 0, "targets": ["A"]}])"));
        User::key(Qt::CTRL | Qt::Key_D);
        user.click({4, 4});
        const Entities& entities = user.level().entities;
        QCOMPARE(entities.size(), 5);
        QCOMPARE(entities[0].cell, (Cell{3, 3}));
        QCOMPARE(entities[3].properties.get(common::name), "A 2");
        QVERIFY(entities[4].leadsTo(entities[3]) && !entities[4].leadsTo(entities[1]));
        QVERIFY(entities[2].leadsTo(entities[1]));
    }

    void theRightButtonPicksUpStampsAndTiles() {
        User user;
        user.edit(yard());
        user.drag({0, 0}, {2, 1}, Qt::RightButton);
        User::key(Qt::Key_H);
        user.click({1, 3});
        user.click({1, 3});
        QCOMPARE(rowsOf(user.level())[2], "##|..|##");
        QCOMPARE(user.level().entities.size(), 3);
        QCOMPARE(facingOf(*user.level().entities.topAt({6, 3})), 180);
        User::key(Qt::Key_Y);
        QVERIFY(shownAt(user, {1, 5}).layers[0].at({2, 5}) == U'|');
        user.click({2, 0}, Qt::RightButton);
        user.click({3, 5});
        QCOMPARE(rowsOf(user.level())[5], "...||...");
        User::key(Qt::Key_I);
        user.click({0, 0});
        user.click({0, 5});
        QCOMPARE(rowsOf(user.level())[5], "#..||..#");
    }

    void ellipsesAreSolidOrHollow() {
        User user;
        user.edit(makeLevel("prison", QStringList(5, ".......")));
        User::key(Qt::Key_C);
        dragWith(user, {0, 0}, {6, 4}, Qt::ShiftModifier);
        QCOMPARE(rowsOf(user.level()), (QStringList{".#####.", "##...##", "#.....#", "##...##", ".#####."}));
        user.drag({0, 0}, {6, 4});
        QCOMPARE(countOf(user.level(), '.'), 4);
    }

    void theRandomBrushPaintsWhatItPreviews() {
        User user;
        user.edit(yard());
        user.drag({1, 0}, {2, 0}, Qt::RightButton);
        User::key(Qt::Key_D);
        const TileLayer preview = shownAt(user, {3, 3}).layers[0];
        user.click({3, 3});
        QVERIFY(user.level().tiles() == preview);
        QVERIFY(countOf(user.level(), '#') > 4 && countOf(user.level(), '|') > 1);
        QCOMPARE(countOf(user.level(), '.'), 48 - 5 - 9);
    }

    void fillAndWandPreviewTheirRegion() {
        User user;
        user.edit(yard());
        const auto isTinted = [](const Shape& drawn) {
            const auto* box = std::get_if<shape::Box>(&drawn);
            return box != nullptr && box->rect == QRectF(3, 0, 5, 1);
        };
        for (const Qt::Key key : {Qt::Key_F, Qt::Key_W}) {
            User::key(key);
            QVERIFY(std::ranges::any_of(shownAt(user, {2, 4}).over, isTinted));
            QVERIFY(std::ranges::none_of(shownAt(user, {6, 4}).over, isTinted));
        }
    }

    void prefabsAreKeptStampedRenamedAndDeleted() {
        User user;
        selectCorner(user);
        const Game& game = *user.level().game;
        QVERIFY(user.withDialogs([] { User::key(Qt::CTRL | Qt::Key_K); }, {naming("../nook")}));
        QCOMPARE(loadPrefabs(game).back().path, prefabFolder(game) + "/nook-1.cblevel");
        user.command("select-none");
        QListWidget& list = showPrefabs(user);
        QCOMPARE(list.count(), 4);
        User::clickRow(list, 3);
        user.click({1, 3});
        QCOMPARE(rowsOf(user.level())[2], "##|.....");
        QVERIFY(user.withDialogs([] { User::clickButton("Rename"); }, {naming("Corner")}));
        QCOMPARE(list.item(3)->text(), "Corner");
        User::clickRow(list, 3);
        // The Patrol dock has a button of the same name.
        QWidget& remove = user.find<QWidget>("delete-prefab");
        QVERIFY(user.withDialogs([&] { User::click(remove); }, {[](QWidget&) { User::key(Qt::Key_Return); }}));
        QCOMPARE(loadPrefabs(game).size(), 4U);
        QVERIFY(user.withDialogs([&] { User::click(remove); }, {User::pressing("Yes")}));
        QCOMPARE(loadPrefabs(game).size(), 3U);
    }

    void eachGameHasPrefabsAndAToolBarThatFits() {
        for (const char* game : {"prison", "bricks"}) {
            User user;
            user.edit(makeLevel(game, QStringList(4, ".....")));
            user.settle();
            const std::vector<Prefab> prefabs = loadPrefabs(*user.level().game);
            QVERIFY(prefabs.size() >= 2);
            QVERIFY(std::ranges::all_of(prefabs, [](const Prefab& prefab) { return static_cast<bool>(prefab.piece); }));
            QVERIFY(user.find<QToolBar>("editing").sizeHint().width() +
                        user.find<QToolBar>("verdict").sizeHint().width() <=
                    1366);
            QVERIFY(user.canvas().width() >= 1366 * 6 / 10);
        }
    }

    void theVerdictShowsInANarrowWindow() {
        User user({900, 600});
        user.edit(makeLevel("maze", QStringList(4, ".....")));
        user.settle();
        QCOMPARE(user.window.width(), 900);
        const auto& badge = user.find<VerdictBadge>();
        QCOMPARE(badge.visibleRegion(), QRegion(badge.rect()));
    }
};

CELLBLOCK_TEST(SelectionTest)
#include "SelectionTest.moc"
