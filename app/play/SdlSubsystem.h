#pragma once

#include <QtGlobal>

#include <cstdint>

namespace cellblock {

/// Keeps a part of SDL running. Unlike SDL's own calls, these may be made and destroyed on any thread.
class SdlSubsystem {
public:
    /// `flags` is one of the SDL_INIT values.
    explicit SdlSubsystem(std::uint32_t flags);
    ~SdlSubsystem();
    Q_DISABLE_COPY_MOVE(SdlSubsystem)

    bool isStarted() const { return m_started; }

private:
    std::uint32_t m_flags;
    bool m_started = false;
};

} // namespace cellblock
