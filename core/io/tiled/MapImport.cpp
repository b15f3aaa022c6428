#include "io/tiled/MapImport.h"

#include "games/Games.h"
#include "io/LevelJson.h"
#include "io/PropertiesJson.h"
#include "io/tiled/Carried.h"
#include "io/tiled/ObjectImport.h"
#include "model/CommonProperties.h"

#include <algorithm>
#include <map>
#include <set>

namespace cellblock::tiled {
namespace {

constexpr QLatin1String wallKind("wall");

const TileKind* findKind(const TileSet& set, const QString& key) {
    const auto found = std::ranges::find_if(set.kinds(), [&](const TileKind& kind) {
        return key.compare(QLatin1String(kind.key), Qt::CaseInsensitive) == 0;
    });
    return found == set.kinds().end() ? nullptr : &*found;
}

/// The game's tile of that name, or else the first that it has besides the empty one.
LayerTile wallOf(const Game& game) {
    const TileSet& set = game.layers.front();
    const TileKind* named = findKind(set, wallKind);
    return {0, named != nullptr ? named->symbol : set.kinds().at(1).symbol};
}

Meaning meaningOf(const SourceTile& tile, const Game& game) {
    const QString layerName = tile.properties.value(layerKey).text;
    const auto named =
        std::ranges::find_if(game.layers, [&](const TileSet& set) { return layerName == QLatin1String(set.key()); });
    const int first = named == game.layers.end() ? 0 : static_cast<int>(named - game.layers.begin());
    for (int layer = first; layer < std::ssize(game.layers); ++layer) {
        if (const TileKind* kind = findKind(game.layers[layer], tile.kind)) {
            return LayerTile{layer, kind->symbol};
        }
    }
    if (tile.kind.compare(wallKind, Qt::CaseInsensitive) == 0) {
        return wallOf(game);
    }
    if (const EntityType* type = findEntityType(game, tile.kind)) {
        return type;
    }
    bool hasCode = false;
    const Tile code = tile.properties.value(codeKey).text.toUInt(&hasCode);
    if (hasCode && tile.properties.contains(layerKey) && named != game.layers.end() &&
        code <= QChar::LastValidCodePoint && !QChar::isSurrogate(code)) {
        return LayerTile{first, code};
    }
    return {};
}

/// All of the level but its tiles.
Level readAllButTiles(const Map& map, const Game& game, Omissions& omissions) {
    const bool isOwn = gameOf(map) == &game;
    Customs customs = map.properties;
    customs.remove(gameKey);
    QJsonObject root = isOwn ? takeRest(customs, omissions) : QJsonObject();
    QJsonObject rules = root.value(u"rules").toObject();
    for (auto custom = customs.cbegin(); custom != customs.cend(); ++custom) {
        const QString& name = custom.key();
        const PropertySpec* about = findSpec(common::levelProperties, name);
        const PropertySpec* rule =
            findSpec(game.rules, name.startsWith(rulePrefix) ? name.mid(rulePrefix.size()) : name);
        setValue(about != nullptr ? root : rules, about != nullptr ? about : rule, name, *custom, Text::tr("the map"),
                 omissions);
    }
    QJsonObject layers = root.value(u"layers").toObject();
    for (const TileSet& set : game.layers) {
        layers.insert(QLatin1String(set.key()), QJsonArray{QStringLiteral(".")});
    }
    root.insert(u"game", QLatin1String(game.key));
    root.insert(u"rules", rules);
    root.insert(u"layers", layers);
    root.insert(u"entities", importObjects(map, game, isOwn, omissions));
    return readLevel(JsonNode(root));
}

/// Lays the map's layers on a level, the upper over the lower.
class LayerImport {
public:
    LayerImport(const Map& map, Level& level, Omissions& omissions)
        : m_map(map), m_level(level), m_omissions(omissions), m_lost(map.tiles.size()) {
        for (TileLayer& layer : level.layers) {
            layer = TileLayer(map.size);
        }
    }

    void lay(const Layer& layer, const std::vector<Meaning>& meanings) {
        for (const Chunk& chunk : layer.chunks) {
            const QRect inside = chunk.area & m_level.tiles().rect();
            qint64 filledInside = 0;
            for (int y = inside.top(); y <= inside.bottom(); ++y) {
                const auto start =
                    static_cast<std::size_t>(y - chunk.area.y()) * chunk.area.width() + (inside.x() - chunk.area.x());
                filledInside +=
                    layRow(std::span(chunk.cells).subspan(start, inside.width()), {inside.x(), y}, meanings);
            }
            if (inside != chunk.area && std::ssize(chunk.cells) - std::ranges::count(chunk.cells, 0U) > filledInside) {
                m_omissions.add(Text::tr("the tiles of the layer \"%1\" that lie outside the map").arg(layer.path));
            }
        }
    }

