#pragma once

#include "play/sound/Mixer.h"

#include <QAudioDevice>
#include <QPointer>
#include <QTimer>

#include <functional>
#include <memory>

class QAudioSink;
class QIODevice;

namespace cellblock {

/// Feeds a mixer to the system's default output, whichever that is at the time, and rests while there is no sound.
/// Any call may wait for the sound server, so it belongs on a thread of its own.
class Speaker {
public:
    Speaker();
    ~Speaker();

    /// Whether the environment forbids opening any device.
    static bool isSwitchedOff();

    void carryOut(const std::function<void(Mixer&)>& request);

private:
    void review();
    void openSink(const QAudioDevice& device);
    void feed();

    Mixer m_mixer;
    QAudioDevice m_device;
    std::unique_ptr<QAudioSink> m_sink;
    QPointer<QIODevice> m_stream; ///< The sink's, which deletes it when it fails.
    bool m_fedSinceReview = false;

    /// Runs while the mixer sounds, with or without a device.
    QTimer m_reviewTimer;
    QTimer m_feedTimer;
};

} // namespace cellblock
