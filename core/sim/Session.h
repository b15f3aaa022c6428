#pragma once

#include "sim/Timeline.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

#include <functional>

namespace cellblock {

/// One level being played: it owns the clock, the state machine and the timeline.
/// Views, docks and sound only listen to it.
class Session : public QObject {
    Q_OBJECT

public:
    enum class State { Ready, Playing, Paused, Won, Lost };
    Q_ENUM(State)

    /// Asked before every tick that is not replayed.
    using Controller = std::function<Input(const Simulation&)>;

    /// What the controller would answer if it were asked now, where that can be known without asking.
    using Forecast = std::function<std::optional<Input>()>;

    /// A moment that is `share` of the way from one state to the next. With no `to`, it is just `from`.
    struct Moment {
        const Simulation* from;
        const Simulation* to = nullptr;
        double share = 0;
    };

    explicit Session(Timeline timeline, QObject* parent = nullptr);
    Session(Level level, const StartOptions& start) : Session(Timeline(std::move(level), {start})) {}

    const Level& level() const { return m_timeline.level(); }
    const Simulation& simulation() const { return m_timeline.simulation(); }
    const Playthrough& playthrough() const { return m_timeline.playthrough(); }
    Ticks length() const { return m_timeline.length(); }
    State state() const { return m_state; }
    bool isOver() const { return m_state == State::Won || m_state == State::Lost; }

    /// Whether recorded inputs lie ahead. Time then runs through them, and pauses at their end.
    bool isReplaying() const { return m_timeline.now() < length(); }

    void setController(Controller controller) { m_controller = std::move(controller); }

    void setForecast(Forecast forecast) { m_forecast = std::move(forecast); }

    /// Of the screen. At any other than the rate of ticks, frames come at that rate, and fall between ticks.
    void setRefreshRate(double hertz);

    /// What to draw now; valid until the session is next used. With a forecast, it lies ahead of the simulation, on the
    /// way to a throwaway copy that has played the next tick, so that a key shows before any tick has sampled it.
    /// Without one, it trails by a tick.
    Moment moment();

    /// Game time per real time.
    double speed() const { return m_speed; }
    void setSpeed(double speed);

    /// Starts or resumes. With nobody playing, it starts over from the end.
    void play();
    void pause();
    void togglePause();

    /// Each pauses.
    void step();
    void seek(Ticks tick);

    /// Forgets the recorded inputs that lie ahead, so that play goes on from this moment.
    void takeOver();
    void restart();

    /// Goes on, from the same moment, in another timeline. Returns the old one.
    Timeline replaceTimeline(Timeline timeline);

    /// Plays the ticks that fall due in that much real time. The session's own timer calls it.
    void elapse(std::chrono::nanoseconds time);

Q_SIGNALS:
    void stateChanged(cellblock::Session::State state);
    void speedChanged();

    /// As time runs, and not as it is sought through.
    void happened(const cellblock::GameEvent& event);

    /// A tick was played for the first time.
    void ticked(const cellblock::GameEvents& events);

    /// What was played after this moment is forgotten.
    void truncated();

    /// Time did not run, but was set.
    void jumped();

    /// After a jump, or the last of the ticks that were played together: time to draw.
    void advanced();

    /// Time ran, but not as far as the next tick: time to draw another `moment`.
    void glided();

private:
    void setState(State state);
    void settleState(State unlessOver);
    void jumpTo(Ticks tick, State state);
    bool glides() const;
    std::optional<Input> forecast() const;
    void tick();
    void scheduleTick();
    void onTimer();

    Timeline m_timeline;
    Controller m_controller;
    State m_state = State::Ready;
    double m_speed = 1;
    QTimer m_timer;
    QElapsedTimer m_clock;
    std::chrono::nanoseconds m_owed{0};

    std::optional<std::chrono::nanoseconds> m_frameLength; ///< Absent while a frame is a tick.
    std::chrono::nanoseconds m_intoFrame{0};
    Forecast m_forecast;
    std::unique_ptr<const Simulation> m_previous;
    std::unique_ptr<Simulation> m_next;
    Input m_nextInput;
};

} // namespace cellblock
