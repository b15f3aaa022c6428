#include "sim/Session.h"

#include <cmath>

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

void Session::setRefreshRate(double hertz) {
    m_frameLength.reset();
    if (hertz > 0 && std::abs(hertz - ticksPerSecond) > 0.5) {
        m_frameLength = std::chrono::duration_cast<nanoseconds>(1s / std::clamp(hertz, 24.0, 240.0));
    }
}

/// Slow motion shows the ticks as they are, and fast-forward has no room between them.
bool Session::glides() const {
    return m_frameLength && m_state == State::Playing && m_speed == 1;
}

std::optional<Input> Session::forecast() const {
    if (isReplaying()) {
        return playthrough().inputs.at(m_timeline.now());
    }
    return m_forecast ? m_forecast() : std::nullopt;
}

Session::Moment Session::moment() {
    if (!glides()) {
        return {&simulation()};
    }
    const double share = std::chrono::duration<double>(m_owed) / tickLength;
    const std::optional<Input> input = forecast();
    if (!input) {
        return m_previous ? Moment{m_previous.get(), &simulation(), share} : Moment{&simulation()};
    }
    if (!m_next || m_nextInput != *input) {
        m_nextInput = *input;
        m_next = simulation().clone();
        GameEvents unheard;
        m_next->step(*input, unheard);
    }
    return {&simulation(), m_next.get(), share};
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

Timeline Session::replaceTimeline(Timeline timeline) {
    Timeline old = std::exchange(m_timeline, std::move(timeline));
    jumpTo(old.now(), m_state);
    return old;
}

void Session::jumpTo(Ticks tick, State state) {
    m_previous.reset();
    m_next.reset();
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
    } else if (glides()) {
        Q_EMIT glided();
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
        m_previous.reset();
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
    m_previous = glides() && !forecast() ? simulation().clone() : nullptr;
    m_next.reset();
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
    const auto untilTick =
        m_speed > 1 ? tickLength : std::chrono::duration_cast<nanoseconds>((tickLength - m_owed) / m_speed);
    const nanoseconds untilNext = glides() ? *m_frameLength - m_intoFrame : untilTick;
    const nanoseconds wait = std::min(untilNext, longestCatchUp / 2) - nanoseconds(m_clock.nsecsElapsed());
    m_timer.start(std::chrono::ceil<std::chrono::milliseconds>(std::max(wait, 0ns)));
}

void Session::onTimer() {
    const nanoseconds passed(m_clock.nsecsElapsed());
    m_clock.start();
    // A timer counts whole milliseconds. What it overshoots comes off the next wait.
    m_intoFrame = m_frameLength ? (m_intoFrame + passed) % *m_frameLength : 0ns;
    // Where fast-forward cannot keep up, catching up would only make each frame longer than the last.
    elapse(std::min(passed, m_speed > 1 ? 2 * tickLength : longestCatchUp));
    if (m_state == State::Playing) {
        scheduleTick();
    }
}

} // namespace cellblock
