#include "sim/Session.h"

#include "games/Game.h"

namespace cellblock {
namespace {

using namespace std::chrono_literals;

constexpr std::chrono::nanoseconds tickLength = 1'000'000'000ns / ticksPerSecond;

/// After a longer stall the game slows down, rather than jump ahead of its player.
constexpr std::chrono::nanoseconds longestCatchUp = 100ms;

} // namespace

Session::Session(Level level, const StartOptions& start, QObject* parent)
    : QObject(parent),
      m_level(std::move(level)),
      m_playthrough{.start = start},
      m_simulation(m_level.game->start(m_level, start)) {
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &Session::onTimer);
}

void Session::play() {
    if (!isOver()) {
        setState(State::Playing);
    }
}

void Session::pause() {
    if (m_state == State::Playing) {
        setState(State::Paused);
    }
}

void Session::togglePause() {
    if (m_state == State::Playing) {
        pause();
    } else {
        play();
    }
}

void Session::step() {
    if (!isOver()) {
        setState(State::Paused);
        tick();
        Q_EMIT advanced();
    }
}

void Session::restart() {
    m_playthrough.inputs = {};
    m_simulation = m_level.game->start(m_level, m_playthrough.start);
    Q_EMIT restarted();
    setState(State::Playing);
    Q_EMIT advanced();
}

void Session::elapse(std::chrono::nanoseconds time) {
    m_owed += time;
    const Ticks before = m_simulation->ticks();
    while (m_state == State::Playing && m_owed >= tickLength) {
        m_owed -= tickLength;
        tick();
    }
    if (m_simulation->ticks() != before) {
        Q_EMIT advanced();
    }
}

void Session::setState(State state) {
    if (state == m_state) {
        return;
    }
    m_state = state;
    m_timer.stop();
    if (state == State::Playing) {
        m_owed = 0ns;
        m_clock.start();
        m_timer.start(std::chrono::ceil<std::chrono::milliseconds>(tickLength));
    }
    Q_EMIT stateChanged(state);
}

void Session::tick() {
    const Input input = m_controller ? m_controller(*m_simulation) : Input();
    if (m_playthrough.inputs.length() < InputLog::maxTicks) {
        m_playthrough.inputs.append(input);
    }
    GameEvents events;
    m_simulation->step(input, events);
    for (const GameEvent& event : events) {
        Q_EMIT happened(event);
    }
    Q_EMIT ticked();
    if (m_simulation->outcome() != Outcome::Unfinished) {
        setState(m_simulation->outcome() == Outcome::Won ? State::Won : State::Lost);
    }
}

void Session::onTimer() {
    const std::chrono::nanoseconds passed(m_clock.nsecsElapsed());
    m_clock.start();
    elapse(std::min(passed, longestCatchUp));
    if (m_state == State::Playing) {
        const auto untilNext = tickLength - m_owed - std::chrono::nanoseconds(m_clock.nsecsElapsed());
        m_timer.start(std::chrono::ceil<std::chrono::milliseconds>(std::max(untilNext, 0ns)));
    }
}

} // namespace cellblock
