#include "play/sound/Speaker.h"

#include <QAudioFormat>
#include <QAudioSink>
#include <QMediaDevices>

namespace cellblock {
namespace {

constexpr int bytesPerFrame = 2 * sizeof(std::int16_t);
constexpr int bufferBytes = framesPerSecond * 60 / 1000 * bytesPerFrame;

QAudioDevice defaultDevice() {
    return qEnvironmentVariable("CELLBLOCK_SOUND") == u"off" ? QAudioDevice() : QMediaDevices::defaultAudioOutput();
}

} // namespace

Speaker::Speaker() {
    // A buffer here would read ahead, and make every effect late.
    QIODevice::open(ReadOnly | Unbuffered);
    m_reviewTimer.setInterval(std::chrono::seconds(1));
    connect(&m_reviewTimer, &QTimer::timeout, this, &Speaker::review);
}

Speaker::~Speaker() = default;

void Speaker::carryOut(const std::function<void(Mixer&)>& request) {
    request(m_mixer);
    if (m_mixer.isSounding() && !m_reviewTimer.isActive()) {
        m_reviewTimer.start();
        review();
    }
    if (!m_sink) {
        m_mixer.dropSounds();
    }
}

/// Asks rather than waits to be told, since not every version of Qt signals a lost or a new device.
void Speaker::review() {
    if (!m_mixer.isSounding()) {
        m_reviewTimer.stop();
        if (m_sink) {
            m_sink->suspend();
        }
        return;
    }
    const QAudioDevice device = defaultDevice();
    if (!m_sink || m_sink->state() == QAudio::StoppedState || device.id() != m_device.id()) {
        openSink(device);
    } else if (m_sink->state() == QAudio::SuspendedState) {
        m_sink->resume();
    }
    if (!m_sink) {
        m_mixer.dropSounds();
    }
}

void Speaker::openSink(const QAudioDevice& device) {
    m_sink.reset();
    m_device = device;
    if (device.isNull()) {
        return;
    }
    QAudioFormat format;
    format.setSampleRate(framesPerSecond);
    format.setChannelCount(2);
    format.setSampleFormat(QAudioFormat::Int16);
    m_sink = std::make_unique<QAudioSink>(device, format);
    m_sink->setBufferSize(bufferBytes);
    m_sink->start(this);
    if (m_sink->state() == QAudio::StoppedState) {
        m_sink.reset();
    }
}

qint64 Speaker::bytesAvailable() const {
    return bufferBytes;
}

qint64 Speaker::readData(char* bytes, qint64 maxSize) {
    const qint64 size = maxSize / bytesPerFrame * bytesPerFrame;
    m_mixer.render({reinterpret_cast<std::int16_t*>(bytes), size / sizeof(std::int16_t)});
    return size;
}

} // namespace cellblock
