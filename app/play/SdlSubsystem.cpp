#include "play/SdlSubsystem.h"

#include <QMutex>

#include <SDL.h>

namespace cellblock {
namespace {

QBasicMutex startsAndStops;

} // namespace

SdlSubsystem::SdlSubsystem(std::uint32_t flags) : m_flags(flags) {
    const QMutexLocker lock(&startsAndStops);
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    // SDL has no window of its own to tell it that the program is in front.
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_SetMainReady();
    m_started = SDL_InitSubSystem(flags) == 0;
}

SdlSubsystem::~SdlSubsystem() {
    const QMutexLocker lock(&startsAndStops);
    if (m_started) {
        SDL_QuitSubSystem(m_flags);
    }
    if (SDL_WasInit(SDL_INIT_EVERYTHING) == 0) {
        SDL_Quit();
    }
}

} // namespace cellblock
