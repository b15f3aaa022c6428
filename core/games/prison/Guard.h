#pragma once

#include "games/prison/Player.h"
#include "games/prison/Roster.h"

namespace cellblock::prison {

/// One guard's state machine. It knows only what it has seen itself.
class Guard {
public:
    enum class State {
        Patrol,     ///< Keeps to its schedule.
        Suspicious, ///< Stands and looks where it saw something.
        Chase,      ///< Runs to where it last saw the player, and looks about there.
        Return,     ///< Walks back to where it left its schedule.
    };

    /// The roster, and its duty in it, must outlive it.
    Guard(const Roster& roster, const Duty& duty);

    /// `player` is null when nobody plays.
    void step(const Player* player, GameEvents& events);

    bool catches(const Player& player) const;

    const Duty& duty() const { return *m_duty; }
    State state() const { return m_state; }
    const Pose& pose() const { return m_pose; }
    const Glance& glance() const { return m_glance; }

    /// From 0 to 1.
    double alert() const { return static_cast<double>(m_alert) / fullAlert; }

    /// The path that it is on, or null.
    const Trip* trip() const;
    AgentStatus status() const;
    void hash(Hasher& hasher) const;

private:
    bool isAlarmed() const { return m_alert > fullAlert / 2; }
    void act();
    void chase();
    void goBack();
    void walkTo(Vec position, Angle heading);
    void look(const Player& player);
    void decide(GameEvents& events);
    void headFor(Cell goal);

    const Roster* m_roster;
    const Duty* m_duty;
    State m_state = State::Patrol;
    Pose m_pose;
    Ticks m_scheduleTick = 0; ///< Stands still while the guard is off its patrol.
    Alert m_alert = 0;
    Glance m_glance;
    Vec m_lastSeen;
    bool m_watchedHiding = false;
    Cell m_goal;
    TripWalker m_walker;
};

} // namespace cellblock::prison
