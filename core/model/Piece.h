#pragma once

#include "grid/Region.h"
#include "model/Level.h"

#include <functional>

namespace cellblock {

enum class Reorientation { FlipHorizontally, FlipVertically, Right, Left };

/// A part of a level: what is on the clipboard, a stamp, or a prefab.
struct Piece {
    /// Its entities and their patrols are counted from its own corner.
    Level level;

    /// The cells whose tiles belong to it. Empty for a piece that is only entities.
    Region mask;

    /// Where its corner was in the level that it came from.
    Cell origin;

    /// The tiles of `area`, and those entities, whose ids must be in order. There must be one or the other.
    static Piece of(const Level& source, const Region& area, const std::vector<EntityId>& entities);

    QSize size() const { return level.size(); }
    QRect rectAt(Cell corner) const { return {QPoint(corner.x, corner.y), size()}; }

    /// Where its corner is while it is held by the middle.
    Cell cornerFor(Cell middle) const { return middle - Cell{size().width() / 2, size().height() / 2}; }

    /// Facings and patrols follow.
    Piece turned(Reorientation turn) const;

    /// Paints those spans of `target` with its tiles, repeated in all directions from `corner`.
    void tile(Level& target, const std::vector<Span>& spans, Cell corner) const;

    /// Its tiles, as far as they are inside `target`.
    void putTiles(Level& target, Cell corner) const;

    /// Its entities with the ids that they had, in place of themselves.
    void putBackEntities(Level& target, Cell corner) const;

    /// Adds copies of the entities whose new cells `accepts`, up to `maxEntities`, and returns their ids in order.
    /// Names that are taken get a number, and the piece's own links follow. A `single` entity is moved.
    std::vector<EntityId> addEntities(Level& target, Cell corner,
                                      const std::function<bool(const Entity&)>& accepts) const;

    friend bool operator==(const Piece&, const Piece&) = default;
};

/// The spans must be inside the layer.
void fillSpans(TileLayer& layer, const std::vector<Span>& spans, Tile tile);

/// Empties `area` in every layer, and removes those entities, whose ids must be in order.
void clearPart(Level& level, const Region& area, const std::vector<EntityId>& entities);

} // namespace cellblock
