#include "games/prison/Overlays.h"

#include "games/prison/Colours.h"
#include "games/prison/Picture.h"

namespace cellblock::prison {
namespace {

/// In the order of `overlays()`.
enum OverlayIndex { VisionOverlay, RaysOverlay, PathsOverlay, BoxesOverlay };

/// Gathers the rays of all guards into a few shapes.
class RayShapes {
public:
    void addFan(const std::vector<Ray>& fan) {
        for (const Ray& ray : fan) {
            m_fans.lines.emplace_back(ray.from.point(), ray.end.point());
            addStop(ray);
        }
    }

    void addGlance(const Ray& ray) {
        m_glances.emplace_back(shape::Polyline{.points = {ray.from.point(), ray.end.point()},
                                               .colour = ray.blocker ? colours::steel : colours::red,
                                               .dashed = ray.blocker.has_value()});
        addStop(ray);
    }

    void moveInto(Shapes& shapes) {
        shapes.emplace_back(std::move(m_fans));
        std::ranges::move(m_glances, std::back_inserter(shapes));
        shapes.emplace_back(std::move(m_stops));
    }

private:
    void addStop(const Ray& ray) {
        if (ray.blocker) {
            m_stops.points.push_back(ray.end.point());
        }
    }

    shape::Lines m_fans{.colour = withAlpha(colours::yellow, 110)};
    shape::Dots m_stops{.colour = colours::orange};
    Shapes m_glances;
};

shape::Polygon coneShape(const Guard& guard, std::vector<QPointF> outline, bool bold) {
    const Rgba colour = alertColour(guard);
    const int alpha = (bold ? 56 : 34) + static_cast<int>(44 * guard.alert());
    return {std::move(outline), withAlpha(colour, alpha), bold ? withAlpha(colour, 150) : 0};
}

void drawSight(const PrisonSimulation& prison, Frame& frame, const Viewport& viewport) {
    const bool showCones = viewport.overlays[VisionOverlay] || prison.player() != nullptr;
    const bool showRays = viewport.overlays[RaysOverlay];
    if (!showCones && !showRays) {
        return;
    }
    RayShapes rays;
    for (const Guard& guard : prison.guards()) {
        const Eyes& eyes = guard.duty().eyes;
        if (!isNear(viewport.visible, guard.pose().position.point(), toCells(eyes.range))) {
            continue;
        }
        const Cone cone = eyes.cone(guard.pose());
        const std::vector<Ray> fan = cone.fan(prison.roster().seeThrough);
        if (showCones) {
            frame.under.emplace_back(coneShape(guard, cone.outline(fan), viewport.overlays[VisionOverlay]));
        }
        if (showRays) {
            rays.addFan(fan);
        }
        if (showRays && guard.glance().ray) {
            rays.addGlance(*guard.glance().ray);
        }
    }
    if (showRays) {
        rays.moveInto(frame.under);
    }
}

void drawPaths(const PrisonSimulation& prison, Shapes& shapes, const QRectF& visible) {
    shape::Lines tree{.colour = withAlpha(colours::blue, 150)};
    shape::Dots expanded{.colour = colours::blue, .sidePixels = 6};
    shape::Dots frontier{.colour = colours::steel, .sidePixels = 4};
    Shapes paths;
    for (const Guard& guard : prison.guards()) {
        const Trip* trip = guard.trip();
        if (trip == nullptr || !visible.intersects(trip->bounds)) {
            continue;
        }
        for (const SearchNode& node : trip->searched) {
            tree.lines.emplace_back(node.parent.centre(), node.cell.centre());
            (node.expanded ? expanded : frontier).points.push_back(node.cell.centre());
        }
        shape::Polyline path{std::vector<QPointF>(trip->corners.size()), guard.status().state->colour};
        std::ranges::transform(trip->corners, path.points.begin(), &Cell::centre);
        paths.emplace_back(std::move(path));
    }
    shapes.emplace_back(std::move(tree));
    std::ranges::move(paths, std::back_inserter(shapes));
    shapes.emplace_back(std::move(frontier));
    shapes.emplace_back(std::move(expanded));
}

void drawBoxes(const PrisonSimulation& prison, Shapes& shapes, const QRectF& visible) {
    const auto add = [&](Vec position, Rgba colour) {
        const QPointF place = position.point();
        if (isNear(visible, place, 2)) {
            shapes.emplace_back(shape::Box{.rect = bodyAt(position).rect(), .outline = colour});
            const QString text =
                QString::number(place.x(), 'f', 1) + QLatin1String(", ") + QString::number(place.y(), 'f', 1);
            shapes.emplace_back(shape::Label{place + QPointF(0, 0.75), text, colour});
        }
    };
    for (const Guard& guard : prison.guards()) {
        add(guard.pose().position, colours::blue);
    }
    if (prison.player() != nullptr) {
        add(prison.player()->pose().position, colours::orange);
    }
}

} // namespace

std::vector<Overlay> overlays() {
    return {
        {"vision", Phrase::tr("Vision cones"), Phrase::tr("What each guard sees, coloured by its alert."), true},
        {"rays", Phrase::tr("Rays"), Phrase::tr("The rays cast for each cone and at the player, and where they stop.")},
        {"paths", Phrase::tr("A* paths"),
         Phrase::tr("The path that each guard walks, and the nodes searched to find it.")},
        {"boxes", Phrase::tr("Collision boxes"), Phrase::tr("Everyone's collision box and position.")}};
}

void drawOverlays(const PrisonSimulation& prison, Frame& frame, const Viewport& viewport) {
    drawSight(prison, frame, viewport);
    if (viewport.overlays[PathsOverlay]) {
        drawPaths(prison, frame.under, viewport.visible);
    }
    if (viewport.overlays[BoxesOverlay]) {
        drawBoxes(prison, frame.over, viewport.visible);
    }
}

} // namespace cellblock::prison
