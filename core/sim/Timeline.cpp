#include "sim/Timeline.h"

#include "games/Game.h"

namespace cellblock {

Timeline::Timeline(Level level, Playthrough play)
    : m_level(std::move(level)), m_play(std::move(play)), m_now(m_level.game->start(m_level, m_play.start)) {
    keepKeyframe();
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
    const Simulation& keyframe = *m_keyframes[std::min(tick, m_reached) / m_interval];
    if (tick < now() || keyframe.ticks() > now()) {
        m_now = keyframe.clone();
    }
    while (now() < std::min(tick, length())) {
        advance(firstTime);
    }
}

void Timeline::truncate() {
    m_play.inputs.truncate(now());
    m_keyframes.resize(now() / m_interval + 1);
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
        std::erase_if(m_keyframes, [this](const auto& keyframe) { return keyframe->ticks() % m_interval != 0; });
    }
}

} // namespace cellblock
