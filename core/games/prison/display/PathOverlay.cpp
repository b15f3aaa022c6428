#include "games/prison/display/PathOverlay.h"

#include "games/prison/display/Colours.h"
#include "grid/paths/Moves.h"

#include <cmath>

namespace cellblock::prison {
namespace {

/// A corner that the search stepped over gets the cost of the path so far, and the plain estimate of the rest.
std::optional<SearchNode> nodeAt(const Trip& trip, Cell cell) {
    if (const auto node = std::ranges::find(trip.searched, cell, &SearchNode::cell); node != trip.searched.end()) {
        return *node;
    }
    PathCost cost = 0;
    Cell previous = trip.corners.front();
    for (const Cell corner : trip.corners) {
        cost += paths::octileCost(corner - previous);
        if (corner == cell) {
            return SearchNode{cell, previous, cost, paths::octileCost(trip.corners.back() - cell)};
        }
        previous = corner;
    }
    return std::nullopt;
}

std::optional<SearchNode> nodeUnder(const Trip& trip, std::optional<QPointF> pointer) {
    if (!pointer || !QRectF(trip.bounds).contains(*pointer)) {
        return std::nullopt;
    }
    return nodeAt(trip, Cell::containing(*pointer));
}

shape::Label costLabel(const SearchNode& node) {
    const auto tiles = [](PathCost cost) { return QString::number(static_cast<double>(cost) / straightCost, 'f', 1); };
    return {node.cell.centre() - QPointF(0, 0.8),
            Text::tr("g %1  h %2  f %3").arg(tiles(node.g), tiles(node.h), tiles(node.g + node.h))};
}

} // namespace

void drawPaths(const PrisonSimulation& prison, bool everyone, Frame& frame, const Viewport& viewport) {
    shape::Lines tree{.colour = withAlpha(colours::blue, 150)};
    shape::Dots expanded{.colour = colours::blue, .sidePixels = 6};
    shape::Dots frontier{.colour = colours::steel, .sidePixels = 4};
    Shapes ways;
    std::optional<SearchNode> hovered;
    for (const Guard& guard : prison.guards()) {
        const bool inspected = guard.duty().id == viewport.inspected;
        const Trip* trip = everyone || inspected ? guard.trip() : nullptr;
        if (trip == nullptr || !viewport.visible.intersects(trip->bounds)) {
            continue;
        }
        for (const SearchNode& node : trip->searched) {
            tree.lines.emplace_back(node.parent.centre(), node.cell.centre());
            (node.expanded ? expanded : frontier).points.push_back(node.cell.centre());
        }
        shape::Polyline path{std::vector<QPointF>(trip->corners.size()), describe(guard.state())->colour};
        std::ranges::transform(trip->corners, path.points.begin(), &Cell::centre);
        ways.emplace_back(std::move(path));
        if (const std::optional<SearchNode> node = nodeUnder(*trip, viewport.hover); node && (inspected || !hovered)) {
            hovered = node;
        }
    }
    frame.under.emplace_back(std::move(tree));
    std::ranges::move(ways, std::back_inserter(frame.under));
    frame.under.emplace_back(std::move(frontier));
    frame.under.emplace_back(std::move(expanded));
    if (hovered) {
        frame.over.emplace_back(costLabel(*hovered));
    }
}

} // namespace cellblock::prison
