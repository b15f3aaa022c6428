#include "games/prison/guards/Guard.h"

#include "games/prison/Events.h"

namespace cellblock::prison {
namespace {

/// How long a suspicious guard stares before it goes to look.
constexpr Ticks stareTicks = 45;
constexpr Ticks lookAboutTicks = 2 * ticksPerSecond;
constexpr Ticks searchPauseTicks = ticksPerSecond / 2;

/// Longer than the time between calls, so that a chase lasts while anyone near has the player in sight.
constexpr Ticks trailColdTicks = Lookout::ticksPerCall * 3 / 2;

} // namespace

Guard::Guard(const Roster& roster, const Duty& duty)
    : m_roster(&roster), m_duty(&duty), m_pose(duty.schedule.poseAt(0)) {}

void Guard::step(Ticks now, const Player* player, const Noises& noises, std::vector<Call>& calls) {
    m_now = now;
    act();
    if (player == nullptr) {
        return;
    }
    m_lookout.look(*m_duty, m_roster->seeThrough, m_pose, *player);
    listen(noises);
    if (m_lookout.notices()) {
        see(player->pose().position);
        m_lookout.callOut({m_duty->id, m_pose.position, m_duty->callRadius, m_lead.place, &event::spotted}, calls);
    } else {
        moveOn();
    }
}

bool Guard::catches(const Player& player) const {
    return m_lookout.isSure() && areTouching(m_pose.position, player.pose().position);
}

void Guard::act() {
    switch (m_state) {
    case State::Patrol:
        ++m_scheduleTick;
        m_pose = post();
        break;
    case State::Suspicious:
        ++m_stoodFor;
        walkTo(m_pose.position, angleOf(m_lead.place - m_pose.position));
        break;
    case State::Investigate:
        follow(m_duty->walkPerTick);
        break;
    case State::Chase:
        follow(m_duty->chasePerTick);
        break;
    case State::Search:
        follow((m_duty->walkPerTick + m_duty->chasePerTick) / 2);
        break;
    case State::Return:
        goBack();
        break;
    }
}

void Guard::follow(Fixed pace) {
    m_stoodFor = hasArrived() ? m_stoodFor + 1 : 0;
    const Vec next = m_walker.advance(m_pose.position, pace);
    if (m_lookout.notices()) {
        walkTo(next, angleOf(m_lead.place - next));
    } else if (next != m_pose.position) {
        walkTo(next, angleOf(next - m_pose.position));
    } else {
        walkTo(next, m_pose.heading + m_duty->turnPerTick / 2);
    }
}

void Guard::goBack() {
    const Pose home = post();
    const Vec next = hasArrived() ? approach(m_pose.position, home.position, m_duty->walkPerTick)
                                  : m_walker.advance(m_pose.position, m_duty->walkPerTick);
    walkTo(next, next == m_pose.position ? home.heading : angleOf(next - m_pose.position));
    if (m_pose.position == home.position && m_pose.heading == home.heading) {
        become(State::Patrol, {Cause::BackOnPatrol, m_goal});
    }
}

void Guard::walkTo(Vec position, Angle heading) {
    m_pose = {position, turnTowards(m_pose.heading, heading, m_duty->turnPerTick), position != m_pose.position};
}

void Guard::see(Vec player) {
    const bool hunts = m_lookout.isSure() || m_state == State::Chase || m_state == State::Search;
    learn({hunts ? Cause::Recognised : Cause::Glimpsed, player.cell()}, player);
    become(hunts ? State::Chase : State::Suspicious, m_lead.reason);
    m_stoodFor = 0;
}

void Guard::listen(const Noises& noises) {
    for (const Noise& noise : noises.all()) {
        if (noise.serial > m_lastNoise && m_duty->hearing > 0 &&
            noise.isHeardAt(m_pose.position.cell(), m_duty->hearing)) {
            m_lastNoise = noise.serial;
            hear(noise);
        }
    }
}

void Guard::hear(const Noise& noise) {
    const Reason reason{noise.sound == Sound::Stone ? Cause::HeardStone : Cause::HeardRunning, noise.source};
    m_lastHeard = {reason, centreOf(noise.source), m_now};
    // It trusts its eyes over its ears, and no stone turns it from a chase.
    if (m_lookout.notices() || (m_state == State::Chase && noise.sound == Sound::Stone)) {
        return;
    }
    learn(reason, m_lastHeard->place);
    m_curious = true;
    if (!isOnTheTrail()) {
        become(State::Suspicious, reason);
    } else if (m_state == State::Search) {
        become(State::Investigate, reason);
    }
}

void Guard::answer(const Call& call) {
    if (call.caller == m_duty->id || call.radius == 0 || !isWithin(call.from, m_pose.position, call.radius)) {
        return;
    }
    learn({Cause::Called, call.player.cell(), call.caller}, call.player);
    become(State::Chase, m_lead.reason);
}

void Guard::moveOn() {
    const Cell place = m_lead.place.cell();
    if (m_state == State::Suspicious) {
        moveOnFromSuspicion();
    } else if (m_state == State::Investigate && hasArrived() && !m_lead.isNoise()) {
        become(State::Search, {Cause::FoundNothing, place});
    } else if (m_state == State::Investigate && m_stoodFor >= lookAboutTicks) {
        become(State::Return, {Cause::FoundNothing, place});
    } else if (m_state == State::Chase && hasArrived() && m_now - m_lead.tick >= trailColdTicks) {
        become(State::Search, {Cause::LostTrack, place});
    } else if (m_state == State::Search && m_now - m_stateBegan >= m_duty->searchTime) {
        become(State::Return, {Cause::GaveUp, place});
    } else if (m_state == State::Search && m_stoodFor >= searchPauseTicks) {
        m_needsPlan = true;
    }
}

void Guard::moveOnFromSuspicion() {
    if (m_lookout.isCalm() && !m_curious) {
        become(State::Return, {Cause::CalmedDown, m_lead.place.cell()});
    } else if (m_stoodFor >= stareTicks) {
        m_curious = true;
        become(State::Investigate, {Cause::Curious, m_lead.place.cell()});
    }
}

void Guard::become(State state, const Reason& reason) {
    if (state == m_state) {
        return;
    }
    m_journal.add({m_now, {describe(m_state), describe(state)}, reason});
    m_state = state;
    m_stateBegan = m_now;
    m_stoodFor = 0;
    m_walker = {};
    m_goal = m_lead.place.cell();
    m_needsPlan = state != State::Patrol && state != State::Suspicious;
    if (state == State::Return) {
        m_lookout.standDown();
        m_curious = false;
        m_goal = post().position.cell();
        m_needsPlan = post().position != m_pose.position;
    }
}

void Guard::learn(const Reason& reason, Vec place) {
    m_lead = {reason, place, m_now};
    if (m_state == State::Chase || m_state == State::Investigate) {
        m_needsPlan |= m_goal != place.cell();
        m_goal = place.cell();
    }
}

void Guard::plan(std::optional<Cell> likelyPlace) {
    m_needsPlan = false;
    m_stoodFor = 0;
    m_goal = likelyPlace.value_or(m_goal);
    m_walker.headFor(m_roster->paths, m_pose.position, m_goal);
}

const Trip* Guard::trip() const {
    if (m_state != State::Patrol) {
        return m_walker.trip();
    }
    const auto errand = m_duty->schedule.errandAt(m_scheduleTick);
    return errand ? errand->trip : nullptr;
}

AgentStatus Guard::status() const {
    AgentStatus status{m_duty->id, describe(m_state), 100 * m_lookout.alert(), m_pose.position.point()};
    if (m_state != State::Patrol) {
        status.target = m_state == State::Suspicious ? m_lead.place.cell() : m_goal;
    } else if (const auto errand = m_duty->schedule.errandAt(m_scheduleTick)) {
        status.target = errand->goal;
    }
    return status;
}

void Guard::hash(Hasher& hasher) const {
    hasher << m_state << m_stateBegan << m_stoodFor << m_pose.position << m_pose.heading << m_scheduleTick << m_lookout
           << m_lead.reason.cause << m_lead.place << m_lead.tick << m_lastNoise << m_curious << m_goal << m_needsPlan
           << m_walker;
}

} // namespace cellblock::prison
