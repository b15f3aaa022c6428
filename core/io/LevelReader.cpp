#include "games/Game.h"
#include "io/InputsJson.h"
#include "io/LevelFile.h"
#include "io/LevelJson.h"
#include "io/PropertiesJson.h"
#include "io/ShippedText.h"
#include "model/CommonProperties.h"

#include <algorithm>

namespace cellblock {
namespace {

Entity readEntity(const JsonNode& node, const Game& game) {
    const QString key = node["type"].text();
    const auto type = std::ranges::find_if(game.entityTypes,
                                           [&](const EntityType* known) { return key == QLatin1String(known->key); });
    if (type == game.entityTypes.end()) {
        auto [cell, properties] = readPlaced(node, unknownEntityType.properties);
        return {&unknownEntityType, cell, std::move(properties)};
    }
    auto [cell, properties] = readPlaced(node, (*type)->properties, "type");
    return {*type, cell, std::move(properties)};
}

TileLayer::Row toRow(const QString& text) {
    // Nearly every row has one UTF-16 unit per tile, and widening those is several times faster than decoding.
    if (std::ranges::none_of(text, [](QChar unit) { return unit.isSurrogate(); })) {
        return {text.utf16(), text.utf16() + text.size()};
    }
    const std::u32string decoded = text.toStdU32String();
    return {decoded.begin(), decoded.end()};
}

TileLayer readLayer(const JsonNode& node) {
    if (const qsizetype height = node.array().size(); height < 1 || height > maxLevelSide) {
        node.refuse(Text::tr("there are %1 rows; the limit is 1 to %2").arg(height).arg(maxLevelSide));
    }
    QList<TileLayer::Row> rows;
    node.forEach([&](const JsonNode& line) {
        rows << toRow(line.text());
        const qsizetype width = rows.last().size();
        if (width < 1 || width > maxLevelSide) {
            line.refuse(Text::tr("this row has %1 cells; the limit is 1 to %2").arg(width).arg(maxLevelSide));
        }
        if (width != rows.first().size()) {
            line.refuse(
                Text::tr("this row has %1 cells, but the first row has %2").arg(width).arg(rows.first().size()));
        }
    });
    return TileLayer(rows);
}

void readLayers(const JsonNode& node, Level& level) {
    QJsonObject unknown = node.object();
    for (const TileSet& set : level.game->layers) {
        const JsonNode rows = node[set.key()];
        level.layers << (rows.isGiven() || level.layers.isEmpty() ? readLayer(rows) : TileLayer(level.size()));
        if (const QSize size = level.layers.last().size(); size != level.size()) {
            rows.refuse(Text::tr("this layer is %1x%2, but the tiles are %3x%4")
                            .arg(size.width())
                            .arg(size.height())
                            .arg(level.size().width())
                            .arg(level.size().height()));
        }
        unknown.remove(QLatin1String(set.key()));
    }
    if (!unknown.isEmpty()) {
        level.about.foreign.insert(u"layers", unknown);
    }
}

} // namespace

Level readLevel(const JsonNode& root) {
    Level level{.game = &readGame(root["game"])};
    const JsonNode entities = root["entities"];
    if (entities.isGiven() && entities.array().size() > maxEntities) {
        entities.refuse(
            Text::tr("there are %L1 entities; the limit is %L2").arg(entities.array().size()).arg(maxEntities));
    }
    level.about =
        readProperties(root, common::levelProperties, {"format", "game", "rules", "layers", "entities", "solution"});
    readLayers(root["layers"], level);
    if (root["rules"].isGiven()) {
        level.rules = readProperties(root["rules"], level.game->rules, {});
    }
    if (entities.isGiven()) {
        entities.forEach([&](const JsonNode& entity) { level.entities.add(readEntity(entity, *level.game)); });
    }
    if (root["solution"].isGiven()) {
        level.solution = std::make_shared<const InputLog>(readInputs(root["solution"]));
    }
    return level;
}

Result<Level> parseLevel(const QByteArray& bytes) {
    return readJson<Level>(bytes, levelFormat, readLevel);
}

Result<Level> loadLevel(const QString& path) {
    Result<Level> level = parseFile(path, maxLevelBytes, parseLevel);
    if (level) {
        translateIfShipped(*level, path);
    }
    return level;
}

} // namespace cellblock
