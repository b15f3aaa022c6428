#include "io/tiled/ObjectWriter.h"

#include "model/CommonProperties.h"

namespace cellblock::tiled {
namespace {

/// Moves a text that an attribute holds exactly out of `values`.
QString takeLine(QJsonObject& values, QLatin1String key) {
    const QString text = values.value(key).toString();
    return !text.isEmpty() && !text.contains(u'\n') && survivesAsText(text) ? values.take(key).toString() : QString();
}

class ObjectWriter {
public:
    ObjectWriter(TmxStream& tmx, const Level& level, const Sheet& sheet) : m_tmx(tmx), m_level(level), m_sheet(sheet) {}

    void writeEntity(int index, QJsonObject values) {
        const Entity& entity = m_level.entities[index];
        const QPoint cell = shownCell(values);
        for (const auto& [key, shown] : {std::pair(u"x", cell.x()), std::pair(u"y", cell.y())}) {
            if (values.value(key) == shown) {
                values.remove(key);
            }
        }
        const QJsonValue type = values.value(u"type");
        const QPoint corner = toPixels(cell + QPoint(0, 1));
        const bool hasName = entity.type->withRole(Role::Name) != nullptr;
        m_tmx.open("object", {{"id", index + 1},
                              {"name", hasName ? takeLine(values, QLatin1String(common::name.key)) : QString()},
                              {"type", takeLine(values, QLatin1String("type"))},
                              {"gid", m_sheet.entityGids[index]},
                              {"x", corner.x()},
                              {"y", corner.y()},
                              {"width", m_sheet.tilePixels.width()},
                              {"height", m_sheet.tilePixels.height()}});
        QList<Shown> properties = takeShown(values, entity.type->properties);
        if (!entity.route().isEmpty()) {
            const QLatin1String key(entity.type->route()->key);
            values.remove(key);
            properties << Shown{key, "object", QString::number(patrolId(index))};
        }
        // The object's type alone would be taken for a stranger's, and left out of an import.
        if (entity.is(unknownEntityType)) {
            values.insert(u"type", type);
        }
        m_tmx.writeProperties(values.isEmpty() ? properties : properties << showRest(values));
        m_tmx.close();
    }

    void writePatrol(int index, const QJsonObject& values) {
        const Entity& entity = m_level.entities[index];
        if (entity.route().isEmpty()) {
            return;
        }
        const QJsonArray points = values[QLatin1String(entity.type->route()->key)].toArray();
        const QPoint first = shownCell(points.first().toObject());
        QList<Shown> properties;
        QJsonArray rest;
        QStringList offsets;
        for (const auto each : points) {
            QJsonObject point = each.toObject();
            const QPoint offset = toPixels(shownCell(point) - first);
            offsets << QStringLiteral("%1,%2").arg(offset.x()).arg(offset.y());
            properties << takeShown(point, entity.type->route()->pointProperties,
                                    QStringLiteral("%1.") + QString::number(offsets.size()));
            rest << point;
        }
        const bool closed = points.size() > 2 && entity.properties.get(common::patrolMode) == common::PatrolMode::Loop;
        const QPoint centre = toPixels(first) + toPixels({1, 1}) / 2;
        m_tmx.open("object",
                   {{"id", patrolId(index)}, {"type", QString(patrolKind)}, {"x", centre.x()}, {"y", centre.y()}});
        m_tmx.writeProperties(
            properties << showRest({{QStringLiteral("points"), rest}, {QStringLiteral("closed"), closed}}));
        if (points.size() == 1) {
            m_tmx.leaf("point");
        } else {
            m_tmx.leaf(closed ? "polygon" : "polyline", {{"points", offsets.join(u' ')}});
        }
        m_tmx.close();
    }

private:
    QPoint toPixels(QPoint cell) const {
        return {cell.x() * m_sheet.tilePixels.width(), cell.y() * m_sheet.tilePixels.height()};
    }

    int patrolId(int index) const { return m_level.entities.size() + index + 1; }

    TmxStream& m_tmx;
    const Level& m_level;
    const Sheet& m_sheet;
};

} // namespace

void writeObjectLayers(TmxStream& tmx, const Level& level, const Sheet& sheet, const QJsonArray& entities) {
    ObjectWriter writer(tmx, level, sheet);
    tmx.open("objectgroup", {{"id", level.layers.size() + 1}, {"name", "patrols"}, {"color", "#f5a623"}});
    for (int index = 0; index < entities.size(); ++index) {
        writer.writePatrol(index, entities[index].toObject());
    }
    tmx.close();
    tmx.open("objectgroup", {{"id", level.layers.size() + 2}, {"name", "objects"}, {"draworder", "index"}});
    for (int index = 0; index < entities.size(); ++index) {
        writer.writeEntity(index, entities[index].toObject());
    }
    tmx.close();
}

} // namespace cellblock::tiled
