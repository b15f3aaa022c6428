#pragma once

#include "games/prison/Player.h"
#include "games/prison/guards/Roster.h"

namespace cellblock::prison {

/// Word of where the player is, from a guard or camera that sees them and is alarmed.
struct Call {
    EntityId caller{};
    Vec from;
    Fixed radius = 0;
    Vec player;
    const EventKind* alarm = nullptr; ///< Null when it only repeats an alarm that is already raised.
};

/// What guards and cameras have in common: looking for the player, growing alert, and calling out.
class Lookout {
public:
    /// One who keeps the player in sight calls this often.
    static constexpr Ticks ticksPerCall = 30;

    /// `post` is a Duty or a CameraMount.
    template <class Post>
    void look(const Post& post, const BitGrid& seeThrough, const Pose& pose, const Player& player) {
        m_glance = isFooledBy(player) ? Glance() : post.eyes.look(seeThrough, pose, player.pose().position);
        if (!player.isHiding()) {
            m_watchedHiding = m_glance.noticed;
        }
        m_alert = std::clamp(m_alert + (m_glance.noticed ? post.risePerTick : -post.fallPerTick), 0, fullAlert);
        m_untilCall = std::max(m_untilCall - 1, 0);
    }

    /// Adds a call if it is sure of the player and has not just called. The first since `standDown` raises `alarm`.
    void callOut(Call call, std::vector<Call>& calls) {
        if (isSure() && (m_untilCall == 0 || !m_raisedAlarm)) {
            call.alarm = m_raisedAlarm ? nullptr : call.alarm;
            calls.push_back(call);
            m_raisedAlarm = true;
            m_untilCall = ticksPerCall;
        }
    }

    /// Ends its alarm, and forgets where it saw the player hide.
    void standDown() {
        m_raisedAlarm = false;
        m_watchedHiding = false;
    }

    /// Whether the player is in a hiding place that it did not watch them enter.
    bool isFooledBy(const Player& player) const { return !m_watchedHiding && player.isHiding(); }

    const Glance& glance() const { return m_glance; }
    bool notices() const { return m_glance.noticed; }

    /// Whether it notices the player with its alert above half.
    bool isSure() const { return notices() && m_alert > fullAlert / 2; }
    bool isCalm() const { return m_alert == 0; }

    /// From 0 to 1.
    double alert() const { return static_cast<double>(m_alert) / fullAlert; }

    void persist(Archive& archive);

    friend Hasher& operator<<(Hasher& hasher, const Lookout& lookout) {
        return hasher << lookout.m_alert << lookout.notices() << lookout.m_watchedHiding << lookout.m_raisedAlarm
                      << lookout.m_untilCall;
    }

private:
    Glance m_glance;
    Alert m_alert = 0;
    Ticks m_untilCall = 0;
    bool m_watchedHiding = false;
    bool m_raisedAlarm = false;
};

} // namespace cellblock::prison
