#include "sim/Timeline.h"

#include "games/Game.h"

#include <algorithm>

namespace cellblock {

Timeline::Timeline(Level level, Playthrough play)
    : m_level(std::move(level)), m_play(std::move(play)), m_now(m_level.game->start(m_level, m_play.start)) {
    keepKeyframe();
}

Timeline::Timeline(std::unique_ptr<Simulation> started, Level level, Playthrough play)
    : m_level(std::move(level)), m_play(std::move(play)), m_now(std::move(started)) {
    keepKeyframe();
}

Timeline::Timeline(Level level, Playthrough play, const Simulation& state)
    : Timeline(std::move(level), std::move(play)) {
    m_now = state.clone();
    m_resumedAt = m_reached = now();
    if (now() > 0) {
        m_keyframes.push_back(state.clone());
    }
}

GameEvents Timeline::advance(const FirstTime& firstTime) {
    GameEvents events;
    m_now->step(m_play.inputs.at(now()), events);
    if (m_now->outcome() != Outcome::Unfinished) {
        m_end = now();
    }
    if (now() > m_reached) {
        m_reached = now();
        keepKeyframe();
        if (firstTime) {
            firstTime(events);
        }
    }
    return events;
}

void Timeline::seek(Ticks tick, const FirstTime& firstTime) {
    tick = std::clamp(tick, 0, length());
    const Simulation& keyframe = **std::prev(keyframeAfter(tick));
    if (tick < now() || keyframe.ticks() > now()) {
        m_now = keyframe.clone();
    }
    while (now() < std::min(tick, length())) {
        advance(firstTime);
    }
}

void Timeline::truncate() {
    m_play.inputs.truncate(now());
    m_keyframes.erase(keyframeAfter(now()), m_keyframes.end());
    m_reached = now();
    if (m_end != now()) {
        m_end.reset();
    }
}

void Timeline::keepKeyframe() {
    constexpr std::size_t mostKeyframes = 512;
    if (now() % m_interval != 0) {
        return;
    }
    m_keyframes.push_back(m_now->clone());
    if (m_keyframes.size() > mostKeyframes) {
        m_interval *= 2;
        std::erase_if(m_keyframes, [this](const auto& keyframe) {
            return keyframe->ticks() % m_interval != 0 && keyframe->ticks() != m_resumedAt;
        });
    }
}

Timeline::Keyframes::const_iterator Timeline::keyframeAfter(Ticks tick) const {
    return std::ranges::upper_bound(m_keyframes, tick, {}, &Simulation::ticks);
}

} // namespace cellblock
