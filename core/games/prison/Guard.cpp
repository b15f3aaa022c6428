#include "games/prison/Guard.h"

#include "games/prison/Colours.h"
#include "games/prison/Events.h"

namespace cellblock::prison {
namespace {

/// By Guard::State.
constexpr std::array<AgentState, 4> agentStates{{{Phrase::tr("Patrol"), colours::green},
                                                 {Phrase::tr("Suspicious"), colours::yellow},
                                                 {Phrase::tr("Chase"), colours::red},
                                                 {Phrase::tr("Return"), colours::blue}}};

} // namespace

Guard::Guard(const Roster& roster, const Duty& duty)
    : m_roster(&roster), m_duty(&duty), m_pose(duty.schedule.poseAt(0)) {}

void Guard::step(const Player* player, GameEvents& events) {
    act();
    if (player != nullptr) {
        look(*player);
        decide(events);
    }
}

bool Guard::catches(const Player& player) const {
    return isAlarmed() && m_glance.noticed && areTouching(m_pose.position, player.pose().position);
}

void Guard::act() {
    switch (m_state) {
    case State::Patrol:
        m_pose = m_duty->schedule.poseAt(++m_scheduleTick);
        break;
    case State::Suspicious:
        walkTo(m_pose.position, angleOf(m_lastSeen - m_pose.position));
        break;
    case State::Chase:
        chase();
        break;
    case State::Return:
        goBack();
        break;
    }
}

void Guard::chase() {
    if (m_goal != m_lastSeen.cell()) {
        headFor(m_lastSeen.cell());
    }
    const Vec next = m_walker.advance(m_pose.position, m_duty->chasePerTick);
    if (m_glance.noticed) {
        walkTo(next, angleOf(m_lastSeen - next));
    } else if (next != m_pose.position) {
        walkTo(next, angleOf(next - m_pose.position));
    } else {
        walkTo(next, m_pose.heading + m_duty->turnPerTick / 2);
    }
}

void Guard::goBack() {
    const Pose post = m_duty->schedule.poseAt(m_scheduleTick);
    const Vec next = m_walker.hasArrived() ? approach(m_pose.position, post.position, m_duty->walkPerTick)
                                           : m_walker.advance(m_pose.position, m_duty->walkPerTick);
    walkTo(next, next == m_pose.position ? post.heading : angleOf(next - m_pose.position));
    if (m_pose.position == post.position && m_pose.heading == post.heading) {
        m_state = State::Patrol;
    }
}

void Guard::walkTo(Vec position, Angle heading) {
    m_pose = {position, turnTowards(m_pose.heading, heading, m_duty->turnPerTick), position != m_pose.position};
}

void Guard::look(const Player& player) {
    const bool hiding = player.isHiding();
    m_glance =
        hiding && !m_watchedHiding ? Glance() : m_duty->eyes.look(m_roster->seeThrough, m_pose, player.pose().position);
    if (!hiding) {
        m_watchedHiding = m_glance.noticed;
    }
    if (m_glance.noticed) {
        m_lastSeen = player.pose().position;
    }
    m_alert = std::clamp(m_alert + (m_glance.noticed ? m_duty->risePerTick : -m_duty->fallPerTick), 0, fullAlert);
}

void Guard::decide(GameEvents& events) {
    if (isAlarmed() && m_state != State::Chase) {
        m_state = State::Chase;
        m_walker = {};
        headFor(m_lastSeen.cell());
        events.push_back({&event::spotted, m_pose.position.point(), colours::red});
    } else if (m_alert > 0 && m_state != State::Chase) {
        m_state = State::Suspicious;
    } else if (m_alert == 0 && (m_state == State::Suspicious || m_state == State::Chase)) {
        m_state = State::Return;
        m_watchedHiding = false;
        m_walker = {};
        const Vec post = m_duty->schedule.poseAt(m_scheduleTick).position;
        m_goal = post.cell();
        if (post != m_pose.position) {
            headFor(m_goal);
        }
    }
}

void Guard::headFor(Cell goal) {
    m_goal = goal;
    m_walker.headFor(m_roster->paths, m_pose.position, goal);
}

const Trip* Guard::trip() const {
    if (m_state != State::Patrol) {
        return m_state == State::Suspicious ? nullptr : m_walker.trip();
    }
    const auto errand = m_duty->schedule.errandAt(m_scheduleTick);
    return errand ? errand->trip : nullptr;
}

AgentStatus Guard::status() const {
    AgentStatus status{m_duty->id, &agentStates[static_cast<int>(m_state)], 100 * alert(), m_pose.position.point()};
    if (m_state != State::Patrol) {
        status.target = m_state == State::Return ? m_goal : m_lastSeen.cell();
    } else if (const auto errand = m_duty->schedule.errandAt(m_scheduleTick)) {
        status.target = errand->goal;
    }
    return status;
}

void Guard::hash(Hasher& hasher) const {
    hasher << m_state << m_pose.position << m_pose.heading << m_scheduleTick << m_alert << m_glance.noticed
           << m_lastSeen << m_watchedHiding << m_goal << m_walker;
}

} // namespace cellblock::prison
