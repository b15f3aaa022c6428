#include "model/Piece.h"

#include "base/Wrapped.h"
#include "grid/Line.h"
#include "model/CommonProperties.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <array>
#include <cmath>

namespace cellblock {
namespace {

template <class Change>
void changeWaypoints(Entity& entity, Change change) {
    if (Route route = entity.route(); !route.isEmpty()) {
        std::ranges::for_each(route, change);
        entity.setRoute(route);
    }
}

Entity shifted(Entity entity, Cell by) {
    entity.cell = entity.cell + by;
    changeWaypoints(entity, [by](Waypoint& point) { point.cell = point.cell + by; });
    return entity;
}

Cell turnedCell(Cell cell, Reorientation turn, QSize size) {
    const Cell far{size.width() - 1 - cell.x, size.height() - 1 - cell.y};
    const std::array byTurn{Cell{far.x, cell.y}, Cell{cell.x, far.y}, Cell{far.y, cell.x}, Cell{cell.y, far.x}};
    return byTurn.at(static_cast<std::size_t>(turn));
}

double turnedDegrees(double degrees, Reorientation turn) {
    // Rounded, so that a turn and its opposite give back the very figure that was typed.
    constexpr double fineness = 1e6;
    const std::array byTurn{540 - degrees, 360 - degrees, degrees + 90, degrees + 270};
    return std::round(std::fmod(byTurn.at(static_cast<std::size_t>(turn)), 360) * fineness) / fineness;
}

void turnFacings(Properties& properties, const PropertyList& specs, Reorientation turn) {
    for (const PropertySpec* spec : specs) {
        const bool hasDefault = spec->unset.isEmpty();
        if (spec->role != Role::Facing || !(hasDefault || properties.has(*spec))) {
            continue;
        }
        const Value facing = turnedDegrees(std::get<double>(properties.value(*spec)), turn);
        if (hasDefault && facing == spec->fallback) {
            properties.reset(*spec);
        } else {
            properties.setValue(*spec, facing);
        }
    }
}

/// Hands out names that a level does not use yet.
class Names {
public:
    explicit Names(const Level& level) {
        for (const Entity& entity : level.entities) {
            m_taken << entity.properties.get(common::name);
        }
    }

    /// The same name always gets the same answer, because one link may reach several entities of one name.
    void rename(Entity& entity) {
        const QString name = entity.properties.get(common::name);
        if (name.isEmpty()) {
            return;
        }
        if (!m_given.contains(name)) {
            m_given[name] = unused(name);
            m_taken << m_given[name];
        }
        entity.properties.set(common::name, m_given[name]);
    }

    void relink(Entity& entity) const {
        if (const PropertySpec* spec = entity.type->withRole(Role::Links);
            spec != nullptr && entity.properties.has(*spec)) {
            QStringList links = std::get<QStringList>(entity.properties.value(*spec));
            for (QString& link : links) {
                link = m_given.value(link, link);
            }
            entity.properties.setValue(*spec, links);
        }
    }

private:
    QString unused(QString name) {
        static const QRegularExpression number(QStringLiteral(R"( \d+$)"));
        const QString stem = QString(name).remove(number);
        while (m_taken.contains(name)) {
            name = stem + u' ' + QString::number(2 + m_tried[stem]++);
        }
        return name;
    }

