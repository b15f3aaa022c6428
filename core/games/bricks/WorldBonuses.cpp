#include "games/bricks/Events.h"
#include "games/bricks/World.h"

namespace cellblock::bricks {
namespace {

constexpr Fixed shotSpeed = cellHeight / 2;
constexpr Ticks reloadTime = ticksPerSecond / 4;
constexpr Ticks longestEffect = 120 * ticksPerSecond;

/// Effects that end each other.
constexpr std::array<std::pair<Bonus, Bonus>, 2> opposites{{{Bonus::Slow, Bonus::Fast}, {Bonus::Magnet, Bonus::Jinx}}};

} // namespace

void World::moveDrops(GameEvents& events) {
    if (m_drops.empty()) {
        return;
    }
    const bool pulls = has(Bonus::Magnet) || has(Bonus::Jinx);
    const Worth pulled = has(Bonus::Magnet) ? Worth::Good : Worth::Bad;
    std::vector<Bonus> caught;
    for (Drop& drop : m_drops) {
        drop.place.y += Drop::speed;
        if (pulls && kindOf(drop.bonus).worth == pulled) {
            drop.place.x += std::clamp(m_paddle.centre.x - drop.place.x, -Drop::speed, Drop::speed);
        }
    }
    std::erase_if(m_drops, [&](const Drop& drop) {
        const bool touches = drop.box().overlaps(m_paddle) && hasPaddle();
        if (touches) {
            caught.push_back(drop.bonus);
        }
        return touches || drop.place.y > m_field.height;
    });
    for (const Bonus bonus : caught) {
        collect(bonus, events);
    }
}

void World::moveShots(const Input& input, GameEvents& events) {
    if (has(Bonus::Gun) && input.has(Button::Action) && m_now >= m_loadedAt) {
        m_loadedAt = m_now + reloadTime;
        m_shots.push_back({m_paddle.centre.x, m_field.paddleTop()});
        events.push_back({&event::fired, shown(m_shots.back())});
    }
    for (auto shot = m_shots.begin(); shot != m_shots.end();) {
        shot->y -= shotSpeed;
        const Cell cell = cellAt(*shot);
        if (cell.y < 0 || m_board.material(cell) != Material::Air) {
            strike(cell, events);
            shot = m_shots.erase(shot);
        } else {
            ++shot;
        }
    }
}

void World::collect(Bonus bonus, GameEvents& events) {
    while (bonus == Bonus::Random) {
        bonus = static_cast<Bonus>(m_random.below(bonusCount));
    }
    events.push_back(collectedEvent(bonus, shown(m_paddle.centre)));
    // The gap that is left holds the points of every brick of the largest level.
    m_counts.score = std::min(m_counts.score + kindOf(bonus).points, std::max(m_counts.score, 100'000'000));
    switch (bonus) {
    case Bonus::Wider:
    case Bonus::Narrower:
        placePaddle(m_paddle.centre.x, m_paddle.half.x + (bonus == Bonus::Wider ? cellWidth : -cellWidth) / 4);
        break;
    case Bonus::Life:
        m_lives = std::min(m_lives + 1, mostLives);
        break;
    case Bonus::Ball:
        addBall();
        break;
    case Bonus::Joker:
        playJoker(events);
        break;
    case Bonus::Cancel:
        m_endsAt = {};
        break;
    case Bonus::Time:
        for (Ticks& end : m_endsAt) {
            end = end > m_now ? std::min(end + 7 * ticksPerSecond, m_now + longestEffect) : end;
        }
        break;
    default:
        startEffect(bonus);
    }
}

void World::startEffect(Bonus effect) {
    m_endsAt[static_cast<int>(effect)] =
        m_now + std::min(timeLeft(effect) + kindOf(effect).seconds * ticksPerSecond, longestEffect);
    for (const auto& [one, other] : opposites) {
        if (effect == one || effect == other) {
            m_endsAt[static_cast<int>(effect == one ? other : one)] = 0;
        }
    }
}

void World::playJoker(GameEvents& events) {
    for (const Drop& drop : std::exchange(m_drops, {})) {
        if (kindOf(drop.bonus).worth == Worth::Good) {
            collect(drop.bonus, events);
        }
    }
}

} // namespace cellblock::bricks
