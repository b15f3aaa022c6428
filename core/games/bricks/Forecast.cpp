#include "games/bricks/Forecast.h"

#include "games/bricks/Events.h"

namespace cellblock::bricks {
namespace {

std::optional<Forecast::Landing> nextTickLanding(const World& world) {
    for (int index = 0; index < std::ssize(world.balls()); ++index) {
        const Ball& ball = world.balls()[index];
        const Fixed gap = world.field().paddleTop() - ballRadius - ball.place.y;
        if (ball.heading.y > 0 && !ball.held && gap >= 0 &&
            gap < scaled(ball.heading.y, world.speedOf(ball), oneCell)) {
            const Fixed x = ball.place.x + scaled(ball.heading.x, gap, ball.heading.y);
            return Forecast::Landing{index, std::clamp(x, ballRadius, world.field().width - ballRadius), world.now()};
        }
    }
    return std::nullopt;
}

} // namespace

const Drop* wantedDrop(const World& world) {
    const auto rank = [](const Drop& drop) {
        return drop.place.y + (drop.bonus == Bonus::Energy ? 3 * cellHeight : 0);
    };
    const Drop* best = nullptr;
    for (const Drop& drop : world.drops()) {
        if (drop.place.y < world.paddle().centre.y + paddleHeight && (best == nullptr || rank(drop) > rank(*best)) &&
            kindOf(drop.bonus).worth != Worth::Bad && drop.bonus != Bonus::Cancel) {
            best = &drop;
        }
    }
    return best;
}

Forecast::Forecast(World world, Ticks horizon)
    : m_end(std::move(world)), m_start(m_end.now()), m_ballCount(m_end.balls().size()), m_work(copyWork(m_end)) {
    const int ballsLost = m_end.counts().ballsLost;
    GameEvents events;
    m_places.reserve(256);
    while (m_end.balls().size() == m_ballCount && m_end.counts().ballsLost == ballsLost) {
        for (const Ball& ball : m_end.balls()) {
            m_places.push_back(ball.place);
        }
        m_landing = nextTickLanding(m_end);
        if (m_landing || m_end.now() - m_start >= horizon || m_end.outcome() != Outcome::Unfinished) {
            break;
        }
        const Drop* drop = wantedDrop(m_end);
        events.clear();
        m_end.step(pointAt(m_end, drop != nullptr ? drop->place.x : m_end.paddle().centre.x), events);
        m_work += stepWork(m_end, events);
    }
}

bool Forecast::holds(const World& world) const {
    const std::size_t first = static_cast<std::size_t>(world.now() - m_start) * m_ballCount;
    return world.now() >= m_start && first < m_places.size() &&
           std::ranges::equal(world.balls(), std::span(m_places).subspan(first, m_ballCount), {}, &Ball::place);
}

std::vector<std::vector<QPointF>> Forecast::paths(Ticks tick) const {
    std::vector<std::vector<QPointF>> ways(m_ballCount);
    for (std::size_t index = std::max(0, tick - m_start) * m_ballCount; index < m_places.size(); ++index) {
        ways[index % m_ballCount].push_back(shown(m_places[index]));
    }
    return ways;
}

std::int64_t stepWork(const World& world, const GameEvents& events) {
    const auto costly = std::ranges::count_if(events, [](const GameEvent& happened) {
        return happened.kind != &event::sideHit && happened.kind != &event::launched;
    });
    const std::int64_t moves = world.balls().empty() ? 1 : 1 + world.speedOf(world.balls().front()) / halfCell;
    return moves * std::ssize(world.balls()) + std::ssize(world.drops()) / 4 + std::ssize(world.shots()) / 4 +
           costly * (4 + world.board().tiles().width() / 64);
}

std::int64_t copyWork(const World& world) {
    return 8 + world.board().tiles().height();
}

std::int64_t surveyWork(const World& world) {
    return world.board().tiles().width() * world.board().tiles().height() / 2;
}

} // namespace cellblock::bricks
