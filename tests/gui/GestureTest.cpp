#include "document/LiveAnalysis.h"
#include "driver/User.h"
#include "support/TestLevels.h"
#include "support/TestRunner.h"

using namespace cellblock;
using namespace cellblock::test;

namespace {

Level yard() {
    return makeLevel("prison", QStringList(8, ".........."),
                     R"([{"type": "player", "x": 0, "y": 0}, {"type": "exit", "x": 9, "y": 7},
                         {"type": "guard", "x": 2, "y": 2, "patrol": [{"x": 2, "y": 2}, {"x": 7, "y": 6}]}])");
}

} // namespace

class GestureTest : public QObject {
    Q_OBJECT

    static void addDraggingTools() {
        QTest::addColumn<QString>("tool");
        for (const char* tool : {"select", "brush", "line", "rectangle", "room", "fill", "eraser", "place", "patrol",
                                 "ellipse", "random", "select-area", "wand", "same-tile"}) {
            QTest::newRow(tool) << tool;
        }
    }

    /// Leaves the button down, with the level changed.
    static void beginDrag(User& user) {
        QFETCH(QString, tool);
        user.edit(yard());
        user.document().select(Selection::of(user.level().entities[2].id));
        if (tool == "select-area" || tool == "wand" || tool == "same-tile") {
            user.document().select(Selection::of(Region(QRect(1, 1, 3, 3))));
        }
        user.command(qPrintable(tool));
        user.press({2, 2});
        user.moveTo({4, 3});
        user.moveTo({5, 5});
    }

private Q_SLOTS:
    void oneGestureIsOneStep_data() { addDraggingTools(); }
    void oneGestureIsOneStep() {
        User user;
        beginDrag(user);
        user.release({6, 5});
        QVERIFY(user.level() != yard());
        QCOMPARE(user.document().history().count(), 1);
        User::key(QKeySequence::Undo);
        QVERIFY(user.level() == yard());
    }

    void undoOrEscapeTakesBackADrag_data() { addDraggingTools(); }
    void undoOrEscapeTakesBackADrag() {
        for (const QKeySequence& keys : {QKeySequence(QKeySequence::Undo), QKeySequence(Qt::Key_Escape)}) {
            User user;
            beginDrag(user);
            QVERIFY(user.level() != yard());
            User::key(keys);
            user.release({7, 1});
            QVERIFY(user.level() == yard());
            QCOMPARE(user.document().history().count(), 0);
        }
    }

    void playingOrLeavingInMidDragKeepsTheWork_data() { addDraggingTools(); }
    void playingOrLeavingInMidDragKeepsTheWork() {
        const std::vector<std::function<void(User&)>> interruptions{
            [](User& user) {
                // A fill may have walled the player in, which F5 refuses with a message.
                user.withDialogs([] { User::key(Qt::Key_F5); }, {User::pressing("OK")});
                user.window.returnToEditor();
            },
            [](User&) { User::key(Qt::CTRL | Qt::Key_Tab); },
            [](User& user) {
                QVERIFY(user.withDialogs([] { User::key(Qt::CTRL | Qt::Key_W); }, {User::pressing("Cancel")}));
            }};
        for (const auto& interrupt : interruptions) {
            User user;
            beginDrag(user);
            const Level dragged = user.level();
            interrupt(user);
            user.window.workspace().setCurrentIndex(1);
            user.release({7, 1});
            QVERIFY(user.level() == dragged);
            QCOMPARE(user.document().history().count(), 1);
        }
    }

    void typingAValueIsOneStep() {
        User user;
        user.edit(yard());
        user.setProperty("title", "Long walk");
        QCOMPARE(user.document().displayName(), "Long walk");
        QCOMPARE(user.document().history().count(), 1);
        User::key(QKeySequence::Undo);
        QVERIFY(user.level() == yard());
    }

    void problemsFollowEditsAndUndo() {
        User user;
        user.edit(yard());
        user.choose("Wall");
        user.click({9, 7});
        user.settle();
        QVERIFY(user.document().analysis().report().hasErrors());
        User::key(QKeySequence::Undo);
        user.settle();
        QVERIFY(!user.document().analysis().report().hasErrors());
    }

    void everyActionHasAMenuEntryAndATooltip() {
        const User user;
        for (const QAction* action : user.window.findChildren<QAction*>(QRegularExpression("^[a-z-]+$"))) {
            QVERIFY2(!action->statusTip().isEmpty() && action->parent()->inherits("QMenu"),
                     qPrintable(action->objectName()));
        }
    }
};

CELLBLOCK_TEST(GestureTest)
#include "GestureTest.moc"