    void listLostTiles() const {
        constexpr int mostIds = 20;
        std::map<QString, std::pair<std::set<std::uint32_t>, qint64>> byTileset;
        for (std::size_t index = 1; index < m_lost.size(); ++index) {
            if (m_lost[index] > 0) {
                auto& [ids, cells] = byTileset[m_map.tiles[index].tileset];
                ids.insert(m_map.tiles[index].id);
                cells += m_lost[index];
            }
        }
        for (const auto& [tileset, lost] : byTileset) {
            QStringList ids;
            for (auto id = lost.first.begin(); id != lost.first.end() && ids.size() <= mostIds; ++id) {
                ids << (ids.size() < mostIds ? QString::number(*id) : QStringLiteral("…"));
            }
            m_omissions.add(Text::tr("tiles of \"%1\" that stand for nothing in this game: %2 (cells: %3)")
                                .arg(tileset, ids.join(u", "), QString::number(lost.second)));
        }
    }

private:
    /// Returns how many of the cells are filled.
    int layRow(std::span<const std::uint32_t> cells, Cell start, const std::vector<Meaning>& meanings) {
        m_rows.clear();
        for (TileLayer& layer : m_level.layers) {
            m_rows.push_back(layer.editRow(start.y).subspan(start.x));
        }
        int filled = 0;
        for (int x = 0; x < std::ssize(cells); ++x) {
            if (cells[x] == 0) {
                continue;
            }
            ++filled;
            const Meaning& meaning = meanings[cells[x]];
            if (const auto* tile = std::get_if<LayerTile>(&meaning)) {
                m_rows[tile->layer][x] = tile->tile;
            } else if (const auto* type = std::get_if<const EntityType*>(&meaning)) {
                addEntity(**type, m_map.tiles[cells[x]], start + Cell{x, 0});
            } else {
                ++m_lost[cells[x]];
            }
        }
        return filled;
    }

    void addEntity(const EntityType& type, const SourceTile& tile, Cell cell) {
        refuseTooManyEntities(m_level.entities.size() + 1);
        const auto [entry, isNew] = m_tileProperties.try_emplace(&tile);
        if (isNew) {
            QJsonObject values;
            for (auto custom = tile.properties.begin(); custom != tile.properties.end(); ++custom) {
                setValue(values, findSpec(type.properties, custom.key()), custom.key(), {custom->text, false, true},
                         QLatin1String(type.key), m_omissions);
            }
            entry->second = readProperties(JsonNode(values), type.properties, {});
        }
        m_level.entities.add({&type, cell, entry->second});
    }

    const Map& m_map;
    Level& m_level;
    Omissions& m_omissions;
    std::vector<qint64> m_lost; ///< Cells, for each of the map's tiles.
    std::vector<std::span<Tile>> m_rows;
    std::map<const SourceTile*, Properties> m_tileProperties;
};

Imported convert(const Map& map, const ImportChoices& choices) {
    const auto isWalls = [&](const Layer& layer) { return choices.walls == layer.name || choices.walls == layer.path; };
    if (choices.walls && std::ranges::none_of(map.layers, isWalls)) {
        QStringList names;
        for (const Layer& layer : map.layers) {
            names << u'"' + layer.path + u'"';
        }
        throw Failure{
            Text::tr("there is no tile layer \"%1\"; the tile layers are: %2").arg(*choices.walls, names.join(u", "))};
    }
    Omissions omissions = map.omissions;
    Level level = readAllButTiles(map, *choices.game, omissions);
    LayerImport layers(map, level, omissions);
    const std::vector<Meaning> allWalls(map.tiles.size(), wallOf(*choices.game));
    // The walls come last, so that nothing above them opens a way.
    for (const bool walls : {false, true}) {
        for (const Layer& layer : map.layers) {
            if (isWalls(layer) == walls) {
                layers.lay(layer, walls ? allWalls : choices.meanings);
            }
        }
    }
    layers.listLostTiles();
    return {std::move(level), omissions.lines()};
}

} // namespace

const Game* gameOf(const Map& map) {
    return findGame(map.properties.value(gameKey).text);
}

ImportChoices suggestChoices(const Map& map, const Game* game) {
    game = game != nullptr ? game : gameOf(map);
    ImportChoices choices{game != nullptr ? game : allGames().front()};
    for (const SourceTile& tile : map.tiles) {
        choices.meanings.push_back(meaningOf(tile, *choices.game));
    }
    return choices;
}

Result<Imported> importMap(const Map& map, const ImportChoices& choices) {
    try {
        return convert(map, choices);
    } catch (const Failure& failure) {
        return failure;
    } catch (const JsonNode::Malformed& malformed) {
        return Failure{Text::tr("the property \"%1\": %2").arg(restKey, malformed.message)};
    }
}

} // namespace cellblock::tiled
