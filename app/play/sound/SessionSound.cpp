#include "play/sound/SessionSound.h"

#include "games/Game.h"
#include "play/sound/Mixer.h"

#include <algorithm>
#include <utility>

namespace cellblock {
namespace {

/// Above this speed, only a few effects are played in a second of real time.
constexpr double fastForward = 2;
constexpr int effectsPerSecondInFastForward = 3;

} // namespace

SessionSound::SessionSound(Session& session, std::function<void(MixerRequest)> ask)
    : QObject(&session), m_session(session), m_ask(std::move(ask)), m_game(QLatin1String(session.level().game->key)) {
    connect(&session, &Session::happened, this, &SessionSound::onEvent);
    connect(&session, &Session::stateChanged, this, &SessionSound::onStateChanged);
    connect(&session, &Session::jumped, this, &SessionSound::onJump);
    connect(&session, &Session::advanced, this, &SessionSound::onAdvanced);
    connect(&session, &Session::speedChanged, this, [this] { m_quietUntil = 0; });
    setMusic(session.state() == Session::State::Playing);
}

SessionSound::~SessionSound() {
    setMusic(false);
}

void SessionSound::onEvent(const GameEvent& event) {
    const Ticks now = m_session.simulation().ticks();
    if (now < m_quietUntil || std::ranges::find(m_heardInFrame, event.kind) != m_heardInFrame.end()) {
        return;
    }
    if (m_session.speed() > fastForward) {
        m_quietUntil = now + static_cast<Ticks>(m_session.speed() * ticksPerSecond / effectsPerSecondInFastForward);
    }
    m_heardInFrame.push_back(event.kind);
    playEffect(event.kind->key);
}

void SessionSound::onStateChanged(Session::State state) {
    setMusic(state == Session::State::Playing);
    if (m_session.isOver() && !m_jumping) {
        playEffect(state == Session::State::Won ? "win" : "lose");
    }
}

void SessionSound::onJump() {
    m_jumping = true;
    m_quietUntil = 0;
}

void SessionSound::onAdvanced() {
    m_jumping = false;
    m_heardInFrame.clear();
    if (m_music) {
        followAlert();
    }
}

void SessionSound::followAlert() {
    double tension = 0;
    for (const AgentStatus& agent : m_session.simulation().agents()) {
        tension = std::max(tension, agent.alert / 100);
    }
    if (std::exchange(m_tension, tension) != tension) {
        m_ask([tension](Mixer& mixer) { mixer.setTension(tension); });
    }
}

void SessionSound::setMusic(bool playing) {
    if (std::exchange(m_music, playing) == playing) {
        return;
    }
    if (playing) {
        followAlert();
        m_ask([game = m_game](Mixer& mixer) { mixer.playMusic(game); });
    } else {
        m_ask(&Mixer::stopMusic);
    }
}

void SessionSound::playEffect(const char* key) {
    m_ask([game = m_game, key](Mixer& mixer) { mixer.playEffect(game, QLatin1String(key)); });
}

} // namespace cellblock
