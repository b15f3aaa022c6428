#include "canvas/LevelDrawing.h"

#include "document/LiveAnalysis.h"

#include <QLocale>

namespace cellblock {
namespace {

constexpr Rgba selectedInk = 0xfff5a623;
constexpr Rgba routeInk = 0xb07cc4ff;
constexpr Rgba errorInk = 0xffff5560;
constexpr Rgba warningInk = 0xffffd83d;
constexpr Rgba darkInk = 0xff14161c;

bool isNear(const QRectF& visible, Cell cell) {
    return visible.adjusted(-1, -1, 1, 1).contains(cell.centre());
}

/// With more watchers and walkers in view, their cones and routes would bury the level, and cost several frames.
bool isCrowded(const Level& level, const QRectF& visible) {
    constexpr int mostAgents = 300;
    int agents = 0;
    return level.entities.size() > mostAgents && std::ranges::any_of(level.entities, [&](const Entity& entity) {
               const EntityType& type = *entity.type;
               return isNear(visible, entity.cell) &&
                      (type.route() != nullptr || type.withRole(Role::Radius) != nullptr) && ++agents > mostAgents;
           });
}

/// Labels the legs that cannot be walked. Where labels would overlap, the first speaks for all.
class BlockedLabels {
public:
    BlockedLabels(const QRectF& visible, double zoom) : m_visible(visible), m_cells(platePixels / zoom) {}

    void add(QPointF place, Frame& frame) {
        QRectF plate({}, m_cells);
        plate.moveCenter(place);
        if (m_visible.intersects(plate) &&
            std::ranges::none_of(m_plates, [&](const QRectF& other) { return other.intersects(plate); })) {
            m_plates.push_back(plate);
            frame.over.emplace_back(shape::Label{place, Text::tr("No way through"), darkInk, errorInk});
        }
    }

private:
    static constexpr QSizeF platePixels{130, 20};

