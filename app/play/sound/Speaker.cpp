#include "play/sound/Speaker.h"

#include <vector>

namespace cellblock {
namespace {

using namespace std::chrono_literals;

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

bool Speaker::isSwitchedOff() {
    return qEnvironmentVariable("CELLBLOCK_SOUND") == u"off";
}

void Speaker::carryOut(const std::function<void(Mixer&)>& request) {
    request(m_mixer);
    if (m_mixer.isSounding() && !m_reviewTimer.isActive()) {
        m_reviewTimer.start();
        review();
    }
    if (!m_outlet.isOpen()) {
        m_mixer.dropSounds();
    }
}

void Speaker::review() {
    m_feedTimer.stop();
    if (!m_mixer.isSounding()) {
        m_reviewTimer.stop();
        m_outlet.rest();
        return;
    }
    if (!isSwitchedOff()) {
        m_outlet.wake();
    }
    if (m_outlet.isOpen()) {
        m_feedTimer.start();
        feed();
    } else {
        m_mixer.dropSounds();
    }
}

void Speaker::feed() {
    if (const qsizetype frames = m_outlet.room(); frames > 0) {
        std::vector<std::int16_t> samples(2 * frames);
        m_mixer.render(samples);
        m_outlet.write(samples);
    }
}

} // namespace cellblock
