#include "document/EntityEdits.h"
#include "document/LiveAnalysis.h"
#include "grid/Line.h"
#include "tools/ToolBox.h"

namespace cellblock {
namespace {

/// What a click at some cell does.
struct Intent {
    enum Kind { Nothing, SelectOwner, MovePoint, InsertPoint } kind = Nothing;
    EntityId owner{};
    int index = 0;
};

/// The index that a new point takes in order to lie on the drawn leg through `cell`.
std::optional<int> indexOnLeg(const RouteTrace& trace, Cell cell, int points) {
    for (const RouteLeg& leg : trace.legs) {
        for (std::size_t corner = 1; corner < leg.corners.size() && leg.from >= 0 && leg.walkable; ++corner) {
            const std::vector<Cell> cells = lineCells(leg.corners[corner - 1], leg.corners[corner]);
            if (std::ranges::find(cells, cell) != cells.end()) {
                const bool closesLoop = std::abs(leg.from - leg.to) != 1;
                return std::min(closesLoop ? points : std::max(leg.from, leg.to), points);
            }
        }
    }
    return std::nullopt;
}

std::optional<int> pointAt(const Route& route, Cell cell) {
    const auto found = std::ranges::find(route, cell, &Waypoint::cell);
    return found == route.end() ? std::nullopt : std::optional(static_cast<int>(found - route.begin()));
}

Intent intentAt(const ToolContext& context, const Pointer& pointer) {
    const Level& level = context.level();
    const Entity* owner = context.document.selection().patroller(level);
    const bool appendOnly = owner != nullptr && pointer.modifiers.testFlag(Qt::ShiftModifier);
    const Route route = owner != nullptr ? owner->route() : Route();
    if (const std::optional<int> index = pointAt(route, pointer.cell); index && !appendOnly) {
        return {Intent::MovePoint, owner->id, *index};
    }
    for (const Entity& entity : level.entities) {
        const bool isHere = entity.cell == pointer.cell || (owner == nullptr && pointAt(entity.route(), pointer.cell));
        if (isHere && entity.type->route() != nullptr && !appendOnly) {
            return {Intent::SelectOwner, entity.id};
        }
    }
    if (owner == nullptr || !pointer.cell.isInside(level.size())) {
        return {};
    }
    const auto points = static_cast<int>(route.size());
    const RouteTrace* trace = appendOnly ? nullptr : context.document.analysis().preview().routeOf(owner->id);
    // A patrol begins where its owner stands, so the first click makes the second point.
    return {Intent::InsertPoint, owner->id,
            (trace != nullptr ? indexOnLeg(*trace, pointer.cell, points) : std::nullopt).value_or(std::max(points, 1))};
}

void putPoint(Entity& entity, const Intent& intent, Cell cell) {
    Route route = entity.route();
    if (intent.kind == Intent::InsertPoint) {
        if (route.isEmpty()) {
            route.append({entity.cell});
        }
        route.insert(intent.index, {cell});
    } else {
        if (intent.index == 0 && entity.cell == route.first().cell) {
            entity.cell = cell;
        }
        route[intent.index].cell = cell;
    }
    entity.setRoute(route);
}

Drag press(const ToolContext& context, const Pointer& pointer) {
    const Intent intent = intentAt(context, pointer);
    if (intent.kind == Intent::SelectOwner) {
        context.document.select(Selection::of(intent.owner));
    }
    if (intent.kind != Intent::MovePoint && intent.kind != Intent::InsertPoint) {
        return {};
    }
    context.document.setGestureText(intent.kind == Intent::MovePoint ? Text::tr("Move patrol point")
                                                                     : Text::tr("Add patrol point"));
    return {[context, intent](const Pointer& now) {
        context.document.redoGesture([&](Level& level) {
            changeEntity(level, intent.owner,
                         [&](Entity& entity) { putPoint(entity, intent, clamped(now.cell, level.size())); });
        });
        context.document.select(Selection::of(intent.owner, intent.index));
    }};
}

void hover(const ToolContext& context, const Pointer& pointer, Frame& frame) {
    hoverOutline(context, pointer, frame);
    if (const Intent intent = intentAt(context, pointer); intent.kind == Intent::InsertPoint) {
        frame.over.emplace_back(shape::Label{pointer.cell.centre(), QStringLiteral("+%1").arg(intent.index + 1)});
    }
}

void rightClick(const ToolContext& context, const Pointer& pointer) {
    if (const Intent intent = intentAt(context, {pointer.cell}); intent.kind == Intent::MovePoint) {
        context.document.select(Selection::of(intent.owner, intent.index));
        deleteSelection(context.document);
    }
}

} // namespace

const Tool tools::patrol{
    .key = "patrol",
    .label = Phrase::tr("Patrol"),
    .hint = Phrase::tr("Click who is to patrol, then the cells to visit. Drag a point to move it, click the line to "
                       "insert one, right-click to delete one. Shift always adds at the end."),
    .shortcut = "G",
    .press = press,
    .hover = hover,
    .rightClick = rightClick};

} // namespace cellblock
