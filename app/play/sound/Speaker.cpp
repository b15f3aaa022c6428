#include "play/sound/Speaker.h"

#include <QAudioFormat>
#include <QAudioSink>
#include <QIODevice>
#include <QMediaDevices>

#include <algorithm>

namespace cellblock {
namespace {

using namespace std::chrono_literals;

constexpr qsizetype bytesPerFrame = 2 * sizeof(std::int16_t);
constexpr qsizetype bufferFrames = framesPerSecond * 60 / 1000;

/// Left to pull, Qt 6.4 comes every 20 ms and takes only whole 20 ms, and so lets a buffer this short run dry.
constexpr auto feedInterval = 5ms;

} // namespace

Speaker::Speaker() {
    m_reviewTimer.setInterval(1s);
    m_reviewTimer.callOnTimeout(&m_reviewTimer, [this] { review(); });
    m_feedTimer.setInterval(feedInterval);
    m_feedTimer.setTimerType(Qt::PreciseTimer);
    m_feedTimer.callOnTimeout(&m_feedTimer, [this] { feed(); });
}

Speaker::~Speaker() = default;

bool Speaker::isSwitchedOff() {
    return qEnvironmentVariable("CELLBLOCK_SOUND") == u"off";
}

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
    m_feedTimer.stop();
    if (!m_mixer.isSounding()) {
        m_reviewTimer.stop();
        if (m_sink) {
            m_sink->suspend();
        }
        return;
    }
    const QAudioDevice device = isSwitchedOff() ? QAudioDevice() : QMediaDevices::defaultAudioOutput();
    const bool current = m_sink && device.id() == m_device.id();
    if (current && m_sink->state() == QAudio::SuspendedState) {
        m_sink->resume();
    } else if (!current || !m_fedSinceReview) {
        openSink(device);
    }
    m_fedSinceReview = false;
    if (m_sink) {
        m_feedTimer.start();
        feed();
    } else {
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
    m_sink->setBufferSize(bufferFrames * bytesPerFrame);
    m_stream = m_sink->start();
    if (m_stream == nullptr) {
        m_sink.reset();
    }
}

void Speaker::feed() {
    const qsizetype room = m_stream ? m_sink->bytesFree() : 0;
    if (const qsizetype frames = std::min(room / bytesPerFrame, bufferFrames); frames > 0) {
        std::vector<std::int16_t> samples(2 * frames);
        m_mixer.render(samples);
        m_fedSinceReview |= m_stream->write(reinterpret_cast<const char*>(samples.data()), frames * bytesPerFrame) > 0;
    }
}

} // namespace cellblock
