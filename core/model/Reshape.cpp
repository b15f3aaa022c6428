#include "model/Reshape.h"

#include "base/Wrapped.h"

#include <QJsonArray>

#include <algorithm>

namespace cellblock {
namespace {

constexpr QStringView unknownLayersKey = u"layers";

bool isPainted(Tile tile) {
    return tile != emptyTile;
}

/// The cells of a layer that stay, when nothing wraps.
QRect keptArea(const TileLayer& layer, const Reshape& reshape) {
    return layer.rect() & QRect(QPoint(-reshape.offset.x, -reshape.offset.y), reshape.size);
}

TileLayer moved(const TileLayer& layer, const Reshape& reshape) {
    TileLayer result(reshape.size);
    if (reshape.wraps) {
        const int newFirst = wrapped(-reshape.offset.x, layer.width());
        for (int y = 0; y < layer.height(); ++y) {
            const std::span<const Tile> row = layer.row(y);
            std::ranges::rotate_copy(row, row.begin() + newFirst,
                                     result.editRow(wrapped(y + reshape.offset.y, layer.height())).begin());
        }
        return result;
    }
    const QRect kept = keptArea(layer, reshape);
    for (int y = kept.top(); y <= kept.bottom(); ++y) {
        std::ranges::copy(layer.row(y).subspan(kept.left(), kept.width()),
                          result.editRow(y + reshape.offset.y).begin() + kept.left() + reshape.offset.x);
    }
    return result;
}

qsizetype lostTiles(const TileLayer& layer, const Reshape& reshape) {
    const QRect kept = reshape.wraps ? layer.rect() : keptArea(layer, reshape);
    qsizetype count = 0;
    for (int y = 0; y < layer.height(); ++y) {
        const std::span<const Tile> row = layer.row(y);
        if (y < kept.top() || y > kept.bottom()) {
            count += std::ranges::count_if(row, isPainted);
        } else {
            count += std::ranges::count_if(row.first(kept.left()), isPainted) +
                     std::ranges::count_if(row.subspan(kept.right() + 1), isPainted);
        }
    }
    return count;
}

/// The unknown layers that are grids of the level's size, by name.
std::vector<std::pair<QString, TileLayer>> unknownGrids(const Level& level) {
    std::vector<std::pair<QString, TileLayer>> grids;
    const QJsonObject layers = level.about.foreign.value(unknownLayersKey).toObject();
    for (auto layer = layers.begin(); layer != layers.end(); ++layer) {
        QList<TileLayer::Row> rows;
        for (const auto& row : layer.value().toArray()) {
            const std::u32string tiles = row.toString().toStdU32String();
            rows << TileLayer::Row(tiles.begin(), tiles.end());
        }
        const auto fits = [&](const TileLayer::Row& row) { return row.size() == level.size().width(); };
        if (rows.size() == level.size().height() && std::ranges::all_of(rows, fits)) {
            grids.emplace_back(layer.key(), TileLayer(rows));
        }
    }
    return grids;
}

QList<TileLayer> allGrids(const Level& level) {
    QList<TileLayer> layers = level.layers;
    for (const auto& [name, grid] : unknownGrids(level)) {
        layers << grid;
    }
    return layers;
}

QJsonArray toJson(const TileLayer& layer) {
    QJsonArray rows;
    for (int y = 0; y < layer.height(); ++y) {
        rows << QString::fromUcs4(layer.row(y).data(), layer.width());
    }
    return rows;
}

Route moved(const Route& route, const Reshape& reshape) {
    Route result;
    for (const Waypoint& point : route) {
        if (const std::optional<Cell> cell = reshape.destination(point.cell)) {
            result << Waypoint{*cell, point.properties};
        }
    }
    return result;
}

QRect paintedBounds(const TileLayer& layer) {
    QRect bounds;
    for (int y = 0; y < layer.height(); ++y) {
        const std::span<const Tile> row = layer.row(y);
        if (const auto first = std::ranges::find_if(row, isPainted); first != row.end()) {
            const auto end = std::find_if(row.rbegin(), row.rend(), isPainted).base();
            bounds |= QRect(static_cast<int>(first - row.begin()), y, static_cast<int>(end - first), 1);
        }
    }
    return bounds;
}

} // namespace

std::optional<Cell> Reshape::destination(Cell cell) const {
    const qint64 x = qint64{cell.x} + offset.x;
    const qint64 y = qint64{cell.y} + offset.y;
    const Cell inside{wrapped(x, size.width()), wrapped(y, size.height())};
    return wraps || (inside.x == x && inside.y == y) ? std::optional(inside) : std::nullopt;
}

Level reshaped(const Level& level, const Reshape& reshape) {
    Level result = level;
    for (TileLayer& layer : result.layers) {
        layer = moved(layer, reshape);
    }
    for (const auto& [name, grid] : unknownGrids(level)) {
        QJsonObject layers = result.about.foreign.value(unknownLayersKey).toObject();
        layers.insert(name, toJson(moved(grid, reshape)));
        result.about.foreign.insert(unknownLayersKey, layers);
    }
    result.entities.removeIf([](const Entity&) { return true; });
    for (Entity entity : level.entities) {
        if (const std::optional<Cell> cell = reshape.destination(entity.cell)) {
            entity.cell = *cell;
            if (const Route route = entity.route(); !route.isEmpty()) {
                entity.setRoute(moved(route, reshape));
            }
            result.entities.put(std::move(entity));
        }
    }
    return result;
}

Losses lossesOf(const Level& level, const Reshape& reshape) {
    Losses losses;
    for (const TileLayer& layer : allGrids(level)) {
        losses.tiles += lostTiles(layer, reshape);
    }
    for (const Entity& entity : level.entities) {
        if (reshape.destination(entity.cell)) {
            const Route route = entity.route();
            losses.waypoints += static_cast<int>(route.size() - moved(route, reshape).size());
        } else {
            ++losses.entities;
        }
    }
    return losses;
}

QRect contentBounds(const Level& level) {
    QRect bounds;
    const auto include = [&](Cell cell) { bounds |= cell.isInside(level.size()) ? cell.rect() : QRect(); };
    for (const TileLayer& layer : allGrids(level)) {
        bounds |= paintedBounds(layer);
    }
    for (const Entity& entity : level.entities) {
        include(entity.cell);
        for (const Waypoint& point : entity.route()) {
            include(point.cell);
        }
    }
    return bounds;
}

} // namespace cellblock
