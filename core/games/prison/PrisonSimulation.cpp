#include "games/prison/PrisonSimulation.h"

#include "games/prison/Colours.h"
#include "games/prison/Events.h"
#include "games/prison/Overlays.h"
#include "games/prison/Picture.h"

#include <map>

namespace cellblock::prison {
namespace {

constexpr int pointsPerItem = 100;
constexpr int pointsForEscape = 500;
constexpr int pointsForNeverSeen = 500;

RouteTrace traceOf(const Duty& duty) {
    const PatrolPlan& plan = duty.schedule.plan();
    RouteTrace trace{.id = duty.id, .lap = duty.schedule.lap()};
    for (const PatrolLeg& leg : duty.schedule.legs()) {
        if (!leg.trip) {
            trace.legs.push_back({leg.from, leg.to, {plan.cellOf(leg.from), plan.cellOf(leg.to)}, false});
        } else if (leg.from >= 0 || plan.start != plan.cellOf(0)) {
            trace.legs.push_back({leg.from, leg.to, leg.trip->corners});
        }
    }
    return trace;
}

} // namespace

PrisonSimulation::PrisonSimulation(const Level& level, const StartOptions& options)
    : m_layout(std::make_shared<const Layout>(level)), m_roster(std::make_shared<const Roster>(level, options.seed)) {
    if (const Result<Cell> start = startCell(level, options); start && !options.withoutPlayer) {
        m_player.emplace(*m_layout, *start);
    }
    m_guards.reserve(m_roster->duties.size());
    for (const Duty& duty : m_roster->duties) {
        m_guards.emplace_back(*m_roster, duty);
    }
}

std::unique_ptr<Simulation> PrisonSimulation::clone() const {
    return std::make_unique<PrisonSimulation>(*this);
}

void PrisonSimulation::advance(const Input& input, GameEvents& events) {
    if (m_player) {
        m_player->step(input, events);
        if (m_player->hasEscaped()) {
            finish(Outcome::Won);
            return;
        }
    }
    bool seen = false;
    bool caught = false;
    for (Guard& guard : m_guards) {
        guard.step(player(), events);
        seen |= guard.glance().noticed;
        caught |= m_player && guard.catches(*m_player);
    }
    m_seenTicks += int{seen};
    if (caught) {
        events.push_back({&event::caught, focus(), colours::red});
        finish(Outcome::Lost);
    }
}

void PrisonSimulation::hashState(Hasher& hasher) const {
    hasher << m_seenTicks;
    if (m_player) {
        m_player->hash(hasher);
    }
    for (const Guard& guard : m_guards) {
        guard.hash(hasher);
    }
}

int PrisonSimulation::score() const {
    const int forItems = m_player ? pointsPerItem * m_player->itemsHeld() : 0;
    if (outcome() != Outcome::Won) {
        return forItems;
    }
    return forItems + pointsForEscape + (m_seenTicks == 0 ? pointsForNeverSeen : 0);
}

void PrisonSimulation::draw(Frame& frame, const Viewport& viewport) const {
    drawPicture(*this, frame, viewport.visible);
    drawOverlays(*this, frame, viewport);
}

QPointF PrisonSimulation::focus() const {
    return m_player ? m_player->pose().position.point() : QRectF(m_layout->level.tiles().rect()).center();
}

std::vector<HudItem> PrisonSimulation::hud() const {
    std::map<std::pair<ItemKind, KeyColour>, HudItem> figures;
    for (const Item& item : m_layout->items) {
        const bool held = m_player && m_player->holds(item);
        // An optional item is a surprise: it is listed once it has been found.
        if (item.required || held) {
            const HudItem none{item.entity->type->label, item.sprite.art, 0, 0};
            HudItem& figure = figures.try_emplace({item.kind, item.colour}, none).first->second;
            figure.value += int{held};
            ++*figure.total;
        }
    }
    std::vector<HudItem> items;
    items.reserve(figures.size());
    for (const auto& [sort, figure] : figures) {
        items.push_back(figure);
    }
    return items;
}

std::vector<Statistic> PrisonSimulation::statistics() const {
    return {{"seenTicks", m_seenTicks}};
}

std::vector<AgentStatus> PrisonSimulation::agents() const {
    std::vector<AgentStatus> statuses(m_guards.size());
    std::ranges::transform(m_guards, statuses.begin(), &Guard::status);
    return statuses;
}

std::vector<RouteTrace> PrisonSimulation::routes() const {
    std::vector<RouteTrace> traces;
    for (const Duty& duty : m_roster->duties) {
        if (!duty.schedule.legs().empty()) {
            traces.push_back(traceOf(duty));
        }
    }
    return traces;
}

} // namespace cellblock::prison
