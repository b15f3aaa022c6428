#include "play/input/PadDriver.h"

#include <SDL.h>

#include <algorithm>
#include <cmath>

namespace cellblock {
namespace {

constexpr std::array<std::pair<SDL_GameControllerButton, GameAction>, gameActionCount> buttonActions{{
    {SDL_CONTROLLER_BUTTON_DPAD_UP, GameAction::Up},
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, GameAction::Left},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, GameAction::Down},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, GameAction::Right},
    {SDL_CONTROLLER_BUTTON_A, GameAction::Action},
    {SDL_CONTROLLER_BUTTON_B, GameAction::Run},
    {SDL_CONTROLLER_BUTTON_X, GameAction::Change},
    {SDL_CONTROLLER_BUTTON_START, GameAction::Pause},
    {SDL_CONTROLLER_BUTTON_BACK, GameAction::Restart},
    {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, GameAction::Bot},
    {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, GameAction::Faster},
    {SDL_CONTROLLER_BUTTON_Y, GameAction::Mute},
}};

/// -1, 0 or 1 for one axis of a stick. It lets go later than it takes hold, so that it does not flutter at the edge of
/// the dead zone or of a diagonal.
int leanOf(int along, int across, int before) {
    const bool holding = along * before > 0;
    const double deadZone = (holding ? 0.25 : 0.35) * SDL_JOYSTICK_AXIS_MAX;
    const double leastSlope = holding ? 0.4 : 0.55;
    if (std::hypot(along, across) < deadZone || std::abs(along) < leastSlope * std::abs(across)) {
        return 0;
    }
    return along < 0 ? -1 : 1;
}

} // namespace

class PadDriver::Pad {
public:
    explicit Pad(SDL_GameController* controller) : m_controller(controller, SDL_GameControllerClose) {}

    SDL_JoystickID id() const { return SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(m_controller.get())); }

    void setButton(int button, bool down) {
        for (const auto& [source, action] : buttonActions) {
            if (source == button) {
                m_buttons.set(static_cast<std::size_t>(action), down);
            }
        }
    }

    void readStick() {
        const int x = SDL_GameControllerGetAxis(m_controller.get(), SDL_CONTROLLER_AXIS_LEFTX);
        const int y = SDL_GameControllerGetAxis(m_controller.get(), SDL_CONTROLLER_AXIS_LEFTY);
        m_lean = {leanOf(x, y, m_lean.x()), leanOf(y, x, m_lean.y())};
    }

    PadButtons held() const {
        PadButtons all = m_buttons;
        if (m_lean.x() != 0) {
            all.set(static_cast<std::size_t>(m_lean.x() < 0 ? GameAction::Left : GameAction::Right));
        }
        if (m_lean.y() != 0) {
            all.set(static_cast<std::size_t>(m_lean.y() < 0 ? GameAction::Up : GameAction::Down));
        }
        return all;
    }

private:
    std::unique_ptr<SDL_GameController, void (*)(SDL_GameController*)> m_controller;
    PadButtons m_buttons;
    QPoint m_lean;
};

PadDriver::PadDriver() : m_controllers(SDL_INIT_GAMECONTROLLER) {
    if (!m_controllers.isStarted()) {
        qWarning("No gamepads: %s", SDL_GetError());
    }
}

PadDriver::~PadDriver() = default;

PadDriver::News PadDriver::read() {
    News news;
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        if (event.type == SDL_CONTROLLERDEVICEADDED) {
            if (SDL_GameController* controller = SDL_GameControllerOpen(event.cdevice.which)) {
                auto pad = std::make_unique<Pad>(controller);
                std::erase_if(m_pads, [&](const auto& known) { return known->id() == pad->id(); });
                m_pads.push_back(std::move(pad));
                news.plugged = true;
            }
        } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
            news.unplugged |=
                std::erase_if(m_pads, [&](const auto& pad) { return pad->id() == event.cdevice.which; }) > 0;
        } else if (event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP) {
            if (const auto pad = std::ranges::find(m_pads, event.cbutton.which, &Pad::id); pad != m_pads.end()) {
                (*pad)->setButton(event.cbutton.button, event.cbutton.state == SDL_PRESSED);
                news.states.push_back(held());
            }
        }
    }
    // Both axes at once: one after the other, a stick would seem to pass through a diagonal.
    std::ranges::for_each(m_pads, &Pad::readStick);
    news.states.push_back(held());
    return news;
}

PadButtons PadDriver::held() const {
    PadButtons all;
    for (const auto& pad : m_pads) {
        all |= pad->held();
    }
    return all;
}

} // namespace cellblock
