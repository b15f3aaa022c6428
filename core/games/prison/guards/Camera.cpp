#include "games/prison/guards/Camera.h"

#include "games/prison/Events.h"

namespace cellblock::prison {

void Camera::step(Ticks now, const Player* player, std::vector<Call>& calls) {
    m_pose = mount().poseAt(now);
    if (player == nullptr) {
        return;
    }
    if (player->switches().holdsOff(m_index)) {
        m_lookout = {};
        become(State::Off, now, Cause::SwitchedOff);
        return;
    }
    if (m_state == State::Off) {
        become(State::Watching, now, Cause::SwitchedOn);
    }
    m_lookout.look(mount(), m_roster->seeThrough, m_pose, *player);
    if (m_lookout.notices()) {
        m_lastSeen = player->pose().position.cell();
    }
    if (m_lookout.isSure()) {
        become(State::Alarm, now, Cause::Recognised);
        m_lookout.callOut({mount().id, m_pose.position, mount().callRadius, player->pose().position, &event::filmed},
                          calls);
    } else if (m_lookout.isCalm()) {
        become(State::Watching, now, Cause::CalmedDown);
        m_lookout.standDown();
    } else if (m_state == State::Watching) {
        become(State::Suspicious, now, Cause::Glimpsed);
    }
}

void Camera::become(State state, Ticks now, Cause cause) {
    if (state != m_state) {
        m_journal.add({now, {describe(m_state), describe(state)}, {cause, m_lastSeen}});
        m_state = state;
    }
}

AgentStatus Camera::status() const {
    return {mount().id, describe(m_state), 100 * m_lookout.alert(), m_pose.position.point(),
            m_lookout.isCalm() ? std::nullopt : std::optional(m_lastSeen)};
}

void Camera::hash(Hasher& hasher) const {
    hasher << m_state << m_lookout << m_lastSeen;
}

} // namespace cellblock::prison
