#pragma once

#include "sim/Replay.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

#include <functional>

namespace cellblock {

/// One level being played: it owns the clock and the state machine, and records every input.
/// Views, docks and sound only listen to it.
class Session : public QObject {
    Q_OBJECT

public:
    enum class State { Ready, Playing, Paused, Won, Lost };
    Q_ENUM(State)

    /// Asked once before every tick.
    using Controller = std::function<Input(const Simulation&)>;

    Session(Level level, const StartOptions& start, QObject* parent = nullptr);

    const Level& level() const { return m_level; }
    const Simulation& simulation() const { return *m_simulation; }
    const Playthrough& playthrough() const { return m_playthrough; }
    State state() const { return m_state; }
    bool isOver() const { return m_state == State::Won || m_state == State::Lost; }

    void setController(Controller controller) { m_controller = std::move(controller); }

    /// Starts or resumes.
    void play();
    void pause();
    void togglePause();

    /// Pauses, and plays one tick.
    void step();
    void restart();

    /// Plays the ticks that fall due in that much real time. The session's own timer calls it.
    void elapse(std::chrono::nanoseconds time);

Q_SIGNALS:
    void stateChanged(cellblock::Session::State state);
    void happened(const cellblock::GameEvent& event);

    /// After every tick.
    void ticked();

    /// After the last of the ticks that were played together: time to draw.
    void advanced();

    /// The game is back at its first tick.
    void restarted();

private:
    void setState(State state);
    void tick();
    void onTimer();

    Level m_level;
    Playthrough m_playthrough;
    std::unique_ptr<Simulation> m_simulation;
    Controller m_controller;
    State m_state = State::Ready;
    QTimer m_timer;
    QElapsedTimer m_clock;
    std::chrono::nanoseconds m_owed{0};
};

} // namespace cellblock
