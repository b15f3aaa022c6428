#include "driver/User.h"
#include "io/LevelFile.h"
#include "play/PackPlayer.h"
#include "play/input/Gamepads.h"
#include "play/settings/Preferences.h"
#include "play/settings/SettingsDialog.h"
#include "support/TestLevels.h"
#include "support/TestRunner.h"

#include <QLabel>
#include <QPushButton>

#define SDL_MAIN_HANDLED
#include <SDL2/SDL.h>

#include <csignal>

using namespace cellblock;
using namespace cellblock::test;

namespace {

/// Plugged in for as long as it lives. A game screen must be in view.
class VirtualPad {
public:
    VirtualPad() {
        if (QTest::qWaitFor([] { return SDL_WasInit(SDL_INIT_GAMECONTROLLER) != 0; })) {
            m_index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                                SDL_CONTROLLER_BUTTON_MAX, 0);
            m_stick = SDL_JoystickOpen(m_index);
        }
        if (!QTest::qWaitFor([] { return Gamepads::shared().isConnected(); })) {
            qFatal("The virtual gamepad was not found: %s", SDL_GetError());
        }
    }

    ~VirtualPad() {
        SDL_JoystickClose(m_stick);
        SDL_JoystickDetachVirtual(m_index);
        settle();
    }
    Q_DISABLE_COPY_MOVE(VirtualPad)

    void set(SDL_GameControllerButton button, bool down) const {
        SDL_JoystickSetVirtualButton(m_stick, button, down ? SDL_PRESSED : SDL_RELEASED);
        settle();
    }

    void tap(SDL_GameControllerButton button) const {
        SDL_JoystickSetVirtualButton(m_stick, button, SDL_PRESSED);
        SDL_JoystickUpdate();
        set(button, false);
    }

    void lean(Sint16 x, Sint16 y) const {
        SDL_JoystickSetVirtualAxis(m_stick, SDL_CONTROLLER_AXIS_LEFTX, x);
        SDL_JoystickSetVirtualAxis(m_stick, SDL_CONTROLLER_AXIS_LEFTY, y);
        settle();
    }

private:
    /// Until the program has read all that happened, or has stopped reading.
    static void settle() {
        SDL_JoystickUpdate();
        std::ignore = QTest::qWaitFor([] {
            return !Gamepads::shared().isPolling() || SDL_HasEvents(SDL_FIRSTEVENT, SDL_LASTEVENT) == SDL_FALSE;
        });
        QCoreApplication::processEvents();
    }

    int m_index = -1;
    SDL_Joystick* m_stick = nullptr;
};

Level yard() {
    return makeLevel("prison", QStringList(9, QString(200, u'.')),
                     R"([{"type": "player", "x": 4, "y": 4}, {"type": "exit", "x": 199, "y": 0}])");
}

/// After the presses that were waiting have had their ticks.
Input heldNow(const User& user) {
    user.session().play();
    user.session().elapse(std::chrono::milliseconds(60));
    const InputLog& inputs = user.session().playthrough().inputs;
    return inputs.at(inputs.length() - 1);
}

QString focusedText() {
    const auto* button = qobject_cast<QAbstractButton*>(QApplication::focusWidget());
    return button != nullptr ? button->text() : QString();
}

} // namespace

class GamepadTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void nothingIsPolledInTheEditorOrBehindAnotherWindow() {
        User user;
        QVERIFY(!Gamepads::shared().isPolling());
        user.edit(yard());
        QVERIFY(!Gamepads::shared().isPolling());
        User::key(Qt::Key_F5);
        QVERIFY(Gamepads::shared().isPolling());
        QWidget other;
        other.show();
        other.activateWindow();
        QTRY_VERIFY(!Gamepads::shared().isPolling());
        other.hide();
        user.window.activateWindow();
        QTRY_VERIFY(Gamepads::shared().isPolling());
        User::key(Qt::Key_Escape);
        QVERIFY(!Gamepads::shared().isPolling());
    }

    void stickAndButtonsPlay() {
        const auto handlerBefore = std::signal(SIGTERM, SIG_DFL);
        User user;
        user.edit(yard());
        User::key(Qt::Key_F5);
        const VirtualPad pad;
        QVERIFY(user.find<QLabel>("controls").text().contains("Shift or pad B: run"));
        pad.lean(7000, -6000);
        QCOMPARE(heldNow(user), Input());
        pad.lean(30000, 6000);
        QCOMPARE(heldNow(user), Input().press(Button::Right));
        pad.lean(-20000, -20000);
        QCOMPARE(heldNow(user), Input().press(Button::Left).press(Button::Up));
        pad.lean(0, 0);
        pad.set(SDL_CONTROLLER_BUTTON_DPAD_DOWN, true);
        pad.set(SDL_CONTROLLER_BUTTON_A, true);
        pad.set(SDL_CONTROLLER_BUTTON_B, true);
        QCOMPARE(heldNow(user), Input().press(Button::Down).press(Button::Action).press(Button::Run));
        pad.tap(SDL_CONTROLLER_BUTTON_START);
        QCOMPARE(user.session().state(), Session::State::Paused);
        QVERIFY(std::signal(SIGTERM, handlerBefore) == SIG_DFL);
    }

    void aPadUnpluggedBetweenGamesDoesNotPauseTheNext() {
        User user;
        user.edit(yard());
        User::key(Qt::Key_F5);
        {
            const VirtualPad pad;
            User::key(Qt::Key_Escape);
        }
        User::key(Qt::Key_F5);
        QTRY_VERIFY(!Gamepads::shared().isConnected());
        QCOMPARE(user.session().state(), Session::State::Playing);
    }

    void unpluggingPausesAndReleases() {
        User user;
        user.edit(yard());
        User::key(Qt::Key_F5);
        {
            const VirtualPad pad;
            pad.lean(30000, 0);
            QVERIFY(heldNow(user).has(Button::Right));
        }
        QCOMPARE(user.session().state(), Session::State::Paused);
        QCOMPARE(heldNow(user), Input());
        QVERIFY(!user.find<QLabel>("controls").text().contains("pad"));
    }

    void cardsWorkFromThePad() {
        User user;
        QVERIFY(saveLevel(yard(), user.path("a.cblevel")));
        user.window.play(user.path("a.cblevel"));
        const VirtualPad pad;
        pad.tap(SDL_CONTROLLER_BUTTON_A);
        QCOMPARE(user.session().state(), Session::State::Playing);
        for (const auto resume : {SDL_CONTROLLER_BUTTON_START, SDL_CONTROLLER_BUTTON_B, SDL_CONTROLLER_BUTTON_A}) {
            pad.tap(SDL_CONTROLLER_BUTTON_START);
            QCOMPARE(focusedText(), "Resume");
            pad.tap(resume);
            QCOMPARE(user.session().state(), Session::State::Playing);
        }
        pad.tap(SDL_CONTROLLER_BUTTON_START);
        pad.tap(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
        pad.tap(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
        QCOMPARE(focusedText(), "Restart");
        user.session().seek(0);
        pad.tap(SDL_CONTROLLER_BUTTON_A);
        QCOMPARE(user.session().state(), Session::State::Playing);
    }

    void menusLeadIntoAGameFromThePad() {
        User user;
        User::click(user.find<QPushButton>("play-prison"));
        const VirtualPad pad;
        const auto* screen = user.window.findChild<PackPlayer*>();
        const auto isPlaying = [&] {
            return screen->session() != nullptr && screen->session()->state() == Session::State::Playing;
        };
        for (int presses = 0; presses < 5 && !isPlaying(); ++presses) {
            pad.tap(SDL_CONTROLLER_BUTTON_A);
        }
        QVERIFY(isPlaying());
    }

    void settingsWorkFromThePad() {
        const User user;
        SettingsDialog dialog;
        dialog.show();
        dialog.activateWindow();
        const VirtualPad pad;
        pad.tap(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
        pad.tap(SDL_CONTROLLER_BUTTON_DPAD_LEFT);
        QCOMPARE(preference::effectsPercent.get(), preference::effectsPercent.fallback - 5);
        pad.tap(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
        pad.tap(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
        pad.tap(SDL_CONTROLLER_BUTTON_A);
        QVERIFY(preference::muted.get());

        // A pad's buttons are not taken for keys.
        pad.tap(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
        pad.tap(SDL_CONTROLLER_BUTTON_A);
        pad.tap(SDL_CONTROLLER_BUTTON_A);
        QCOMPARE(focusedText(), "Press a key…");
        pad.tap(SDL_CONTROLLER_BUTTON_B);
        QVERIFY(dialog.isVisible() && KeyBindings::stored() == KeyBindings());
        pad.tap(SDL_CONTROLLER_BUTTON_B);
        QVERIFY(!dialog.isVisible());
    }
};

CELLBLOCK_TEST(GamepadTest)
#include "GamepadTest.moc"
