#include "io/tiled/MapWriter.h"

#include "io/JsonReader.h"
#include "io/JsonWriter.h"
#include "io/LevelFile.h"
#include "io/PropertiesJson.h"
#include "io/tiled/Carried.h"
#include "io/tiled/CellData.h"
#include "model/CommonProperties.h"

#include <QXmlStreamWriter>

#include <algorithm>

namespace cellblock::tiled {
namespace {

struct Attribute {
    Attribute(const char* attributeKey, QString value) : key(attributeKey), text(std::move(value)) {}
    Attribute(const char* attributeKey, const char* value) : Attribute(attributeKey, QString::fromLatin1(value)) {}
    Attribute(const char* attributeKey, qint64 value) : Attribute(attributeKey, QString::number(value)) {}

    const char* key;
    QString text;
};

/// Moves a text that an attribute holds exactly out of `values`.
QString takeLine(QJsonObject& values, QLatin1String key) {
    const QString text = values.value(key).toString();
    return !text.isEmpty() && !text.contains(u'\n') && survivesAsText(text) ? values.take(key).toString() : QString();
}

QList<Shown> tileProperties(const SheetTile& tile, const EntityType& type) {
    QJsonObject values = parseJson(json::oneLine(json::braces, knownMembers(tile.look, type.properties)))->toObject();
    for (const PropertySpec* spec : type.properties) {
        if (const QLatin1String key(spec->key); !values.contains(key) && spec != &common::name) {
            values.insert(key, defaultOf(*spec));
        }
    }
    return takeShown(values, type.properties);
}

class MapWriter {
public:
    MapWriter(const Level& level, const Sheet& sheet, QByteArray& bytes)
        : m_level(level), m_sheet(sheet), m_xml(&bytes) {
        m_xml.setAutoFormatting(true);
        m_xml.setAutoFormattingIndent(1);
    }

    /// `root` is the level's file.
    void write(QJsonObject root, const QString& imageName) {
        const QJsonArray entities = root.take(u"entities").toArray();
        m_xml.writeStartDocument();
        open("map", {{"version", "1.8"},
                     {"orientation", "orthogonal"},
                     {"renderorder", "right-down"},
                     {"width", m_level.size().width()},
                     {"height", m_level.size().height()},
                     {"tilewidth", m_sheet.tilePixels.width()},
                     {"tileheight", m_sheet.tilePixels.height()},
                     {"infinite", "0"},
                     {"backgroundcolor", "#101218"},
                     {"nextlayerid", m_level.layers.size() + 3},
                     {"nextobjectid", 2 * entities.size() + 1}});
        writeProperties(mapProperties(std::move(root)));
        writeTileset(imageName);
        for (int layer = 0; layer < m_level.layers.size(); ++layer) {
            writeLayer(layer);
        }
        open("objectgroup", {{"id", m_level.layers.size() + 1}, {"name", "patrols"}, {"color", "#f5a623"}});
        for (int index = 0; index < entities.size(); ++index) {
            writePatrol(index, entities[index].toObject());
        }
        close();
        open("objectgroup", {{"id", m_level.layers.size() + 2}, {"name", "objects"}, {"draworder", "index"}});
        for (int index = 0; index < entities.size(); ++index) {
            writeEntity(index, entities[index].toObject());
        }
        m_xml.writeEndDocument();
    }

private:
    /// Leaves out empty attributes.
    void open(const char* name, std::initializer_list<Attribute> attributes = {}) {
        m_xml.writeStartElement(QLatin1String(name));
        for (const Attribute& attribute : attributes) {
            if (!attribute.text.isEmpty()) {
                m_xml.writeAttribute(QLatin1String(attribute.key), attribute.text);
            }
        }
    }

    void close() { m_xml.writeEndElement(); }

    void writeProperties(const QList<Shown>& properties) {
        if (properties.isEmpty()) {
            return;
        }
        open("properties");
        for (const Shown& property : properties) {
            open("property", {{"name", property.name}, {"type", property.type}});
            if (property.text.contains(u'\n')) {
                m_xml.writeCharacters(property.text);
            } else {
                m_xml.writeAttribute(QStringLiteral("value"), property.text);
            }
            close();
        }
        close();
    }

