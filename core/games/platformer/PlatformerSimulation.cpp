#include "games/platformer/PlatformerSimulation.h"

#include "games/platformer/Picture.h"

namespace cellblock::platformer {

namespace event {
const EventKind jumped{"jump"};
const EventKind landed{"landed"};
const EventKind sprung{"spring", Effect::Ring};
const EventKind coin{"coin", Effect::Sparkle};
const EventKind checkpoint{"checkpoint", Effect::Ring, Phrase::tr("Checkpoint reached.")};
const EventKind hurt{"hurt", Effect::Burst, Phrase::tr("That was sharp."), {"platformer/hero", 6}};
const EventKind fell{"fell", Effect::Burst, Phrase::tr("You fell into a pit."), {"platformer/hero", 6}};
const EventKind finished{"finished", Effect::Confetti, Phrase::tr("You reached the exit!")};
} // namespace event

PlatformerSimulation::PlatformerSimulation(const Level& level, const StartOptions& options)
    : m_course(std::make_shared<Course>(level)) {
    m_state.taken.resize(m_course->items.size());
    if (const Result<Cell> start = placement.startCell(level, options.at); start && !options.withoutPlayer) {
        m_state.hero = Hero::in(*start);
    }
}

void PlatformerSimulation::advance(const Input& input, GameEvents& events) {
    if (!m_state.hero) {
        return;
    }
    Hero& hero = *m_state.hero;
    const bool wasFalling = !hero.grounded && hero.fall > 0;
    const Contact contact = hero.step(*m_course, input, ticks());
    if (input.horizontal() != 0) {
        m_state.facesLeft = input.horizontal() < 0;
    }
    if (contact.jumped) {
        events.push_back({&event::jumped, focus()});
    }
    if (wasFalling && hero.grounded) {
        events.push_back({&event::landed, focus()});
    }
    if (contact.spring != nullptr) {
        m_state.spring = contact.spring;
        m_state.sprungAt = ticks();
        events.push_back({&event::sprung, contact.spring->cell.centre()});
    }
    if (contact.died()) {
        ++m_state.deaths;
        events.push_back({contact.hurt ? &event::hurt : &event::fell, focus(), 0xffff5d5d});
        if (m_state.checkpoint != nullptr) {
            hero = Hero::in(m_state.checkpoint->cell);
        } else {
            finish(Outcome::Lost);
        }
        return;
    }
    forEachItemTouching(*m_course, contact.swept, [&](const Item& item) { collect(item, events); });
    if (contact.atExit) {
        events.push_back({&event::finished, focus()});
        finish(Outcome::Won);
    }
}

void PlatformerSimulation::collect(const Item& item, GameEvents& events) {
    const int index = m_course->indexOf(item);
    if (item.type == &coinType && !m_state.taken[index]) {
        m_state.taken[index] = true;
        m_state.takenHash ^= scramble(index + 1);
        ++m_state.coins;
        events.push_back({&event::coin, item.cell.centre(), 0xffffd24a});
    } else if (item.type == &checkpointType && m_state.checkpoint != &item &&
               item.cell == m_state.hero->centre.cell()) {
        // The player's centre decides, so that two flags side by side do not take turns.
        m_state.checkpoint = &item;
        events.push_back({&event::checkpoint, item.cell.centre(), 0xff6ee787});
    }
}

void PlatformerSimulation::hashState(Hasher& hasher) const {
    hasher << m_state.hero.value_or(Hero()) << m_state.takenHash << m_state.deaths
           << (m_state.checkpoint != nullptr ? m_course->indexOf(*m_state.checkpoint) : -1);
}

int PlatformerSimulation::score() const {
    constexpr int pointsPerCoin = 10;
    return pointsPerCoin * m_state.coins;
}

void PlatformerSimulation::draw(Frame& frame, const Viewport& viewport) const {
    drawGame(*this, frame, viewport);
}

QPointF PlatformerSimulation::focus() const {
    if (!m_state.hero) {
        return QRectF(m_course->level.tiles().rect()).center();
    }
    const QPointF place = m_state.hero->centre.point();
    return {place.x(), std::min(place.y(), m_course->level.size().height() - 0.5)};
}

std::vector<HudItem> PlatformerSimulation::hud() const {
    return {{Phrase::tr("Coins"), coinType.art, m_state.coins, m_course->coins},
            {Phrase::tr("Score"), {}, score()},
            {Phrase::tr("Deaths"), {}, m_state.deaths}};
}

std::vector<Statistic> PlatformerSimulation::statistics() const {
    return {{"coins", m_state.coins}, {"deaths", m_state.deaths}};
}

std::vector<RouteTrace> PlatformerSimulation::routes() const {
    std::vector<RouteTrace> traces;
    for (const Mover& mover : m_course->movers) {
        if (!mover.trace().legs.empty()) {
            traces.push_back(mover.trace());
        }
    }
    return traces;
}

} // namespace cellblock::platformer
