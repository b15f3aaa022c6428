#include "base/Overloaded.h"
#include "games/Game.h"
#include "io/JsonReader.h"
#include "io/LevelFile.h"
#include "model/CommonProperties.h"

#include <algorithm>

namespace cellblock {
namespace {

Properties readProperties(const JsonNode& node, const PropertyList& specs, const std::vector<const char*>& taken);

/// Reads `x` and `y`. One that is not exactly a cell stays among the foreign keys, so that it is saved as it was.
template <class Placed>
Placed readPlaced(const JsonNode& node, const PropertyList& specs, std::vector<const char*> taken) {
    const auto coordinate = [&](const char* key) {
        const double given = node[key].isGiven() ? node[key].number() : 0;
        if (toCoordinate(given) == given) {
            taken.push_back(key);
        }
        return toCoordinate(given);
    };
    Placed placed;
    placed.cell.x = coordinate("x");
    placed.cell.y = coordinate("y");
    placed.properties = readProperties(node, specs, taken);
    return placed;
}

/// Nothing for an option that this version does not know.
std::optional<Value> readValue(const JsonNode& node, const PropertySpec& spec) {
    using Read = std::optional<Value>;
    return std::visit(
        Overloaded{[&](bool) -> Read { return node.flag(); }, [&](double) -> Read { return node.number(); },
                   [&](const QString&) -> Read { return node.text(); },
                   [&](Choice) -> Read {
                       const QString word = node.text();
                       const auto found = std::ranges::find_if(spec.options, [&](const Option& option) {
                           return option.key != nullptr && word == QLatin1String(option.key);
                       });
                       return found == spec.options.end() ? Read()
                                                          : Choice{static_cast<int>(found - spec.options.begin())};
                   },
                   [&](const QStringList&) -> Read {
                       QStringList names;
                       node.forEach([&](const JsonNode& name) { names << name.text(); });
                       return names;
                   },
                   [&](const Route&) -> Read {
                       Route route;
                       node.forEach([&](const JsonNode& point) {
                           route << readPlaced<Waypoint>(point, spec.pointProperties, {});
                       });
                       return route;
                   }},
        spec.fallback);
}

/// Whatever is neither one of `specs` nor `taken` by the caller becomes foreign.
Properties readProperties(const JsonNode& node, const PropertyList& specs, const std::vector<const char*>& taken) {
    Properties properties;
    const QJsonObject object = node.object();
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        const QString key = entry.key();
        const auto isKey = [&](const char* known) { return key == QLatin1String(known); };
        if (std::ranges::any_of(taken, isKey)) {
            continue;
        }
        const auto spec = std::ranges::find_if(specs, isKey, &PropertySpec::key);
        const bool known = spec != specs.end() && !entry.value().isNull();
        if (std::optional<Value> value = known ? readValue(node[(*spec)->key], **spec) : std::nullopt) {
            properties.setValue(**spec, std::move(*value));
        } else {
            properties.foreign.insert(key, entry.value());
        }
    }
    return properties;
}

Entity readEntity(const JsonNode& node, const Game& game) {
    const QString key = node["type"].text();
    const auto type = std::ranges::find_if(game.entityTypes,
                                           [&](const EntityType* known) { return key == QLatin1String(known->key); });
    if (type == game.entityTypes.end()) {
        return readPlaced<Entity>(node, unknownEntityType.properties, {});
    }
    auto entity = readPlaced<Entity>(node, (*type)->properties, {"type"});
    entity.type = *type;
    return entity;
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

Level readLevel(const JsonNode& root) {
    Level level{.game = &readGame(root["game"])};
    const JsonNode entities = root["entities"];
    if (entities.isGiven() && entities.array().size() > maxEntities) {
        entities.refuse(
            Text::tr("there are %L1 entities; the limit is %L2").arg(entities.array().size()).arg(maxEntities));
    }
    level.about = readProperties(root, common::levelProperties, {"format", "game", "rules", "layers", "entities"});
    readLayers(root["layers"], level);
    if (root["rules"].isGiven()) {
        level.rules = readProperties(root["rules"], level.game->rules, {});
    }
    if (entities.isGiven()) {
        entities.forEach([&](const JsonNode& entity) { level.entities.add(readEntity(entity, *level.game)); });
    }
    return level;
}

} // namespace

int toCoordinate(double given) {
    constexpr double farthest = 1'000'000;
    return static_cast<int>(std::floor(std::clamp(given, -farthest, farthest)));
}

Result<Level> parseLevel(const QByteArray& bytes) {
    return readJson<Level>(bytes, levelFormat, readLevel);
}

Result<Level> loadLevel(const QString& path) {
    return parseFile(path, maxLevelBytes, parseLevel);
}

} // namespace cellblock
