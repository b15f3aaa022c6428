#include "driver/User.h"
#include "io/LevelFile.h"
#include "support/TestLevels.h"
#include "support/TestRunner.h"

using namespace cellblock;
using namespace cellblock::test;

namespace {

Level hall() {
    return makeLevel("prison", QStringList(13, "..............."),
                     R"([{"type": "guard", "x": 7, "y": 6, "range": 4}, {"type": "guard", "x": 1, "y": 1},
                         {"type": "key", "x": 0, "y": 12, "color": "red"}, {"type": "door", "x": 2, "y": 12, "color": "red"},
                         {"type": "door", "x": 4, "y": 12, "color": "blue", "name": "gate"},
                         {"type": "switch", "x": 6, "y": 12, "targets": ["gate"]}])");
}

void dragHandle(const User& user, const QString& sign, Cell to) {
    QCoreApplication::processEvents();
    for (const Shape& drawn : user.canvas().frame().over) {
        if (const auto* label = std::get_if<shape::Label>(&drawn); label != nullptr && label->text == sign) {
            const QPoint grip =
                user.canvas().viewport()->mapTo(&user.window, user.canvas().positionOf(label->place).toPoint());
            QTest::mousePress(user.window.windowHandle(), Qt::LeftButton, {}, grip);
            user.release(to);
            return;
        }
    }
    QFAIL("No such handle is drawn");
}

QList<QPointF> linkedFrom(const User& user, Cell cell) {
    user.moveTo(cell);
    user.settle();
    QList<QPointF> ends;
    for (const Shape& drawn : user.canvas().frame().over) {
        if (const auto* line = std::get_if<shape::Polyline>(&drawn); line != nullptr && line->dashed) {
            ends << line->points.back();
        }
    }
    return ends;
}

} // namespace

class HandlesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void handlesSetFacingRangeAndWidth() {
        User user;
        user.edit(hall());
        user.command("select");
        user.click({7, 6});
        dragHandle(user, "↻", {7, 10});
        dragHandle(user, "±", {7, 11});
        dragHandle(user, "∠", {12, 6});
        QVERIFY2(serialiseLevel(user.level())->contains(R"("face": 90, "range": 5, "fov": 180)"),
                 serialiseLevel(user.level())->constData());
        QCOMPARE(user.document().history().count(), 3);
    }

    void severalEntitiesAreEditedAtOnce() {
        User user;
        user.edit(hall());
        user.command("select");
        user.click({7, 6});
        user.click({1, 1}, Qt::LeftButton, Qt::ShiftModifier);
        user.setProperty("speed", "3.5");
        QCOMPARE(serialiseLevel(user.level())->count(R"("speed": 3.5)"), 2);
        QCOMPARE(user.document().history().count(), 1);
    }

    void hoveringShowsWhatAKeyOrSwitchOpens() {
        User user;
        user.edit(hall());
        QCOMPARE(linkedFrom(user, {0, 12}), QList<QPointF>({{2.5, 12.5}}));
        QCOMPARE(linkedFrom(user, {6, 12}), QList<QPointF>({{4.5, 12.5}}));
        QCOMPARE(linkedFrom(user, {4, 12}), QList<QPointF>({{6.5, 12.5}}));
    }

    void aLockedOrHiddenLayerIsLeftAlone() {
        for (const Document::LayerState state : {Document::LayerState{.locked = true}, {.hidden = true}}) {
            User user;
            user.edit(hall());
            user.click({1, 1});
            user.document().setLayerState(1, state);
            user.command("eraser");
            user.click({1, 1});
            QVERIFY(user.level() == hall());
            QCOMPARE(user.canvas().frame().sprites.empty(), state.hidden);
        }
    }
};

CELLBLOCK_TEST(HandlesTest)
#include "HandlesTest.moc"