    QList<Shown> mapProperties(QJsonObject root) const {
        QJsonObject rules = root.take(u"rules").toObject();
        QJsonObject layers = root.take(u"layers").toObject();
        for (const TileSet& set : m_level.game->layers) {
            layers.remove(QLatin1String(set.key()));
        }
        root.remove(u"format");
        QList<Shown> properties{{gameKey, "string", root.take(u"game").toString()}};
        properties << takeShown(root, common::levelProperties)
                   << takeShown(rules, m_level.game->rules, rulePrefix + QStringLiteral("%1"));
        if (!rules.isEmpty()) {
            root.insert(u"rules", rules);
        }
        if (!layers.isEmpty()) {
            root.insert(u"layers", layers);
        }
        return root.isEmpty() ? properties : properties << showRest(root);
    }

    void writeTileset(const QString& imageName) {
        open("tileset", {{"firstgid", 1},
                         {"name", m_level.game->key},
                         {"tilewidth", m_sheet.tilePixels.width()},
                         {"tileheight", m_sheet.tilePixels.height()},
                         {"tilecount", std::ssize(m_sheet.tiles)},
                         {"columns", m_sheet.columns}});
        const QSize pixels = m_sheet.imagePixels();
        open("image", {{"source", imageName}, {"width", pixels.width()}, {"height", pixels.height()}});
        close();
        for (int id = 0; id < std::ssize(m_sheet.tiles); ++id) {
            const SheetTile& tile = m_sheet.tiles[id];
            if (const auto* type = std::get_if<const EntityType*>(&tile.meaning)) {
                open("tile", {{"id", id}, {"type", (*type)->key}});
                writeProperties(tileProperties(tile, **type));
                close();
            } else if (const auto* layerTile = std::get_if<LayerTile>(&tile.meaning)) {
                writeTile(id, *layerTile);
            }
        }
        close();
    }

    void writeTile(int id, LayerTile tile) {
        const TileSet& set = m_level.game->layers[tile.layer];
        const TileKind* kind = set.find(tile.tile);
        QList<Shown> properties;
        if (kind == nullptr) {
            properties << Shown{codeKey, "int", QString::number(std::uint32_t{tile.tile})};
        }
        if (kind == nullptr || tile.layer > 0) {
            properties << Shown{layerKey, "string", QLatin1String(set.key())};
        }
        open("tile", {{"id", id}, {"type", kind != nullptr ? kind->key : ""}});
        writeProperties(properties);
        close();
    }

    void writeLayer(int layer) {
        open("layer", {{"id", layer + 1},
                       {"name", m_level.game->layers[layer].key()},
                       {"width", m_level.size().width()},
                       {"height", m_level.size().height()}});
        open("data", {{"encoding", "base64"}, {"compression", "zlib"}});
        m_xml.writeCharacters(QString::fromLatin1(encodeCells(m_sheet.layerGids[layer])));
        close();
        close();
    }

    QPoint toPixels(QPoint cell) const {
        return {cell.x() * m_sheet.tilePixels.width(), cell.y() * m_sheet.tilePixels.height()};
    }

    int patrolId(int index) const { return m_level.entities.size() + index + 1; }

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
        open("object", {{"id", index + 1},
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
        if (entity.is(unknownEntityType)) {
            values.insert(u"type", type);
        }
        writeProperties(values.isEmpty() ? properties : properties << showRest(values));
        close();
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
        open("object", {{"id", patrolId(index)}, {"type", QString(patrolKind)}, {"x", centre.x()}, {"y", centre.y()}});
        writeProperties(properties << showRest({{QStringLiteral("points"), rest}, {QStringLiteral("closed"), closed}}));
        if (points.size() == 1) {
            open("point");
        } else {
            open(closed ? "polygon" : "polyline", {{"points", offsets.join(u' ')}});
        }
        close();
        close();
    }

    const Level& m_level;
    const Sheet& m_sheet;
    QXmlStreamWriter m_xml;
};

} // namespace

Result<QByteArray> serialiseMap(const Level& level, const Sheet& sheet, const QString& imageName) {
    Level withoutTiles = level;
    withoutTiles.layers.fill(TileLayer(QSize(1, 1)));
    const Result<QByteArray> file = serialiseLevel(withoutTiles);
    const Result<QJsonValue> root = file ? parseJson(*file) : file.failure();
    if (!root) {
        return root.failure();
    }
    QByteArray bytes;
    MapWriter(level, sheet, bytes).write(root->toObject(), imageName);

    const Result<Map> readBack = parseMap(bytes, {.has = [](const QString&) { return true; }});
    if (!readBack) {
        return Failure{Text::tr("the map could not be imported again: %1").arg(readBack.error())};
    }
    return bytes;
}

} // namespace cellblock::tiled
