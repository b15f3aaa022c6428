#include "scene/TilePictures.h"

#include "base/Random.h"
#include "model/Floor.h"

#include <QPainter>

#include <algorithm>

namespace cellblock {
namespace {

constexpr int looksPerKind = 1024;
constexpr unsigned variedLooks = 8;

enum Neighbour : unsigned {
    West = 1,
    East = 2,
    North = 4,
    South = 8,
    NorthWest = 16,
    NorthEast = 32,
    SouthWest = 64,
    SouthEast = 128
};

struct Quarter {
    Neighbour side;
    Neighbour upright;
    Neighbour diagonal;
};
constexpr std::array<Quarter, 4> quarters{
    {{West, North, NorthWest}, {East, North, NorthEast}, {West, South, SouthWest}, {East, South, SouthEast}}};

/// Three rows of a layer, so that neighbours are read without bounds checks on the rows.
struct Rows {
    std::span<const Tile> above;
    std::span<const Tile> here;
    std::span<const Tile> below;

    static Tile at(std::span<const Tile> row, int x) {
        return static_cast<std::size_t>(x) < row.size() ? row[x] : emptyTile;
    }

    unsigned joinedNeighbours(int x, std::u32string_view joins) const {
        const auto bit = [&](std::span<const Tile> row, int column, Neighbour neighbour) {
            const Tile tile = at(row, column);
            return tile == joins.front() || (tile != emptyTile && joins.find(tile) != joins.npos) ? unsigned{neighbour}
                                                                                                  : 0U;
        };
        unsigned found = bit(here, x - 1, West) | bit(here, x + 1, East) | bit(above, x, North) | bit(below, x, South);
        for (const Quarter& quarter : quarters) {
            if ((found & quarter.side) != 0 && (found & quarter.upright) != 0) {
                found |= bit(quarter.upright == North ? above : below, quarter.side == West ? x - 1 : x + 1,
                             quarter.diagonal);
            }
        }
        return found;
    }

    /// The floor under a thing that has none of its own, such as a fence on grass: that of a neighbour.
    Tile floorBeside(int x, const TileSet& set) const {
        for (const Tile tile : {at(here, x - 1), at(here, x + 1), at(above, x), at(below, x)}) {
            if (isFloor(set, tile)) {
                return tile;
            }
        }
        return emptyTile;
    }
};

void drawShadow(QPainter& painter, const QRectF& area, QPointF fadesAt) {
    QLinearGradient shade(QPointF(), fadesAt);
    shade.setColorAt(0, QColor(8, 10, 20, 110));
    shade.setColorAt(1, QColor(8, 10, 20, 0));
    painter.fillRect(area, shade);
}

} // namespace

TilePictures::TilePictures(Atlas& atlas, const TileSet& set, QSize size, bool grounded)
    : m_atlas(&atlas),
      m_set(&set),
      m_size(size),
      m_grounded(grounded),
      m_slots((set.kinds().size() + 1) * looksPerKind) {
    for (const TileKind& kind : set.kinds()) {
        if (isFloor(set, kind.symbol)) {
            m_floors.push_back(kind.symbol);
        }
    }
    m_slots.resize(m_slots.size() * m_floors.size());
}

void TilePictures::lookUp(const TileLayer& layer, Span span, std::vector<const QImage*>& pictures) {
    const Rows rows{span.y > 0 ? layer.row(span.y - 1) : std::span<const Tile>(), layer.row(span.y),
                    span.y + 1 < layer.height() ? layer.row(span.y + 1) : std::span<const Tile>()};
    const auto castsShadow = [&](Tile tile) {
        const TileKind* kind = m_set->find(tile);
        return kind != nullptr && kind->castsShadow;
    };
    pictures.clear();
    for (int x = span.left; x <= span.right; ++x) {
        const TileKind* kind = m_set->find(rows.here[x]);
        Look look;
        if (kind != nullptr && kind->style == TileStyle::Joined) {
            look.variant = rows.joinedNeighbours(x, kind->joins);
        } else if (kind != nullptr && kind->style == TileStyle::Varied) {
            look.variant = scramble(static_cast<std::uint64_t>(span.y) << 16 | x) % variedLooks;
        }
        if (kind == nullptr || !kind->castsShadow) {
            look.shadowAbove = castsShadow(Rows::at(rows.above, x));
            look.shadowLeft = castsShadow(Rows::at(rows.here, x - 1));
            if (m_floors.size() > 1 && !isFloor(*m_set, rows.here[x])) {
                look.floor = m_floors.find(rows.floorBeside(x, *m_set));
            }
        }
        pictures.push_back(&picture(kind, look));
    }
}

const QImage& TilePictures::alone(Tile tile) {
    return picture(m_set->find(tile), {});
}

const QImage& TilePictures::picture(const TileKind* kind, Look look) {
    const std::size_t kindIndex = kind == nullptr ? m_set->kinds().size() : kind - m_set->kinds().data();
    std::uint16_t& slot = m_slots[(kindIndex * m_floors.size() + look.floor) * looksPerKind +
                                  (look.variant << 2 | unsigned{look.shadowAbove} << 1 | unsigned{look.shadowLeft})];
    if (slot == 0) {
        m_pictures.push_back(compose(kind, look));
        slot = static_cast<std::uint16_t>(m_pictures.size());
    }
    return m_pictures[slot - 1];
}

QImage TilePictures::compose(const TileKind* kind, Look look) {
    QImage image(m_size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    const auto draw = [&](Art art, unsigned variant) {
        if (!art.isEmpty()) {
            painter.drawImage(0, 0, m_atlas->image({art.sheet, art.frame + static_cast<int>(variant)}, m_size));
        }
    };
    const TileKind& ground =
        kind != nullptr && isFloor(*m_set, kind->symbol) ? *kind : *m_set->find(m_floors[look.floor]);
    if (m_grounded) {
        draw(ground.art, kind == &ground ? look.variant : 0);
    }
    if (look.shadowAbove) {
        drawShadow(painter, image.rect(), {0, m_size.height() * 0.35});
    }
    if (look.shadowLeft) {
        drawShadow(painter, image.rect(), {m_size.width() * 0.22, 0});
    }
    if (kind == nullptr) {
        draw(unknownArt, 0);
    } else if (kind->style == TileStyle::Joined) {
        drawJoined(painter, *kind, look.variant);
    } else if (kind != &ground) {
        draw(kind->art, look.variant);
    }
    return image;
}

void TilePictures::drawJoined(QPainter& painter, const TileKind& kind, unsigned neighbours) {
    const int halfWidth = m_size.width() / 2;
    const int halfHeight = m_size.height() / 2;
    for (const Quarter& quarter : quarters) {
        const auto has = [&](Neighbour neighbour) { return int{(neighbours & neighbour) != 0}; };
        const int frame = has(quarter.side) + 2 * has(quarter.upright) + has(quarter.diagonal);
        const bool west = quarter.side == West;
        const bool north = quarter.upright == North;
        const QRect part(west ? 0 : halfWidth, north ? 0 : halfHeight, west ? halfWidth : m_size.width() - halfWidth,
                         north ? halfHeight : m_size.height() - halfHeight);
        painter.drawImage(part.topLeft(), m_atlas->image({kind.art.sheet, frame}, m_size), part);
    }
}

} // namespace cellblock