    QSet<QString> m_taken;
    QHash<QString, QString> m_given;
    QHash<QString, int> m_tried;
};

void copySpans(const Level& from, Level& to, const std::vector<Span>& spans, Cell by) {
    for (int layer = 0; layer < from.layers.size(); ++layer) {
        for (const Span span : spans) {
            std::ranges::copy(from.layers[layer].row(span.y).subspan(span.left, span.right - span.left + 1),
                              to.layers[layer].editRow(span.y + by.y).begin() + (span.left + by.x));
        }
    }
}

} // namespace

Piece Piece::of(const Level& source, const Region& area, const std::vector<EntityId>& entities) {
    QRect bounds = area.bounds();
    for (const EntityId id : entities) {
        // An odd file may have entities far outside its level.
        const Cell cell = source.entities.find(id)->cell;
        bounds |= clamped(cell, source.size()).rect();
    }
    const Cell back = Cell{} - cornerOf(bounds);
    Piece piece{Level::blank(*source.game, bounds.size()), area.shifted(back), cornerOf(bounds)};
    copySpans(source, piece.level, area.spans(), back);
    for (const EntityId id : entities) {
        piece.level.entities.put(shifted(*source.entities.find(id), back));
    }
    return piece;
}

Piece Piece::turned(Reorientation turn) const {
    const QSize from = size();
    const QSize to = turn == Reorientation::Right || turn == Reorientation::Left ? from.transposed() : from;
    Piece piece{Level::blank(*level.game, to), {}, origin};
    BitGrid bits(to);
    for (const Span span : mask.spans()) {
        for (int x = span.left; x <= span.right; ++x) {
            const Cell cell = turnedCell({x, span.y}, turn, from);
            bits.set(cell);
            for (int layer = 0; layer < level.layers.size(); ++layer) {
                piece.level.layers[layer].editRow(cell.y)[cell.x] = level.layers[layer].row(span.y)[x];
            }
        }
    }
    piece.mask = Region(std::move(bits));
    for (Entity entity : level.entities) {
        entity.cell = turnedCell(entity.cell, turn, from);
        turnFacings(entity.properties, entity.type->properties, turn);
        changeWaypoints(entity, [&](Waypoint& point) {
            point.cell = turnedCell(point.cell, turn, from);
            turnFacings(point.properties, entity.type->route()->pointProperties, turn);
        });
        piece.level.entities.put(std::move(entity));
    }
    return piece;
}

void Piece::tile(Level& target, const std::vector<Span>& spans, Cell corner) const {
    const QSize period = size();
    for (int layer = 0; layer < level.layers.size(); ++layer) {
        for (const Span span : spans) {
            const int y = wrapped(span.y - corner.y, period.height());
            const std::span<const Tile> from = level.layers[layer].row(y);
            const std::span<Tile> to = target.layers[layer].editRow(span.y);
            for (int x = span.left; x <= span.right; ++x) {
                if (const int column = wrapped(x - corner.x, period.width()); mask.contains({column, y})) {
                    to[x] = from[column];
                }
            }
        }
    }
}

void Piece::putTiles(Level& target, Cell corner) const {
    copySpans(level, target, mask.spans(target.tiles().rect().translated(-corner.x, -corner.y)), corner);
}

void Piece::putBackEntities(Level& target, Cell corner) const {
    std::vector<EntityId> ids;
    std::vector<Entity> moved;
    for (const Entity& entity : level.entities) {
        ids.push_back(entity.id);
        moved.push_back(shifted(entity, corner));
    }
    target.entities.replace(ids, moved);
}

std::vector<EntityId> Piece::addEntities(Level& target, Cell corner,
                                         const std::function<bool(const Entity&)>& accepts) const {
    if (level.entities.size() == 0) {
        return {};
    }
    Names names(target);
    std::vector<EntityId> ids;
    for (const Entity& original : level.entities) {
        Entity copy = shifted(original, corner);
        if (!copy.cell.isInside(target.size()) || !accepts(copy)) {
            continue;
        }
        if (const Entity* only = copy.type->single ? target.entities.first(*copy.type) : nullptr) {
            copy.id = ids.emplace_back(only->id);
            target.entities.put(std::move(copy));
        } else if (target.entities.size() < maxEntities) {
            names.rename(copy);
            ids.push_back(target.entities.add(std::move(copy)));
        }
    }
    std::ranges::sort(ids);
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    for (const EntityId id : ids) {
        Entity added = *target.entities.find(id);
        names.relink(added);
        target.entities.put(std::move(added));
    }
    return ids;
}

void fillSpans(TileLayer& layer, const std::vector<Span>& spans, Tile tile) {
    for (const Span span : spans) {
        std::ranges::fill(layer.editRow(span.y).subspan(span.left, span.right - span.left + 1), tile);
    }
}

void clearPart(Level& level, const Region& area, const std::vector<EntityId>& entities) {
    const std::vector<Span> spans = area.spans(level.tiles().rect());
    for (TileLayer& layer : level.layers) {
        fillSpans(layer, spans, emptyTile);
    }
    level.entities.replace(entities, {});
}

} // namespace cellblock