    QRectF m_visible;
    QSizeF m_cells; ///< The room that one label needs.
    std::vector<QRectF> m_plates;
};

void drawLeg(const RouteLeg& leg, bool selected, const QRectF& visible, BlockedLabels& labels, Frame& frame) {
    QRect bounds;
    for (const Cell corner : leg.corners) {
        bounds |= corner.rect();
    }
    if (!visible.intersects(bounds)) {
        return;
    }
    shape::Polyline line{.colour = selected ? selectedInk : routeInk,
                         .widthPixels = selected ? 3.0 : 2.0,
                         .dashed = !leg.walkable || leg.from < 0,
                         .arrows = leg.walkable};
    std::ranges::transform(leg.corners, std::back_inserter(line.points), &Cell::centre);
    if (!leg.walkable) {
        line.colour = errorInk;
        labels.add(QRectF(bounds).center(), frame);
    }
    frame.under.emplace_back(std::move(line));
}

void drawPoints(const Entity& entity, const Selection& selection, const QRectF& visible, Frame& frame) {
    const bool selected = selection.contains(entity.id);
    const Route route = entity.route();
    for (int index = 0; index < route.size(); ++index) {
        const Waypoint& point = route[index];
        if (!isNear(visible, point.cell)) {
            continue;
        }
        const Rgba ink = selected ? selectedInk : withAlpha(routeInk, 230);
        for (const PropertySpec* spec : entity.type->route()->pointProperties) {
            if (spec->role == Role::Facing && point.properties.has(*spec)) {
                const QLineF look = QLineF::fromPolar(0.9, -std::get<double>(point.properties.value(*spec)))
                                        .translated(point.cell.centre());
                frame.over.emplace_back(shape::Polyline{{look.p1(), look.p2()}, 0xe0ffffff, 1.5, false, true});
            }
        }
        // The number steps aside for its owner.
        const QPointF place = point.cell.centre() + (point.cell == entity.cell ? QPointF(0.45, -0.45) : QPointF());
        const bool current = selected && selection.waypoint == index;
        frame.over.emplace_back(shape::Label{place, QString::number(index + 1), darkInk, current ? 0xffffffff : ink});
    }
}

} // namespace

void drawLevel(const Document& document, const Viewport& viewport, Frame& frame) {
    const Level& level = document.level();
    const LiveAnalysis& analysis = document.analysis();
    Frame running;
    if (analysis.session() != nullptr) {
        Viewport shown = document.objectsState().hidden ? Viewport{viewport.visible} : viewport;
        if (isCrowded(level, viewport.visible)) {
            shown.overlays = {};
        }
        analysis.session()->simulation().draw(running, shown);
    }
    frame = {running.backdrop, level.layers, analysis.heat(), {}, std::move(running.over)};
    std::ranges::copy(analysis.report().marks, std::back_inserter(frame.under));
    std::ranges::move(running.under, std::back_inserter(frame.under));

    for (int layer = 0; layer < frame.layers.size(); ++layer) {
        if (document.layerState(layer).hidden) {
            frame.layers[layer] = {};
        }
    }
    if (document.objectsState().hidden) {
        return;
    }

    // Once time has moved, what is edited stays faintly in its place, under what moves.
    const bool timeHasMoved = analysis.session() != nullptr && analysis.session()->simulation().ticks() > 0;
    for (const Entity& entity : level.entities) {
        if (isNear(viewport.visible, entity.cell)) {
            frame.sprites.push_back(entity.sprite(level));
            frame.sprites.back().opacity = timeHasMoved ? 0.45 : 1;
        }
    }
    if (timeHasMoved) {
        std::ranges::move(running.sprites, std::back_inserter(frame.sprites));
    }
}

void drawRoutes(const Document& document, const QRectF& visible, double zoom, Frame& frame) {
    if (document.objectsState().hidden) {
        return;
    }
    const Selection& selection = document.selection();
    const bool crowded = isCrowded(document.level(), visible);
    BlockedLabels labels(visible, zoom);
    for (const RouteTrace& trace : document.analysis().preview().routes) {
        const Entity* entity =
            crowded && selection.single() != trace.id ? nullptr : document.level().entities.find(trace.id);
        if (entity == nullptr) {
            continue;
        }
        for (const RouteLeg& leg : trace.legs) {
            drawLeg(leg, selection.contains(trace.id), visible, labels, frame);
        }
        drawPoints(*entity, selection, visible, frame);
        if (entity == selection.patroller(document.level()) && trace.lap && entity->route().size() > 1) {
            frame.over.emplace_back(shape::Label{entity->cell.centre() + QPointF(0, 0.95), lapText(trace)});
        }
    }
}

void drawMarks(const Document& document, const QRectF& visible, Frame& frame) {
    for (const Problem& problem : document.analysis().report().problems) {
        if (problem.place && isNear(visible, *problem.place)) {
            const Rgba ink = problem.severity == Severity::Error ? errorInk : warningInk;
            frame.under.emplace_back(shape::Box{problem.place->rect(), withAlpha(ink, 60), ink, 2});
        }
    }
    for (const EntityId id : document.selection().entities) {
        if (const Cell cell = document.level().entities.find(id)->cell; isNear(visible, cell)) {
            frame.under.emplace_back(shape::Box{cell.rect(), withAlpha(selectedInk, 50), selectedInk, 2});
        }
    }
}

void drawLinks(const Document& document, Cell cell, Frame& frame) {
    constexpr Rgba ink = 0xff6ef0e0;
    constexpr int mostDrawn = 100;
    const Entities& entities = document.level().entities;
    const Entity* from = document.objectsState().hidden ? nullptr : entities.topAt(cell);
    if (from == nullptr) {
        return;
    }
    int drawn = 0;
    for (const Entity& to : entities) {
        if ((from->leadsTo(to) || to.leadsTo(*from)) && ++drawn <= mostDrawn) {
            frame.over.emplace_back(shape::Polyline{{cell.centre(), to.cell.centre()}, ink, 2, true});
            frame.over.emplace_back(shape::Box{to.cell.rect(), 0, ink, 2});
        }
    }
}

void drawGrid(QSize size, const QRectF& visible, Frame& frame) {
    const QRect cells = visible.toAlignedRect() & QRect({}, size);
    shape::Lines grid{.colour = 0x28ffffff};
    for (int x = cells.left(); x <= cells.right() + 1; ++x) {
        grid.lines.emplace_back(x, cells.top(), x, cells.bottom() + 1);
    }
    for (int y = cells.top(); y <= cells.bottom() + 1; ++y) {
        grid.lines.emplace_back(cells.left(), y, cells.right() + 1, y);
    }
    frame.under.emplace(frame.under.begin(), std::move(grid));
}

void drawMirrorLines(Mirror mirror, QSize size, Frame& frame) {
    constexpr Rgba ink = 0xd0ff7ad9;
    const QPointF middle = QRectF({}, QSizeF(size)).center();
    if (mirror.horizontal) {
        frame.over.emplace_back(shape::Polyline{{{middle.x(), 0}, {middle.x(), 2 * middle.y()}}, ink});
    }
    if (mirror.vertical) {
        frame.over.emplace_back(shape::Polyline{{{0, middle.y()}, {2 * middle.x(), middle.y()}}, ink});
    }
}

QString lapText(const RouteTrace& trace) {
    return trace.lap ? Text::tr("Lap %1 s").arg(QLocale().toString(toSeconds(*trace.lap), 'f', 1))
                     : Text::tr("No lap: a leg cannot be walked");
}

} // namespace cellblock
