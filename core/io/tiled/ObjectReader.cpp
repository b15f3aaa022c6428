#include "io/tiled/ObjectReader.h"

#include "base/Text.h"

#include <QtMath>

#include <algorithm>
#include <cmath>
#include <limits>

namespace cellblock::tiled {
namespace {

const Element* outlineOf(const Element& object) {
    const Element* polygon = object.child("polygon");
    return polygon != nullptr ? polygon : object.child("polyline");
}

QList<QPointF> readPoints(const Element& outline, PartBudget& budget) {
    budget.spend(outline.text("points").size() / 16);
    const QString text = outline.text("points").simplified();
    QList<QPointF> points;
    for (const QStringView pair : qTokenize(text, u' ', Qt::SkipEmptyParts)) {
        budget.spend(1);
        const qsizetype comma = pair.indexOf(u',');
        bool hasX = false;
        bool hasY = false;
        points << QPointF(pair.left(comma).toDouble(&hasX), pair.mid(comma + 1).toDouble(&hasY));
        if (comma < 0 || !hasX || !hasY) {
            outline.refuse(Text::tr("\"%1\" is not a point").arg(pair.left(40)));
        }
    }
    return points.isEmpty() ? QList{QPointF()} : points;
}

int toCell(double cells) {
    // A point on a cell's edge stays on it after a quarter turn.
    constexpr double slack = 1e-6;
    return std::isnan(cells)
               ? 0
               : static_cast<int>(std::clamp<double>(std::floor(cells + slack), -farthestCell, farthestCell));
}

/// Also pays for the text, which one template or tile may hand to any number of objects.
void inherit(Customs& customs, const Customs& inherited, bool isFromTile, PartBudget& budget) {
    for (auto entry = inherited.begin(); entry != inherited.end(); ++entry) {
        budget.spend((isFromTile ? 0 : 1) + (entry.key().size() + entry->text.size()) / 32);
        if (!customs.contains(entry.key())) {
            customs.insert(entry.key(), {entry->text, entry->namesObjects, isFromTile});
        }
    }
    budget.spend(inherited.size() / 4);
}

} // namespace

Object ObjectReader::read(const Element& element, QPointF offsetPixels) const {
    static const Template none;
    const Template& model = element.has("template") ? references.templateAt(element.text("template")) : none;
    const auto holder = [&](const char* key) -> const Element& { return element.has(key) ? element : model.object; };
    budget.spend(std::ssize(model.object.children) + std::ssize(model.object.attributes));

    Object object{.id = element.integer("id", 0, std::numeric_limits<std::uint32_t>::max()),
                  .name = holder("name").text("name"),
                  .kind = kindOf(kindOf(element).isEmpty() ? model.object : element),
                  .properties = readCustoms(element),
                  .degrees = std::fmod(holder("rotation").number("rotation"), 360)};
    inherit(object.properties, readCustoms(model.object), false, budget);

    QSizeF size(holder("width").number("width"), holder("height").number("height"));
    QPointF anchor;
    const auto gid =
        static_cast<std::uint32_t>(holder("gid").integer("gid", 0, std::numeric_limits<std::uint32_t>::max())) &
        gidMask;
    if (gid != 0) {
        const auto [tileset, id] = (element.has("gid") ? tilesets : model.tilesets).find(gid);
        const SourceTile tile = tileset.tile(id);
        object.kind = object.kind.isEmpty() ? tile.kind : object.kind;
        inherit(object.properties, tile.properties, true, budget);
        anchor = tileset.anchor;
        if (size.isEmpty()) {
            size = tileset.tileSize.isEmpty() ? cellPixels : QSizeF(tileset.tileSize);
        }
    }
    budget.spend((object.name.size() + object.kind.size()) / 32);

    QList<QPointF> points{{(0.5 - anchor.x()) * size.width(), (0.5 - anchor.y()) * size.height()}};
    if (const Element* outline = outlineOf(outlineOf(element) != nullptr ? element : model.object)) {
        object.shape = outline->is("polygon") ? Shape::Polygon : Shape::Polyline;
        points = readPoints(*outline, budget);
    }
    const QPointF position = offsetPixels + QPointF(element.number("x"), element.number("y"));
    const double cosine = std::cos(qDegreesToRadians(object.degrees));
    const double sine = std::sin(qDegreesToRadians(object.degrees));
    for (const QPointF point : points) {
        object.cells << QPoint(toCell((position.x() + point.x() * cosine - point.y() * sine) / cellPixels.width()),
                               toCell((position.y() + point.x() * sine + point.y() * cosine) / cellPixels.height()));
    }
    return object;
}

} // namespace cellblock::tiled
