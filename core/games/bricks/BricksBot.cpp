#include "games/bricks/BricksBot.h"

#include "games/bricks/BricksSimulation.h"
#include "games/bricks/Picture.h"
#include "games/bricks/Reach.h"

namespace cellblock::bricks {
namespace {

constexpr Ticks horizon = 8 * ticksPerSecond;

/// How long before a landing it settles on its aim.
constexpr Ticks aimingTime = ticksPerSecond / 3;
constexpr Ticks servingTime = ticksPerSecond / 3;

Ticks ticksToPaddle(const World& world, const Drop& drop) {
    return std::max(0, world.field().paddleTop() - drop.box().half.y - drop.place.y) / Drop::speed;
}

/// The nearest place to `x` that is clear of the first bad bonus about to land there.
Fixed dodge(const World& world, Fixed x) {
    const Fixed half = world.paddle().half.x;
    for (const Drop& drop : world.drops()) {
        const Fixed clearance = half + drop.box().half.x + 4 * pointerStep;
        if (std::abs(drop.place.x - x) < clearance && ticksToPaddle(world, drop) < aimingTime &&
            kindOf(drop.bonus).worth == Worth::Bad) {
            const bool roomLeft = drop.place.x - clearance >= half;
            const bool roomRight = drop.place.x + clearance <= world.field().width - half;
            const bool left = roomLeft && (world.paddle().centre.x < drop.place.x || !roomRight);
            return drop.place.x + (left ? -clearance : clearance);
        }
    }
    return x;
}

} // namespace

BricksBot::BricksBot(const BotOptions& options, Luck luck)
    : m_skill(std::clamp(options.skill, 0, BotOptions::fullSkill)), m_luck(luck), m_random(options.seed, 1) {}

Input BricksBot::decide(const Simulation& simulation) {
    return decide(static_cast<const BricksSimulation&>(simulation).world());
}

Input BricksBot::decide(const World& world) {
    m_reactsAt = world.now() < m_now ? 0 : m_reactsAt;
    m_now = world.now();
    const bool serving = std::ranges::all_of(world.balls(), [](const Ball& ball) { return ball.held.has_value(); });
    if (m_aim && m_now == m_aim->landing.tick + 1) {
        m_reactsAt = m_now + (BotOptions::fullSkill - m_skill) / 5;
    }
    m_heldFor = serving ? m_heldFor + 1 : 0;
    if (serving) {
        m_forecast.reset();
        m_aim.reset();
        m_servePercent = m_heldFor == 1 ? m_random.between(0, 100) : m_servePercent;
    } else if (!m_forecast || !m_forecast->holds(world)) {
        foresee(world);
    }
    if (m_forecast && !m_aim && m_forecast->landing() && m_forecast->landing()->tick - m_now <= aimingTime) {
        // Afresh, for the sake of bonuses that have not changed the ball's way so far.
        foresee(world);
        aim();
    }
    const Fixed from = world.paddle().centre.x;
    const Fixed reach = m_now < m_reactsAt ? 0 : reachPerTick(world);
    Input input = pointAt(world, from + std::clamp(goal(world) - from, -reach, reach));
    if (serving && m_heldFor < servingTime && !world.has(Bonus::Sticky)) {
        input.buttons = 0;
    }
    return input;
}

void BricksBot::foresee(const World& world) {
    World copy = world;
    if (m_luck == Luck::Unknown) {
        copy.reseed(m_random.next());
    }
    m_forecast.emplace(std::move(copy), horizon);
    m_work += m_forecast->work();
    const auto& landing = m_forecast->landing();
    if (m_aim && (!landing || landing->tick != m_aim->landing.tick || landing->x != m_aim->landing.x)) {
        m_aim.reset();
    }
}

void BricksBot::aim() {
    if (!m_forecast->landing()) {
        return;
    }
    const Forecast::Landing landing = *m_forecast->landing();
    World before = m_forecast->end();
    const bool crowded = before.balls().size() > 2;
    before.keepOnlyBall(landing.ball);
    int locked = 0;
    if ((before.has(Bonus::Energy) || before.has(Bonus::Explosive) || !before.drops().empty()) &&
        isQuickToSurvey(before)) {
        locked = lockedBricks(before).count;
        m_work += surveyWork(before);
    }

    // It looks harder when the usual tries hit nothing, and when there are walls to open.
    const int usual = 1 + m_skill / (crowded ? 50 : 16);
    const Fixed half = before.paddle().half.x;
    // With less skill it plays safe, near the middle.
    const Fixed span = scaled(half + ballRadius / 2, BotOptions::fullSkill + m_skill, 2 * BotOptions::fullSkill);
    const Fixed band = 2 * span / usual;
    std::int64_t best = -1;
    GameEvents events;
    for (int attempt = 0; attempt < usual * (best > 0 && locked == 0 ? 1 : 3); ++attempt) {
        const Fixed paddleX = landing.x - span + attempt % usual * band + m_random.below(band);
        World after = before;
        after.step(pointAt(after, paddleX), events);
        Forecast flight(std::move(after), horizon);
        m_work += flight.work();
        const std::int64_t gain = gainOf(before, flight.end(), locked);
        if (!m_aim || gain > best) {
            best = gain;
            m_aim = {landing, paddleX, std::move(flight)};
        }
    }

    // Small slips are common and large ones rare, and a shallow ball is harder to judge.
    const Fixed sideways = std::abs(before.balls().front().heading.x);
    const Fixed slip = scaled(half / 2 + sideways, BotOptions::fullSkill - m_skill, BotOptions::fullSkill);
    m_aim->paddleX += m_random.between(-slip, slip);
    m_aim->paddleX += m_random.between(-slip, slip);
}

/// Damage done for the time taken. Negative if the ball is lost.
std::int64_t BricksBot::gainOf(const World& before, const World& after, int locked) {
    const Counts& from = before.counts();
    const Counts& to = after.counts();
    if (to.ballsLost > from.ballsLost) {
        return -1;
    }
    std::int64_t gain = to.hits - from.hits + 2 * (to.bricks - from.bricks);
    if (locked > 0 && (to.walls > from.walls || before.has(Bonus::Explosive))) {
        gain += 20 * (to.walls - from.walls) + 400 * std::max(0, locked - lockedBricks(after).count);
        m_work += surveyWork(after);
    }
    return gain * horizon * 4 / (after.now() - before.now() + ticksPerSecond);
}

/// Where the paddle should be heading: for the ball when time is short, and else for a bonus.
Fixed BricksBot::goal(const World& world) const {
    if (!m_forecast) {
        return scaled(world.field().width, m_servePercent, 100);
    }
    const auto& landing = m_forecast->landing();
    const Fixed meeting = m_aim ? m_aim->paddleX : landing ? landing->x : world.balls().front().place.x;
    const Ticks spare = landing ? landing->tick - world.now() : horizon;
    const auto ticksFrom = [&](Fixed x) { return std::abs(meeting - x) / reachPerTick(world) + 1; };
    const Drop* drop = wantedDrop(world);
    if (drop != nullptr && ticksToPaddle(world, *drop) + ticksFrom(drop->place.x) < spare) {
        return ticksToPaddle(world, *drop) < aimingTime ? drop->place.x : dodge(world, drop->place.x);
    }
    return spare > ticksFrom(world.paddle().centre.x) + 3 ? dodge(world, meeting) : meeting;
}

/// Its hand crosses the field in 100 ticks with no skill, and in 14 with full skill.
Fixed BricksBot::reachPerTick(const World& world) const {
    return std::max(world.field().width, 14 * cellWidth) / 10'000 * (100 + 6 * m_skill);
}

void BricksBot::draw(Frame& frame, const Viewport& viewport) const {
    if (!viewport.overlays[PathOverlay] || !m_forecast) {
        return;
    }
    for (std::vector<QPointF>& path : m_forecast->paths(m_now + 1)) {
        frame.over.emplace_back(shape::Polyline{std::move(path), 0xd06fd8ff});
    }
    if (m_aim) {
        for (std::vector<QPointF>& path : m_aim->flight->paths(m_now + 1)) {
            frame.over.emplace_back(shape::Polyline{.points = std::move(path), .colour = 0xd0ffd75e, .dashed = true});
        }
    }
}

} // namespace cellblock::bricks
