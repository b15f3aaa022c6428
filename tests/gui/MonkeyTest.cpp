#include "document/LiveAnalysis.h"
#include "driver/User.h"
#include "games/Games.h"
#include "io/LevelFile.h"
#include "io/PackFile.h"
#include "support/TestRunner.h"

#include <QAction>
#include <QApplication>
#include <QListWidget>

using namespace cellblock;
using namespace cellblock::test;

namespace {

/// Presses, drags, types and chooses at random, with no regard for what it was in the middle of.
class Monkey {
public:
    Monkey(User& user, std::uint32_t seed) : m_user(user), m_random(seed) {
        // These leave the level, or outlast the test.
        const QStringList spared{"quit", "close", "start-page", "light-theme", "new",
                                 "open", "save",  "save-as",    "import",      "new-pack"};
        for (QAction* action : user.window.findChildren<QAction*>(QRegularExpression("^[a-z-]+$"))) {
            if (!spared.contains(action->objectName())) {
                m_actions << action;
            }
        }
        QObject::connect(&m_doorman, &QTimer::timeout, [] {
            for (QWidget* intruder : {QApplication::activePopupWidget(), QApplication::activeModalWidget()}) {
                if (intruder != nullptr) {
                    intruder->close();
                }
            }
        });
        m_doorman.start(5);
    }

    void act() {
        if (QApplication::activeWindow() != &m_user.window) {
            m_user.window.activateWindow();
            QTRY_COMPARE(QApplication::activeWindow(), &m_user.window);
        }
        const int choice = m_random.below(100);
        if (choice < 28) {
            useMenu();
        } else if (m_user.window.mode() != Mode::Edit) {
            play();
        } else if (choice < 88) {
            useMouse();
        } else if (choice < 94) {
            auto& palette = *m_user.window.findChild<QWidget*>("palette")->findChild<QListWidget*>();
            palette.setCurrentRow(m_random.below(palette.count()));
        } else {
            User::key(pick<QKeySequence>({QKeySequence::Undo, Qt::Key_Escape}));
        }
    }

    void letGo() {
        for (const Qt::MouseButton button : {Qt::LeftButton, Qt::RightButton, Qt::MiddleButton}) {
            if (m_held.testFlag(button)) {
                QTest::mouseRelease(m_user.window.windowHandle(), button, {}, m_position);
            }
        }
    }

private:
    template <class T>
    T pick(const QList<T>& options) {
        return options[m_random.below(static_cast<int>(options.size()))];
    }

    void useMenu() {
        if (QAction* action = pick(m_actions); action->isEnabled() && action->isVisible()) {
            action->trigger();
        }
    }

    void play() {
        const auto key = pick<Qt::Key>({Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down, Qt::Key_Escape});
        if (Session* session = m_user.window.session()) {
            session->elapse(std::chrono::milliseconds(m_random.below(700)));
        }
        User::key(key);
    }

    void useMouse() {
        const QWidget& view = *m_user.canvas().viewport();
        m_position = view.mapTo(&m_user.window, QPoint(m_random.below(view.width()), m_random.below(view.height())));
        if (const Entities& entities = m_user.level().entities; entities.size() > 0 && m_random.chance(25)) {
            const QPoint on = m_user.positionOf(entities[m_random.below(entities.size())].cell);
            m_position = view.rect().contains(view.mapFrom(&m_user.window, on)) ? on : m_position;
        }
        QWindow* handle = m_user.window.windowHandle();
        QTest::mouseMove(handle, m_position);
        if (m_random.chance(25)) {
            return;
        }
        const auto button = pick<Qt::MouseButton>({Qt::LeftButton, Qt::LeftButton, Qt::LeftButton, Qt::LeftButton,
                                                   Qt::LeftButton, Qt::RightButton, Qt::MiddleButton});
        const auto modifier = pick<Qt::KeyboardModifier>(
            {Qt::NoModifier, Qt::NoModifier, Qt::NoModifier, Qt::ShiftModifier, Qt::ControlModifier});
        QTest::mouseEvent(m_held.testFlag(button) ? QTest::MouseRelease : QTest::MousePress, handle, button, modifier,
                          m_position);
        m_held ^= button;
    }

    User& m_user;
    Random m_random;
    QList<QAction*> m_actions;
    QTimer m_doorman;
    Qt::MouseButtons m_held;
    QPoint m_position;
};

QStringList messagesOf(const Report& report) {
    QStringList messages;
    std::ranges::transform(report.problems, std::back_inserter(messages), &Problem::message);
    return messages;
}

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void undoingEverythingGivesTheFirstLevel_data() {
        QTest::addColumn<QString>("game");
        for (const Game* game : allGames()) {
            QTest::newRow(game->key) << game->key;
        }
    }
    void undoingEverythingGivesTheFirstLevel() {
        QFETCH(QString, game);
        const Level first = *loadLevel(levelPathsIn(shippedPackPath(*findGame(game)))->first());
        User user({1100, 640});
        user.edit(first);
        Document& document = user.document();
        int changes = 0;
        const QObject counter;
        connect(&document, &Document::changed, &counter, [&] { ++changes; });
        {
            Monkey monkey(user, qEnvironmentVariableIntValue("CELLBLOCK_MONKEY_SEED"));
            for (int step = 0; step < 1500; ++step) {
                monkey.act();
                if (step % 100 == 0) {
                    const QByteArray saved = *serialiseLevel(document.level());
                    QCOMPARE(*serialiseLevel(*parseLevel(saved)), saved);
                }
            }
            user.window.returnToEditor();
            monkey.letGo();
        }
        document.commitGesture();
        user.settle();
        QCOMPARE(messagesOf(document.analysis().report()), messagesOf(checkLevel(document.level())));
        QCOMPARE_GT(changes, 50);

        const QByteArray last = *serialiseLevel(document.level());
        const int steps = document.history().index();
        document.history().setIndex(0);
        QCOMPARE(*serialiseLevel(document.level()), *serialiseLevel(first));
        document.history().setIndex(steps);
        QCOMPARE(*serialiseLevel(document.level()), last);
    }
};

CELLBLOCK_TEST(MonkeyTest)
#include "MonkeyTest.moc"
