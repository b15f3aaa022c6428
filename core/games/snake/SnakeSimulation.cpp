#include "games/snake/SnakeSimulation.h"

#include "games/snake/Parts.h"
#include "games/snake/Picture.h"

#include <algorithm>

namespace cellblock::snake {

SnakeSimulation::SnakeSimulation(const Level& level, const StartOptions& options)
    : m_board(std::make_shared<Board>(level)), m_free(m_board->floor), m_random(options.seed) {
    const Result<Cell> start = placement.startCell(level, options.at);
    if (options.withoutPlayer || !start) {
        return;
    }
    if (const Entity* player = level.entities.first(playerType)) {
        m_heading = headingOf(*player);
    }
    enter(*start);
    m_lastTail = *start;
    if (length() < m_board->goal) {
        m_apple = chooseFreeCell();
    }
}

int SnakeSimulation::score() const {
    return pointsPerApple * std::max(0, length() - 1);
}

void SnakeSimulation::draw(Frame& frame, const Viewport& viewport) const {
    drawGame(*this, frame, viewport);
}

QPointF SnakeSimulation::focus() const {
    return m_body.empty() ? QRectF(m_board->tiles.rect()).center() : m_body.back().centre();
}

std::vector<HudItem> SnakeSimulation::hud() const {
    return {{Phrase::tr("Score"), {"snake/apple"}, score()},
            {Phrase::tr("Length"), {"snake/head"}, length(), m_board->goal}};
}

std::vector<Statistic> SnakeSimulation::statistics() const {
    return {{"steps", m_steps},
            {"apples", score() / pointsPerApple},
            {"length", length()},
            {"movesPerApple", m_movesPerApple}};
}

double SnakeSimulation::glide() const {
    const bool moving = m_started && outcome() == Outcome::Unfinished;
    return moving ? std::min(1.0, static_cast<double>(m_progress + m_board->speed) / wholeMove) : 1;
}

void SnakeSimulation::advance(const Input& input, GameEvents& events) {
    if (m_body.empty()) {
        return;
    }
    queueTurns(input);
    if (m_started) {
        m_progress += m_board->speed;
    } else if (!m_turns.empty()) {
        m_started = true;
        m_progress = wholeMove;
    }
    if (m_progress >= wholeMove && m_apple) {
        m_progress -= wholeMove;
        move(events);
    }
    if (!m_apple) {
        events.push_back({&event::grown, focus()});
        finish(Outcome::Won);
    }
}

void SnakeSimulation::hashState(Hasher& hasher) const {
    hasher << m_trail << length() << m_heading << m_random << m_held.buttons << m_started << m_progress << m_lastMeal;
    for (const Cell turn : m_turns) {
        hasher << turn;
    }
}

void SnakeSimulation::queueTurns(const Input& input) {
    Input pressed{static_cast<std::uint8_t>(input.buttons & ~m_held.buttons)};
    m_held = input;
    // Of two keys that come in one tick, one may only be a turn after the other.
    for (int pass = 0; pass < 2 && pressed.buttons != 0; ++pass) {
        for (const Cell heading : sideSteps) {
            const Cell last = m_turns.empty() ? m_heading : m_turns.back();
            const bool starts = !m_started && m_turns.empty();
            if (pressed.has(buttonOf(heading)) && heading + last != Cell{} && (heading != last || starts) &&
                std::ssize(m_turns) < mostQueuedTurns) {
                m_turns.push_back(heading);
                pressed.buttons ^= static_cast<std::uint8_t>(buttonOf(heading));
            }
        }
    }
}

void SnakeSimulation::move(GameEvents& events) {
    if (!m_turns.empty()) {
        m_heading = m_turns.front();
        m_turns.erase(m_turns.begin());
    }
    const Cell next = m_body.back() + m_heading;
    if (const EventKind* crash = crashAt(next)) {
        events.push_back({crash, focus()});
        finish(Outcome::Lost);
        return;
    }
    ++m_steps;
    m_lastTail = m_body.front();
    if (next != m_apple) {
        m_free.set(m_lastTail);
        m_body.pop_front();
        enter(next);
        return;
    }
    enter(next);
    events.push_back({&event::ate, next.centre(), 0xffff6a55});
    m_movesPerApple = hunger();
    m_lastMeal = m_steps;
    m_apple = length() < m_board->goal ? std::optional(chooseFreeCell()) : std::nullopt;
}

const EventKind* SnakeSimulation::crashAt(Cell cell) const {
    if (m_free.test(cell) || (cell == m_body.front() && !m_board->solidTail)) {
        return nullptr;
    }
    if (!cell.isInside(m_free.size())) {
        return &event::hitEdge;
    }
    return m_board->floor.test(cell) ? &event::bitItself : &event::hitWall;
}

void SnakeSimulation::enter(Cell cell) {
    m_body.push_back(cell);
    m_free.set(cell, false);
    m_trail = trailAfter(m_trail, cell);
}

Cell SnakeSimulation::chooseFreeCell() {
    return nthCell(m_free, m_random.below(m_board->floorCells - length()));
}

} // namespace cellblock::snake
