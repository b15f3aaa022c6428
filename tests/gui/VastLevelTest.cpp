#include "document/EntityEdits.h"
#include "driver/Previews.h"
#include "driver/User.h"
#include "games/Games.h"
#include "support/TestLevels.h"
#include "support/TestRunner.h"

namespace cellblock::test {
namespace {

void editVastLevel(User& user) {
    user.edit(Level::blank(*allGames().front(), {1600, 1600}));
    QVERIFY(isVast(user.level().size()));
}

} // namespace

class VastLevelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFillWorkedOutAheadIsNeverStale() {
        User user;
        editVastLevel(user);
        user.command("fill");
        user.moveTo({200, 200});
        awaitPreview(user);
        QVERIFY(user.window.toolBox().nextFill().answered() != nullptr);
        user.document().edit("Divide", [](Level& level) { level.layers.first().fill({0, 1400, 1600, 1}, U'|'); });
        user.click({200, 200});
        QCOMPARE(user.level().tiles().at({1599, 1399}), U'#');
        QCOMPARE(user.level().tiles().at({0, 1400}), U'|');
        QCOMPARE(user.level().tiles().at({0, 1401}), emptyTile);

        const Level filled = user.level();
        user.document().undo();
        user.moveTo({300, 300});
        awaitPreview(user);
        user.click({300, 300});
        QVERIFY(user.level() == filled);
    }

    void aPlaytestStartedAheadIsNeverStale() {
        User user;
        user.edit(makeLevel("prison", QStringList(3, "......"),
                            R"([{"type": "player", "x": 0, "y": 0}, {"type": "exit", "x": 5, "y": 2}])"));
        const auto startsAt = [&](std::optional<Cell> at = {}) {
            user.window.startPlaytest(at);
            const Cell start = Cell::containing(user.session().simulation().focus());
            const Ticks ticks = user.session().simulation().ticks();
            user.session().step();
            user.window.returnToEditor();
            return std::pair(start, ticks);
        };
        user.settle();
        for (int run = 0; run < 2; ++run) {
            QCOMPARE(startsAt(), std::pair(Cell{0, 0}, 0));
        }
        QCOMPARE(startsAt(Cell{1, 2}), std::pair(Cell{1, 2}, 0));
        user.document().edit("Move", [](Level& level) {
            changeEntity(level, level.entities[0].id, [](Entity& player) { moveEntity(player, {2, 1}); });
        });
        QCOMPARE(startsAt(), std::pair(Cell{2, 1}, 0));
        user.settle();
        QCOMPARE(startsAt(), std::pair(Cell{2, 1}, 0));
    }

    void theArtOfTheNextZoomIsMadeAhead() {
        User user;
        user.edit(makeLevel("prison", {"#%.", ".|."}, R"([{"type": "guard", "x": 2, "y": 0}])"));
        user.settle();
        Atlas& atlas = Atlas::shared();
        const Art guard = user.level().entities[0].sprite(user.level()).art;
        user.canvas().setCamera({{1.5, 1}, 92});
        QTRY_VERIFY(atlas.sheets().contains({"prison/fence", {115, 115}}));
        QVERIFY(atlas.sheets().contains({guard.sheet, {115, 115}}));
        user.canvas().zoomBy(1);
        const QImage madeAhead = user.canvas().grab().toImage();

        // A change of palette throws all art away.
        for (const bool colourBlind : {true, false}) {
            atlas.setColourBlind(colourBlind);
            user.canvas().viewport()->repaint();
        }
        QCOMPARE(user.canvas().grab().toImage(), madeAhead);
    }

    void aCrowdShowsItsConesOnlyFromNearer() {
        Level level = makeLevel("prison", QStringList(40, QString(40, '.')), R"([{"type": "guard", "x": 0, "y": 0}])");
        for (int index = 1; index < 400; ++index) {
            level.entities.add({level.entities[0].type, {index % 20 * 2, index / 20 * 2}});
        }
        User user;
        user.edit(level);
        user.settle();
        const auto cones = [&] {
            user.canvas().viewport()->repaint();
            return std::ranges::count_if(user.canvas().frame().under, [](const Shape& drawn) {
                return std::holds_alternative<shape::Polygon>(drawn);
            });
        };
        QCOMPARE(cones(), 0);
        user.canvas().setCamera({{20, 20}, 64});
        QVERIFY(cones() > 0);
    }

    void aVastShapeIsPaintedWhenTheButtonIsLetGo() {
        User user;
        editVastLevel(user);
        const Level before = user.level();
        user.command("rectangle");
        user.press({100, 100});
        user.moveTo({300, 300});
        QCOMPARE(user.level().tiles().at({200, 200}), U'#');
        user.moveTo({1500, 1500});
        QVERIFY(user.level() == before);
        user.release({1500, 1500});
        QCOMPARE(user.level().tiles().at({1400, 1400}), U'#');
        QCOMPARE(user.document().history().count(), 1);
    }
};

CELLBLOCK_TEST(VastLevelTest)

} // namespace cellblock::test

#include "VastLevelTest.moc"
