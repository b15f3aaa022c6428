#pragma once

#include "games/prison/display/StateGraphs.h"
#include "games/prison/guards/Journal.h"
#include "games/prison/guards/Lookout.h"
#include "games/prison/guards/Noise.h"

namespace cellblock::prison {

/// One guard's state machine. It knows only what it has seen, heard or been told.
class Guard {
public:
    using State = GuardState;

    /// Something that it learnt, and when.
    struct Lead {
        Reason reason;
        Vec place;
        Ticks tick = 0;

        bool isNoise() const { return reason.cause == Cause::HeardRunning || reason.cause == Cause::HeardStone; }
    };

    /// The roster, and its duty in it, must outlive it.
    Guard(const Roster& roster, const Duty& duty);

    /// `player` is null when nobody plays.
    void step(Ticks now, const Player* player, const Noises& noises, std::vector<Call>& calls);

    /// Joins the chase, if the call is another's and carries this far.
    void answer(const Call& call);

    /// Whether it waits for `plan`. Paths are dear, so its owner decides when it gets one.
    bool needsPlan() const { return m_needsPlan; }

    /// Finds the way to its goal or, in a search, to `likelyPlace`.
    void plan(std::optional<Cell> likelyPlace);

    bool catches(const Player& player) const;

    const Duty& duty() const { return *m_duty; }
    State state() const { return m_state; }
    const Pose& pose() const { return m_pose; }
    const Lookout& lookout() const { return m_lookout; }
    const Glance& glance() const { return m_lookout.glance(); }
    const Journal& journal() const { return m_journal; }
    const Lead& lead() const { return m_lead; }
    const std::optional<Lead>& lastHeard() const { return m_lastHeard; }

    /// Whether it has a lead that it has not given up.
    bool isOnTheTrail() const { return m_state != State::Patrol && m_state != State::Return; }

    /// The path that it is on, or null.
    const Trip* trip() const;
    AgentStatus status() const;
    void hash(Hasher& hasher) const;
    void persist(Archive& archive);

private:
    void act();
    void follow(Fixed pace);
    void goBack();
    void walkTo(Vec position, Angle heading);
    bool hasArrived() const { return !m_needsPlan && m_walker.hasArrived(); }
    Pose post() const { return m_duty->schedule.poseAt(m_scheduleTick); }

    void see(Vec player);
    void listen(const Noises& noises);
    void hear(const Noise& noise);
    void moveOn();
    void moveOnFromSuspicion();
    void become(State state, const Reason& reason);
    void learn(const Reason& reason, Vec place);

    const Roster* m_roster;
    const Duty* m_duty;
    Ticks m_now = 0;
    State m_state = State::Patrol;
    Ticks m_stateBegan = 0;
    Ticks m_stoodFor = 0; ///< Since it last had somewhere to go or saw anything.
    Pose m_pose;
    Ticks m_scheduleTick = 0; ///< Stands still while the guard is off its patrol.
    Lookout m_lookout;
    Lead m_lead;
    std::optional<Lead> m_lastHeard;
    int m_lastNoise = 0;
    bool m_curious = false; ///< It will investigate even if its alert empties first.
    Cell m_goal;
    bool m_needsPlan = false;
    TripWalker m_walker;
    Journal m_journal;
};

} // namespace cellblock::prison
