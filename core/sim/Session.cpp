#include "sim/Session.h"

namespace cellblock {
namespace {

using namespace std::chrono_literals;
using std::chrono::nanoseconds;

constexpr nanoseconds tickLength = 1'000'000'000ns / ticksPerSecond;

/// After a longer stall the game slows down, rather than jump ahead of its player.
constexpr nanoseconds longestCatchUp = 100ms;

} // namespace

Session::Session(Timeline timeline, QObject* parent) : QObject(parent), m_timeline(std::move(timeline)) {
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &Session::onTimer);
}

void Session::setSpeed(double speed) {
    m_speed = speed;
    Q_EMIT speedChanged();
}

void Session::play() {
    if (playthrough().start.withoutPlayer && !isReplaying()) {
        jumpTo(0, State::Playing);
    }
    settleState(State::Playing);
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

void Session::seek(Ticks tick) {
    jumpTo(tick, State::Paused);
}

void Session::takeOver() {
    if (isReplaying()) {
        m_timeline.truncate();
        Q_EMIT truncated();
        Q_EMIT advanced();
    }
}

void Session::restart() {
    jumpTo(0, State::Playing);
    takeOver();
}

void Session::replaceTimeline(Timeline timeline) {
    jumpTo(std::exchange(m_timeline, std::move(timeline)).now(), m_state);
}

void Session::jumpTo(Ticks tick, State state) {
    m_timeline.seek(tick, [this](const GameEvents& events) { Q_EMIT ticked(events); });
    Q_EMIT jumped();
    settleState(state);
    Q_EMIT advanced();
}

void Session::elapse(nanoseconds time) {
    m_owed += std::chrono::duration_cast<nanoseconds>(time * m_speed);
    const Ticks before = m_timeline.now();
    while (m_state == State::Playing && m_owed >= tickLength) {
        m_owed -= tickLength;
        tick();
    }
    if (m_timeline.now() != before) {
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
        scheduleTick();
    }
    Q_EMIT stateChanged(state);
}

void Session::settleState(State unlessOver) {
    const Outcome outcome = simulation().outcome();
    if (outcome == Outcome::Unfinished) {
        setState(unlessOver);
    } else {
        setState(outcome == Outcome::Won ? State::Won : State::Lost);
    }
}

void Session::tick() {
    const bool replayed = isReplaying();
    if (!replayed && length() == InputLog::maxTicks) {
        pause();
        return;
    }
    if (!replayed) {
        m_timeline.record(m_controller ? m_controller(simulation()) : Input());
    }
    for (const GameEvent& event : m_timeline.advance([this](const GameEvents& events) { Q_EMIT ticked(events); })) {
        Q_EMIT happened(event);
    }
    settleState(replayed && !isReplaying() ? State::Paused : m_state);
}

void Session::scheduleTick() {
    // Faster play has more ticks to a frame, and not more frames.
    const auto untilNext =
        m_speed > 1 ? tickLength : std::chrono::duration_cast<nanoseconds>((tickLength - m_owed) / m_speed);
    const nanoseconds wait = std::min(untilNext, longestCatchUp / 2) - nanoseconds(m_clock.nsecsElapsed());
    m_timer.start(std::chrono::ceil<std::chrono::milliseconds>(std::max(wait, 0ns)));
}

void Session::onTimer() {
    const nanoseconds passed(m_clock.nsecsElapsed());
    m_clock.start();
    // Where fast-forward cannot keep up, catching up would only make each frame longer than the last.
    elapse(std::min(passed, m_speed > 1 ? 2 * tickLength : longestCatchUp));
    if (m_state == State::Playing) {
        scheduleTick();
    }
}

} // namespace cellblock
