#include "play/SdlSubsystem.h"
#include "play/sound/Outlet.h"

#include <SDL.h>

namespace cellblock {

struct Outlet::Device {
    Device() {
        constexpr Uint16 periodFrames = framesPerSecond / 100;
        const SDL_AudioSpec format{
            .freq = framesPerSecond, .format = AUDIO_S16SYS, .channels = 2, .samples = periodFrames};
        if (audio.isStarted()) {
            id = SDL_OpenAudioDevice(nullptr, SDL_FALSE, &format, nullptr, 0);
        }
    }
    ~Device() { SDL_CloseAudioDevice(id); }
    Q_DISABLE_COPY_MOVE(Device)

    SdlSubsystem audio{SDL_INIT_AUDIO};
    SDL_AudioDeviceID id = 0;
};

Outlet::Outlet() = default;
Outlet::~Outlet() = default;

/// SDL follows a change of the default device by itself, and stops when the last one goes away.
void Outlet::wake() {
    if (!isOpen()) {
        m_device.reset();
        m_device = std::make_unique<Device>();
    }
    SDL_PauseAudioDevice(m_device->id, SDL_FALSE);
}

void Outlet::rest() {
    m_device.reset();
}

bool Outlet::isOpen() const {
    return m_device && SDL_GetAudioDeviceStatus(m_device->id) != SDL_AUDIO_STOPPED;
}

qsizetype Outlet::room() const {
    return isOpen() ? bufferFrames - SDL_GetQueuedAudioSize(m_device->id) / bytesPerFrame : 0;
}

void Outlet::write(std::span<const std::int16_t> samples) {
    SDL_QueueAudio(m_device->id, samples.data(), static_cast<Uint32>(samples.size_bytes()));
}

} // namespace cellblock
