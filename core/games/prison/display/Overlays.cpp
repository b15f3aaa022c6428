#include "games/prison/display/Overlays.h"

#include "games/prison/display/Colours.h"
#include "games/prison/display/PathOverlay.h"
#include "games/prison/display/Picture.h"
#include "games/prison/display/Washes.h"

namespace cellblock::prison {
namespace {

/// In the order of `overlays()`.
enum OverlayIndex { VisionOverlay, RaysOverlay, PathsOverlay, BoxesOverlay, NoiseOverlay, SearchOverlay };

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

/// Draws the cones and rays of guards and cameras alike.
class SightShapes {
public:
    SightShapes(const PrisonSimulation& prison, const Viewport& viewport, Shapes& shapes)
        : m_prison(prison), m_viewport(viewport), m_shapes(shapes) {}

    void draw() {
        for (const Guard& guard : m_prison.guards()) {
            add(guard.duty().id, guard.duty().eyes, guard.pose(), guard.lookout());
        }
        for (const Camera& camera : m_prison.cameras()) {
            if (camera.state() != Camera::State::Off) {
                add(camera.mount().id, camera.mount().eyes, camera.pose(), camera.lookout());
            }
        }
        if (m_viewport.overlays[RaysOverlay] || m_viewport.inspected) {
            m_rays.moveInto(m_shapes);
        }
    }

private:
    void add(EntityId id, const Eyes& eyes, const Pose& pose, const Lookout& lookout) {
        const bool inspected = id == m_viewport.inspected;
        const bool bold =
            inspected || m_viewport.overlays[VisionOverlay] || (m_viewport.colourBlind && m_prison.player() != nullptr);
        const bool showCone = bold || m_prison.player() != nullptr;
        const bool showRays = m_viewport.overlays[RaysOverlay];
        if ((!showCone && !showRays) || !isNear(m_viewport.visible, pose.position.point(), toCells(eyes.range))) {
            return;
        }
        const Cone cone = eyes.cone(pose);
        const std::vector<Ray> fan = cone.fan(m_prison.roster().seeThrough);
        if (showCone) {
            const Rgba colour = alertColour(lookout, m_viewport);
            m_shapes.emplace_back(shape::Polygon{cone.outline(fan), withAlpha(colour, bold ? 56 : 34),
                                                 bold ? withAlpha(colour, inspected ? 255 : 150) : 0});
            addFill(eyes, pose, lookout);
        }
        if (showRays) {
            m_rays.addFan(fan);
        }
        if ((showRays || inspected) && lookout.glance().ray) {
            m_rays.addGlance(*lookout.glance().ray);
        }
    }

    /// The cone fills from the eye outwards as the alert rises.
    void addFill(const Eyes& eyes, const Pose& pose, const Lookout& lookout) {
        if (const Fixed filled = toFixed(toCells(eyes.range) * lookout.alert()); filled > 0) {
            const Cone cone = Eyes{filled, eyes.spread}.cone(pose);
            m_shapes.emplace_back(shape::Polygon{cone.outline(cone.fan(m_prison.roster().seeThrough)),
                                                 withAlpha(alertColour(lookout, m_viewport), 80)});
        }
    }

    const PrisonSimulation& m_prison;
    const Viewport& m_viewport;
    Shapes& m_shapes;
    RayShapes m_rays;
};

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
        {"vision", Phrase::tr("Vision cones"), Phrase::tr("What each guard and camera sees, coloured by its alert."),
         true},
        {"rays", Phrase::tr("Rays"), Phrase::tr("The rays cast for each cone and at the player, and where they stop.")},
        {"paths", Phrase::tr("A* paths"),
         Phrase::tr("The path that each guard walks, and the nodes searched to find it.")},
        {"boxes", Phrase::tr("Collision boxes"), Phrase::tr("Everyone's collision box and position.")},
        {"noise", Phrase::tr("Noise"),
         Phrase::tr("All the floor that each noise reaches, brighter where it is louder.")},
        {"search", Phrase::tr("Search map"),
         Phrase::tr("Where searching guards think the player may be, brighter where likelier.")}};
}

void drawOverlays(const PrisonSimulation& prison, Frame& frame, const Viewport& viewport) {
    if (viewport.overlays[SearchOverlay]) {
        drawSearchMaps(prison.security().searches(), frame.under, viewport.visible);
    }
    drawNoises(prison.noises(), viewport.overlays[NoiseOverlay], frame.under, viewport.visible);
    for (const Guard& guard : prison.guards()) {
        if (guard.duty().id == viewport.inspected) {
            drawEarshot(guard, prison.roster().seeThrough, frame.under);
        }
    }
    SightShapes(prison, viewport, frame.under).draw();
    if (viewport.overlays[PathsOverlay] || viewport.inspected) {
        drawPaths(prison, viewport.overlays[PathsOverlay], frame, viewport);
    }
    if (viewport.overlays[BoxesOverlay]) {
        drawBoxes(prison, frame.over, viewport.visible);
    }
}

} // namespace cellblock::prison
