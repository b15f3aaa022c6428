#include "io/tiled/MapWriter.h"

#include "io/JsonReader.h"
#include "io/JsonWriter.h"
#include "io/LevelFile.h"
#include "io/PropertiesJson.h"
#include "io/tiled/Carried.h"
#include "io/tiled/CellData.h"
#include "io/tiled/ObjectWriter.h"
#include "model/CommonProperties.h"

namespace cellblock::tiled {
namespace {

/// Every property with its default, so that Tiled offers them on each object that is made of the tile.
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
        : m_level(level), m_sheet(sheet), m_tmx(bytes) {}

    /// `root` is the level's file.
    void write(QJsonObject root, const QString& imageName) {
        const QJsonArray entities = root.take(u"entities").toArray();
        m_tmx.open("map", {{"version", "1.8"},
                           {"orientation", "orthogonal"},
                           {"renderorder", "right-down"},
                           {"width", m_level.size().width()},
                           {"height", m_level.size().height()},
                           {"tilewidth", m_sheet.tilePixels.width()},
                           {"tileheight", m_sheet.tilePixels.height()},
                           {"infinite", "0"},
                           {"backgroundcolor", "#101218"},
                           {"nextlayerid", m_level.layers.size() + objectLayerCount + 1},
                           {"nextobjectid", idsPerEntity * entities.size() + 1}});
        m_tmx.writeProperties(mapProperties(std::move(root)));
        writeTileset(imageName);
        for (int layer = 0; layer < m_level.layers.size(); ++layer) {
            writeLayer(layer);
        }
        writeObjectLayers(m_tmx, m_level, m_sheet, entities);
        m_tmx.close();
        m_tmx.finish();
    }

private:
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
        m_tmx.open("tileset", {{"firstgid", 1},
                               {"name", m_level.game->key},
                               {"tilewidth", m_sheet.tilePixels.width()},
                               {"tileheight", m_sheet.tilePixels.height()},
                               {"tilecount", std::ssize(m_sheet.tiles)},
                               {"columns", m_sheet.columns}});
        const QSize pixels = m_sheet.imagePixels();
        m_tmx.leaf("image", {{"source", imageName}, {"width", pixels.width()}, {"height", pixels.height()}});
        for (int id = 0; id < std::ssize(m_sheet.tiles); ++id) {
            const SheetTile& tile = m_sheet.tiles[id];
            if (const auto* type = std::get_if<const EntityType*>(&tile.meaning)) {
                m_tmx.open("tile", {{"id", id}, {"type", (*type)->key}});
                m_tmx.writeProperties(tileProperties(tile, **type));
                m_tmx.close();
            } else if (const auto* layerTile = std::get_if<LayerTile>(&tile.meaning)) {
                writeTile(id, *layerTile);
            }
        }
        m_tmx.close();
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
        m_tmx.open("tile", {{"id", id}, {"type", kind != nullptr ? kind->key : ""}});
        m_tmx.writeProperties(properties);
        m_tmx.close();
    }

    void writeLayer(int layer) {
        m_tmx.open("layer", {{"id", layer + 1},
                             {"name", m_level.game->layers[layer].key()},
                             {"width", m_level.size().width()},
                             {"height", m_level.size().height()}});
        m_tmx.open("data", {{"encoding", "base64"}, {"compression", "zlib"}});
        m_tmx.writeText(QString::fromLatin1(encodeCells(m_sheet.layerGids[layer])));
        m_tmx.close();
        m_tmx.close();
    }

    const Level& m_level;
    const Sheet& m_sheet;
    TmxStream m_tmx;
};

} // namespace

Result<QByteArray> serialiseMap(const Level& level, const Sheet& sheet, const QString& imageName) {
    // All but the tiles goes by way of the level's file, so that whatever a save keeps, the map keeps too.
    Level withoutTiles = level;
    withoutTiles.layers.fill(TileLayer(QSize(1, 1)));
    const Result<QByteArray> file = serialiseLevel(withoutTiles);
    const Result<QJsonValue> root = file ? parseJson(*file) : file.failure();
    if (!root) {
        return root.failure();
    }
    QByteArray bytes;
    MapWriter(level, sheet, bytes).write(root->toObject(), imageName);

    // Only the reader knows all its limits.
    const Result<Map> readBack = parseMap(bytes, {.has = [](const QString&) { return true; }});
    if (!readBack) {
        return Failure{Text::tr("the map could not be imported again: %1").arg(readBack.error())};
    }
    return bytes;
}

} // namespace cellblock::tiled
