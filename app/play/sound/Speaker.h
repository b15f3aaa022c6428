#pragma once

#include "play/sound/Mixer.h"
#include "play/sound/Outlet.h"

#include <QTimer>

#include <functional>

namespace cellblock {

/// Feeds a mixer to the system's default output, whichever that is at the time, and rests while there is no sound.
/// Any call may wait for the sound server, so it belongs on a thread of its own.
class Speaker {
public:
    Speaker();

    /// Whether the environment forbids opening any device.
    static bool isSwitchedOff();

    void carryOut(const std::function<void(Mixer&)>& request);

private:
    void review();
    void feed();

    Mixer m_mixer;
    Outlet m_outlet;

    /// Runs while the mixer sounds, with or without a device.
    QTimer m_reviewTimer;
    QTimer m_feedTimer;
};

} // namespace cellblock
