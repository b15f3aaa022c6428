#include "play/sound/Outlet.h"

#include <QAudioDevice>
#include <QAudioFormat>
#include <QAudioSink>
#include <QIODevice>
#include <QMediaDevices>
#include <QPointer>

#include <algorithm>
#include <utility>

namespace cellblock {
namespace {

QAudioFormat mixerFormat() {
    QAudioFormat format;
    format.setSampleRate(framesPerSecond);
    format.setChannelCount(2);
    format.setSampleFormat(QAudioFormat::Int16);
    return format;
}

} // namespace

struct Outlet::Device {
    explicit Device(const QAudioDevice& output) : id(output.id()), sink(output, mixerFormat()) {
        sink.setBufferSize(bufferFrames * bytesPerFrame);
        stream = sink.start();
    }

    QByteArray id;
    QAudioSink sink;
    QPointer<QIODevice> stream; ///< The sink's, which deletes it when it fails.
    bool fedSinceWaking = false;
};

Outlet::Outlet() = default;
Outlet::~Outlet() = default;

/// Asks rather than waits to be told, since not every version of Qt signals a lost or a new device.
void Outlet::wake() {
    const QAudioDevice output = QMediaDevices::defaultAudioOutput();
    if (m_device && m_device->id == output.id()) {
        const bool fed = std::exchange(m_device->fedSinceWaking, false);
        if (m_device->sink.state() == QAudio::SuspendedState) {
            m_device->sink.resume();
            return;
        }
        if (fed) {
            return;
        }
    }
    m_device.reset();
    if (!output.isNull()) {
        m_device = std::make_unique<Device>(output);
        if (m_device->stream == nullptr) {
            m_device.reset();
        }
    }
}

void Outlet::rest() {
    if (m_device) {
        m_device->sink.suspend();
    }
}

bool Outlet::isOpen() const {
    return m_device != nullptr;
}

qsizetype Outlet::room() const {
    return m_device && m_device->stream ? std::min(m_device->sink.bytesFree() / bytesPerFrame, bufferFrames) : 0;
}

void Outlet::write(std::span<const std::int16_t> samples) {
    const QByteArrayView bytes(std::as_bytes(samples));
    m_device->fedSinceWaking |= m_device->stream->write(bytes.data(), bytes.size()) > 0;
}

} // namespace cellblock
