#pragma once

#include "base/Cell.h"
#include "grid/BitGrid.h"

#include <QList>

#include <span>
#include <string_view>

namespace cellblock {

/// A tile is the character that stands for it in the file, so one that no game knows is kept as it is.
using Tile = char32_t;
constexpr Tile emptyTile = U'.';

/// A grid of tiles. Copies share their rows, so a snapshot is free and the next edit copies only the rows it changes.
class TileLayer {
public:
    using Row = QList<Tile>;

    TileLayer() = default;
    explicit TileLayer(QSize size, Tile fill = emptyTile);

    /// All rows must have the same length.
    explicit TileLayer(QList<Row> rows);

    int width() const { return m_rows.isEmpty() ? 0 : static_cast<int>(m_rows.first().size()); }
    int height() const { return static_cast<int>(m_rows.size()); }
    QSize size() const { return {width(), height()}; }
    QRect rect() const { return {QPoint(), size()}; }

    Tile at(Cell cell, Tile outside = emptyTile) const {
        return cell.isInside(size()) ? m_rows[cell.y][cell.x] : outside;
    }
    std::span<const Tile> row(int y) const {
        return {m_rows[y].constData(), static_cast<std::size_t>(m_rows[y].size())};
    }
    std::span<Tile> editRow(int y);

    /// A row to keep, or to give to a layer of the same width, without copying its tiles.
    const Row& sharedRow(int y) const { return m_rows[y]; }
    void setRow(int y, const Row& tiles) { m_rows[y] = tiles; }

    /// Whatever lies outside the layer is ignored.
    void set(Cell cell, Tile tile) { fill(cell.rect(), tile); }
    void fill(QRect area, Tile tile);

    /// The cells that hold one of `tiles`.
    BitGrid cellsWith(std::u32string_view tiles) const;

    /// The cells that hold none of `tiles`.
    BitGrid cellsWithout(std::u32string_view tiles) const;

    /// For each row that differs from `other`, of the same size, the span from its first difference to its last.
    std::vector<Span> differences(const TileLayer& other) const;

    friend bool operator==(const TileLayer&, const TileLayer&) = default;

private:
    BitGrid mask(std::u32string_view tiles, bool listed) const;

    QList<Row> m_rows;
};

} // namespace cellblock
