#include "driver/User.h"
#include "io/LevelFile.h"
#include "play/PlayView.h"
#include "play/settings/Preferences.h"
#include "support/TestLevels.h"
#include "support/TestRunner.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>

using namespace cellblock;
using namespace cellblock::test;
using namespace std::chrono_literals;

namespace {

Level corridor() {
    return makeLevel("prison", {QString(100, u'.')},
                     R"([{"type": "player", "x": 0, "y": 0}, {"type": "stone", "x": 1, "y": 0},
                         {"type": "exit", "x": 99, "y": 0}])");
}

void inSettings(User& user, const std::function<void(QWidget&)>& change) {
    QVERIFY(user.withDialogs([&] { user.command("settings"); }, {[&](QWidget& dialog) {
                                 change(dialog);
                                 dialog.close();
                             }}));
}

/// Returns what the dialog says to that.
QString rebind(QWidget& dialog, KeySlot slot, Qt::Key key) {
    User::click(*dialog.findChild<QPushButton*>(QString("key-%1-%2").arg(int(slot.action)).arg(slot.index)));
    User::key(key);
    return dialog.findChild<QLabel*>("keys-message")->text();
}

Input inputWith(const User& user, Qt::Key key) {
    User::keyDown(key);
    user.session().step();
    User::keyUp(key);
    return user.session().playthrough().inputs.at(user.session().length() - 1);
}

/// How far apart the average colours of two pictures are to an eye that sees only that mix of red and green, and blue.
double dichromatDistance(Art one, Art other, double redShare) {
    const auto seen = [redShare](Art art) {
        const QColor mean = Atlas::shared()
                                .image(art, {32, 32})
                                .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                                .pixelColor(0, 0);
        return QPointF(redShare * mean.red() + (1 - redShare) * mean.green(), mean.blue());
    };
    return QLineF(seen(one), seen(other)).length();
}

} // namespace

class SettingsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void reboundKeysPlayAndAreListed() {
        User user;
        user.edit(corridor());
        User::key(Qt::Key_F5);
        const QLabel& line = user.find<QLabel>("controls");
        QVERIFY(line.text().startsWith("Arrows or WASD: move  ·  Shift: run  ·  Space or click: throw a stone"));
        inSettings(user, [](QWidget& dialog) {
            rebind(dialog, {GameAction::Right, 1}, Qt::Key_Period);
            rebind(dialog, {GameAction::Pause, 0}, Qt::Key_O);
        });
        QVERIFY(line.text().contains("Arrows or WAS.: move") && line.text().contains("O: pause"));
        QVERIFY(inputWith(user, Qt::Key_Period).has(Button::Right));
        QCOMPARE(inputWith(user, Qt::Key_D), Input());
        User::key(Qt::Key_P);
        QCOMPARE(user.session().state(), Session::State::Paused);
        User::key(Qt::Key_O);
        QCOMPARE(user.session().state(), Session::State::Playing);
        inSettings(user, [](QWidget&) { User::clickButton("Reset the keys"); });
        QVERIFY(inputWith(user, Qt::Key_D).has(Button::Right));
    }

    void conflictsAreSettledAndExplained() {
        User user;
        inSettings(user, [](QWidget& dialog) {
            QCOMPARE(rebind(dialog, {GameAction::Action, 0}, Qt::Key_R),
                     "R was taken from “Restart”, which got Space instead.");
            QCOMPARE(rebind(dialog, {GameAction::Action, 1}, Qt::Key_Up), "↑ was taken from “Move up”.");
            const KeyBindings before = KeyBindings::stored();
            QCOMPARE(rebind(dialog, {GameAction::Run, 1}, Qt::Key_P),
                     "P is the only key for “Pause”, which needs one.");
            QVERIFY(rebind(dialog, {GameAction::Pause, 0}, Qt::Key_Backspace).contains("only key"));
            QVERIFY(rebind(dialog, {GameAction::Run, 0}, Qt::Key_F5).contains("kept for menus"));
            User::key(Qt::Key_Escape);
            QVERIFY(dialog.isVisible() && KeyBindings::stored() == before);
        });
    }

    void languageChangesAtOnceByKeys() {
        User user;
        inSettings(user, [](QWidget& dialog) {
            for (const Qt::Key way : {Qt::Key_End, Qt::Key_Home}) {
                User::key(way);
                QTRY_COMPARE(dialog.windowTitle(), way == Qt::Key_End ? "设置" : "Settings");
                QTRY_VERIFY(dialog.findChild<QComboBox*>("language")->hasFocus());
                QVERIFY(dialog.width() <= 900); // With its frame, on a screen of 1920 pixels at 200%.
            }
        });
    }

    void startPageOpensThem() {
        User user;
        QVERIFY(user.withDialogs([] { User::clickButton("Settings"); }, {User::pressing("Close")}));
    }

    void damagedKeysCountAsNone() {
        const CleanHome home;
        for (const QVariant& damage :
             {QVariant("x"), QVariant(QVariantList{0, 0, 0, 0}), QVariant(QVariantList{int{Qt::Key_R}, 0})}) {
            QSettings().setValue("gameKeys/pause", damage);
            QVERIFY(KeyBindings::stored() == KeyBindings());
        }
    }

    void keyIsFoundWhileShiftChangesIt() {
        KeyBindings keys;
        QVERIFY(keys.bind({GameAction::Right, 1}, {Qt::Key_Semicolon, 47}));
        QVERIFY(keys.find(QKeyEvent(QEvent::KeyPress, Qt::Key_Colon, Qt::ShiftModifier, 47, 0, 0)) ==
                (KeySlot{GameAction::Right, 1}));
    }

    void inputMethodIsOffInPlay() {
        User user;
        user.edit(corridor());
        User::key(Qt::Key_F5);
        User::click(*user.find<PlayView>().viewport());
        QCOMPARE(QGuiApplication::focusObject(), &user.find<PlayScreen>());
        QVERIFY(!QInputMethod::queryFocusObject(Qt::ImEnabled, {}).toBool());
    }

    void losingFocusPausesAGameAndReleasesItsKeys() {
        User user;
        QVERIFY(saveLevel(corridor(), user.path("a.cblevel")));
        user.window.play(user.path("a.cblevel"));
        User::key(Qt::Key_Return);
        User::keyDown(Qt::Key_Right);
        QWidget other;
        other.show();
        other.activateWindow();
        QTRY_COMPARE(user.session().state(), Session::State::Paused);
        QCOMPARE(inputWith(user, Qt::Key_Z), Input());
    }

    void reducedMotionHasNoParticles() {
        User user;
        user.edit(corridor());
        for (const bool reduced : {false, true}) {
            preference::reducedMotion.set(reduced);
            User::key(Qt::Key_F5);
            User::key(Qt::Key_P);
            user.hold(Qt::Key_Right, [&] { return user.session().simulation().focus().x() > 1.5; });
            auto& view = user.find<PlayView>();
            view.viewport()->repaint();
            const auto isParticle = [](const Shape& shape) { return std::holds_alternative<shape::Dots>(shape); };
            QCOMPARE(std::ranges::none_of(view.frame().over, isParticle), reduced);
            User::key(Qt::Key_Escape);
        }
    }

    void reducedMotionKeepsAnIdleGameStill() {
        const QByteArray things = R"([{"type": "player", "x": 0, "y": 1}, {"type": "coin", "x": 3, "y": 1},
                                      {"type": "exit", "x": 5, "y": 1}])";
        for (const Level& level :
             {makeLevel("maze", {"......", "......", "######"}, things),
              makeLevel("platformer", {"......", "......", "######"}, things), makeLevel("bricks", {"dddd", "...."})}) {
            User user;
            user.edit(level);
            User::key(Qt::Key_F5);
            for (const bool reduced : {false, true}) {
                preference::reducedMotion.set(reduced);
                const auto later = [&](std::chrono::milliseconds time) {
                    user.session().elapse(time);
                    return user.find<PlayView>().grab().toImage();
                };
                const QImage before = later(1s);
                QCOMPARE(later(1300ms) == before, reduced);
            }
        }
    }

    void colourBlindPlayPartsRedFromGreen() {
        const User user;
        const auto leastDistance = [] {
            double least = 255;
            for (const double redShare : {0.11, 0.29}) {
                for (int one = 1; one <= 4; ++one) {
                    for (int other = one + 1; other <= 4; ++other) {
                        least =
                            std::min(least, dichromatDistance({"prison/key", one}, {"prison/key", other}, redShare));
                    }
                }
            }
            return least;
        };
        const double usual = leastDistance();
        preference::colourBlind.set(true);
        QCOMPARE_GT(leastDistance(), 1.25 * usual);
        preference::colourBlind.set(false);
        QCOMPARE(leastDistance(), usual);
    }

    void crowdedCardFitsAndIsWalkedByArrows() {
        const User user;
        Card card{"A long story", Qt::white, QString("很长的故事。 A long story. ").repeated(200)};
        QString taken;
        for (const QString name : {"a", "b", "c", "d", "e", "f", "g"}) {
            card.choices.push_back({name, [&taken, name] { taken += name; }});
        }
        card.extra = [] { return new QLabel("medals"); };
        CardWidget widget(card, user.window.centralWidget());
        widget.fitInto({1366, 620});
        widget.show();
        widget.setFocus();
        QVERIFY(widget.height() <= 620);
        const QScrollBar& bar = *widget.findChild<QScrollArea*>()->verticalScrollBar();
        QTRY_VERIFY(bar.maximum() > 0);
        for (int presses = 0; bar.value() < bar.maximum() && presses < 100; ++presses) {
            User::key(Qt::Key_Down);
        }
        for (const Qt::Key arrow :
             {Qt::Key_Down, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left, Qt::Key_Down, Qt::Key_Down}) {
            User::key(arrow);
            User::key(Qt::Key_Return);
        }
        QCOMPARE(taken, "bcedfa");
    }
};

CELLBLOCK_TEST(SettingsTest)
#include "SettingsTest.moc"
