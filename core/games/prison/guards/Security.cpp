#include "games/prison/guards/Security.h"

namespace cellblock::prison {
namespace {

/// Bounds the cost of a tick however many guards hunt. The others keep to their old paths until their turn.
constexpr int plansPerTick = 8;

} // namespace

Security::Security(const Roster& roster) : m_searches(roster) {
    m_guards.reserve(roster.duties.size());
    for (const Duty& duty : roster.duties) {
        m_guards.emplace_back(roster, duty);
    }
    for (int index = 0; index < std::ssize(roster.cameras); ++index) {
        m_cameras.emplace_back(roster, index);
    }
}

Security::Findings Security::step(Ticks now, const Player* player, const Noises& noises) {
    std::vector<Call> calls;
    for (Guard& guard : m_guards) {
        guard.step(now, player, noises, calls);
    }
    for (Camera& camera : m_cameras) {
        camera.step(now, player, calls);
    }
    if (player == nullptr) {
        return {};
    }
    const EventKind* alarm = nullptr;
    for (const Call& call : calls) {
        alarm = alarm != nullptr ? alarm : call.alarm;
        for (Guard& guard : m_guards) {
            guard.answer(call);
        }
    }
    m_searches.step(now, m_guards);
    grantPlans();
    Findings findings = assess(*player);
    findings.alarm = alarm;
    return findings;
}

Security::Findings Security::assess(const Player& player) {
    Findings findings;
    bool cares = false;
    for (const Guard& guard : m_guards) {
        findings.seen |= guard.glance().noticed;
        findings.caught |= guard.catches(player);
        cares |= guard.isOnTheTrail();
    }
    for (const Camera& camera : m_cameras) {
        findings.seen |= camera.lookout().notices();
        cares |= !camera.lookout().isCalm();
    }
    if (findings.seen) {
        m_lastSighting = player.pose().position;
    } else if (!cares) {
        m_lastSighting.reset();
    }
    return findings;
}

void Security::grantPlans() {
    int granted = 0;
    for (std::size_t asked = 0; asked < m_guards.size() && granted < plansPerTick; ++asked) {
        Guard& guard = m_guards[m_nextToPlan];
        if (guard.needsPlan()) {
            guard.plan(m_searches.assign(m_nextToPlan, guard.pose().position.cell()));
            ++granted;
        }
        m_nextToPlan = m_nextToPlan + 1 == m_guards.size() ? 0 : m_nextToPlan + 1;
    }
}

void Security::hash(Hasher& hasher) const {
    for (const Guard& guard : m_guards) {
        guard.hash(hasher);
    }
    for (const Camera& camera : m_cameras) {
        camera.hash(hasher);
    }
    m_searches.hash(hasher);
    hasher << m_nextToPlan;
}

} // namespace cellblock::prison
