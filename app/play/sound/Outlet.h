#pragma once

#include "play/sound/SoundBlock.h"

#include <QtGlobal>

#include <cstdint>
#include <memory>
#include <span>

namespace cellblock {

/// A short queue of 16-bit stereo sound to the system's default output. It is Qt Multimedia's in QtOutlet.cpp, and on
/// Windows SDL's in SdlOutlet.cpp: there Qt's needs Media Foundation, which the N editions of Windows lack.
class Outlet {
public:
    static constexpr qsizetype bytesPerFrame = 2 * sizeof(std::int16_t);
    static constexpr qsizetype bufferFrames = framesPerSecond * 60 / 1000;

    Outlet();
    ~Outlet();
    Q_DISABLE_COPY_MOVE(Outlet)

    /// Resumes, or opens whichever device is now the default. To be called about once a second while there is sound.
    void wake();
    void rest();
    bool isOpen() const;

    /// How many frames may be written now.
    qsizetype room() const;
    void write(std::span<const std::int16_t> samples);

private:
    struct Device;
    std::unique_ptr<Device> m_device;
};

} // namespace cellblock
