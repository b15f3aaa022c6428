#pragma once

#include "play/sound/Mixer.h"

#include <QAudioDevice>
#include <QIODevice>
#include <QTimer>

#include <functional>
#include <memory>

class QAudioSink;

namespace cellblock {

/// Feeds a mixer to the system's default output, whichever that is at the time, and rests while there is no sound.
/// Any call may wait for the sound server, so it belongs on a thread of its own.
class Speaker : public QIODevice {
public:
    Speaker();
    ~Speaker() override;

    void carryOut(const std::function<void(Mixer&)>& request);

    bool isSequential() const override { return true; }
    qint64 bytesAvailable() const override;

protected:
    qint64 readData(char* bytes, qint64 maxSize) override;
    qint64 writeData(const char* /*bytes*/, qint64 /*size*/) override { return -1; }

private:
    void review();
    void openSink(const QAudioDevice& device);

    Mixer m_mixer;
    QAudioDevice m_device;
    std::unique_ptr<QAudioSink> m_sink;

    /// Runs while the mixer sounds, with or without a device.
    QTimer m_reviewTimer;
};

} // namespace cellblock
