#pragma once

#include "games/prison/display/StateGraphs.h"
#include "games/prison/guards/Journal.h"
#include "games/prison/guards/Lookout.h"

namespace cellblock::prison {

/// One camera's state machine. What it sees never changes its sweep.
class Camera {
public:
    using State = CameraState;

    /// The roster must outlive it.
    Camera(const Roster& roster, int index) : m_roster(&roster), m_index(index), m_pose(mount().poseAt(0)) {}

    /// `player` is null when nobody plays.
    void step(Ticks now, const Player* player, std::vector<Call>& calls);

    const CameraMount& mount() const { return m_roster->cameras[m_index]; }
    State state() const { return m_state; }
    const Pose& pose() const { return m_pose; }
    const Lookout& lookout() const { return m_lookout; }
    const Journal& journal() const { return m_journal; }
    AgentStatus status() const;
    void hash(Hasher& hasher) const;
    void persist(Archive& archive);

private:
    void become(State state, Ticks now, Cause cause);

    const Roster* m_roster;
    int m_index;
    State m_state = State::Watching;
    Pose m_pose;
    Lookout m_lookout;
    Cell m_lastSeen;
    Journal m_journal;
};

} // namespace cellblock::prison
