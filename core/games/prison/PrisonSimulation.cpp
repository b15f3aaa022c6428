#include "games/prison/PrisonSimulation.h"

#include "games/prison/Events.h"
#include "games/prison/Validators.h"
#include "games/prison/display/Colours.h"
#include "games/prison/display/Overlays.h"
#include "games/prison/display/Picture.h"
#include "games/prison/display/Reports.h"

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

/// As far as the keenest guard hears, so that what is drawn of a noise never promises too much safety.
Fixed noiseReach(const Level& level, const Roster& roster) {
    Fixed reach = toFixed(level.rules.get(property::hearing));
    for (const Duty& duty : roster.duties) {
        reach = std::max(reach, duty.hearing);
    }
    return reach;
}

} // namespace

PrisonSimulation::PrisonSimulation(const Level& level, const StartOptions& options)
    : m_layout(std::make_shared<const Layout>(level)),
      m_roster(std::make_shared<const Roster>(level, options.seed)),
      m_security(*m_roster),
      m_noises(m_roster->seeThrough, noiseReach(level, *m_roster)),
      m_stones(*m_layout, m_roster->seeThrough) {
    if (const Result<Cell> start = placement.startCell(level, options.at); start && !options.withoutPlayer) {
        m_player.emplace(*m_layout, *start);
    }
    // Otherwise the first long chase would stall the game while the tables are built.
    if (m_player && !guards().empty()) {
        m_roster->paths.prepare();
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
        const Pose& pose = m_player->pose();
        const bool running = pose.walking && input.has(Button::Run);
        m_noises.step(running ? std::optional(pose.position.cell()) : std::nullopt);
        if (constexpr Ticks stride = ticksPerSecond / 5; running && ticks() % stride == 0) {
            events.push_back({&event::footstep, focus()});
        }
        m_stones.step(input, pose, m_noises, events);
    }
    judge(m_security.step(ticks(), player(), m_noises), events);
}

void PrisonSimulation::judge(const Security::Findings& findings, GameEvents& events) {
    if (findings.seen && !m_seen) {
        events.push_back({&event::noticed, focus(), colours::yellow});
    }
    m_seen = findings.seen;
    m_seenTicks += int{m_seen};
    if (findings.alarm != nullptr) {
        events.push_back({findings.alarm, focus(), colours::red});
    }
    if (findings.caught || (findings.alarm != nullptr && m_layout->level.rules.get(property::alarmLoses))) {
        events.push_back({findings.caught ? &event::caught : &event::lockdown, focus(), colours::red});
        finish(Outcome::Lost);
    }
}

void PrisonSimulation::hashState(Hasher& hasher) const {
    hasher << m_seenTicks;
    if (m_player) {
        m_player->hash(hasher);
    }
    m_security.hash(hasher);
    m_noises.hash(hasher);
    m_stones.hash(hasher);
}

int PrisonSimulation::score() const {
    const int forItems = m_player ? pointsPerItem * m_player->itemsHeld() : 0;
    if (outcome() != Outcome::Won) {
        return forItems;
    }
    return forItems + pointsForEscape + (m_seenTicks == 0 ? pointsForNeverSeen : 0);
}

void PrisonSimulation::draw(Frame& frame, const Viewport& viewport) const {
    drawPicture(*this, frame, viewport);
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
    if (!m_layout->stones.empty()) {
        items.push_back({stoneType.label, stoneType.art, m_stones.held()});
    }
    return items;
}

std::vector<Statistic> PrisonSimulation::statistics() const {
    return {{"seenTicks", m_seenTicks}};
}

std::vector<AgentStatus> PrisonSimulation::agents() const {
    std::vector<AgentStatus> statuses(guards().size() + cameras().size());
    const auto next = std::ranges::transform(guards(), statuses.begin(), &Guard::status).out;
    std::ranges::transform(cameras(), next, &Camera::status);
    return statuses;
}

std::optional<AgentReport> PrisonSimulation::inspect(EntityId agent) const {
    for (const Guard& guard : guards()) {
        if (guard.duty().id == agent) {
            return reportOn(guard, *this);
        }
    }
    for (const Camera& camera : cameras()) {
        if (camera.mount().id == agent) {
            return reportOn(camera, *this);
        }
    }
    return std::nullopt;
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
