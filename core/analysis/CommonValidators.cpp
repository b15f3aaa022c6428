#include "analysis/CommonValidators.h"

#include "analysis/QuickFixes.h"
#include "games/Game.h"
#include "model/CommonProperties.h"
#include "model/Floor.h"

#include <set>

namespace cellblock {
namespace {

QuickFix eraseTile(int layer, Tile tile) {
    return {Text::tr("Erase every such tile"), [layer, tile](Level& level) {
                TileLayer& tiles = level.layers[layer];
                for (int y = 0; y < tiles.height(); ++y) {
                    if (std::ranges::count(tiles.row(y), tile) > 0) {
                        std::ranges::replace(tiles.editRow(y), tile, emptyTile);
                    }
                }
            }};
}

void dropFractions(const Level& /*level*/, Cell& /*cell*/, Properties& properties) {
    properties.foreign.remove(u"x");
    properties.foreign.remove(u"y");
}

void moveInside(const Level& level, Cell& cell, Properties& properties) {
    const auto isEmpty = [&](Cell each) { return isFloor(level.game->layers.front(), level.tiles().at(each)); };
    cell = nearestCell(level.size(), cell, isEmpty).value_or(Cell());
    dropFractions(level, cell, properties);
}

void findUnknownTiles(const Level& level, Problems& problems) {
    constexpr std::size_t mostKindsListed = 20;
    for (int index = 0; index < level.layers.size(); ++index) {
        const TileLayer& layer = level.layers[index];
        const TileSet& known = level.game->layers[index];
        std::set<Tile> listed;
        for (int y = 0; y < layer.height(); ++y) {
            const std::span<const Tile> row = layer.row(y);
            for (int x = 0; x < std::ssize(row); ++x) {
                if (known.find(row[x]) == nullptr && listed.size() < mostKindsListed && listed.insert(row[x]).second) {
                    problems.push_back({Severity::Error, "unknown-tile",
                                        Text::tr("This game has no tile \"%1\". It plays as an empty cell.")
                                            .arg(QString::fromUcs4(&row[x], 1)),
                                        Cell{x, y}, eraseTile(index, row[x])});
                }
            }
        }
    }
}

void findUnknownEntities(const Level& level, Problems& problems) {
    for (const Entity& entity : level.entities) {
        if (entity.is(unknownEntityType)) {
            problems.push_back({Severity::Error, "unknown-entity",
                                Text::tr("This game has no object of type \"%1\". It is left out of play.")
                                    .arg(entity.properties.foreign[u"type"].toString()),
                                entity.cell, fixByRemoving({entity.id})});
        }
    }
}

void findMisplacedEntities(const Level& level, Problems& problems) {
    const auto look = [&](Spot spot, Cell cell, const Properties& properties, const auto& describe) {
        if (!cell.isInside(level.size())) {
            problems.push_back({Severity::Error, "outside-level", Text::tr("%1 is outside the level.").arg(describe()),
                                cell, fixSpot(Text::tr("Move it into the level"), spot, moveInside)});
        } else if (!properties.foreign.isEmpty() &&
                   (properties.foreign.contains(u"x") || properties.foreign.contains(u"y"))) {
            problems.push_back(
                {Severity::Warning, "between-cells",
                 Text::tr("%1 has a position that is not a whole cell. It plays in the cell that holds it.")
                     .arg(describe()),
                 cell, fixSpot(Text::tr("Put it in that cell"), spot, dropFractions)});
        }
    };
    for (const Entity& entity : level.entities) {
        look({entity.id}, entity.cell, entity.properties, [&] { return entity.displayName(); });
        int number = 0;
        for (const Waypoint& point : entity.route()) {
            ++number;
            look({entity.id, number - 1}, point.cell, point.properties,
                 [&] { return Text::tr("Point %1 of %2").arg(QString::number(number), entity.displayName()); });
        }
    }
}

/// Why the value given for `spec` cannot be used as it is, if it cannot.
QString complaintAbout(const Properties& properties, const PropertySpec& spec) {
    const Value* given = properties.find(spec);
    if (given != nullptr && spec.is<double>() && spec.role != Role::Facing && *given != properties.value(spec)) {
        const auto number = [](double value) { return QString::number(value, 'g', 12); };
        return (spec.bounds.whole ? Text::tr("\"%1\" is %2, but must be a whole number from %3 to %4.")
                                  : Text::tr("\"%1\" is %2, but must be from %3 to %4."))
            .arg(QLatin1String(spec.key), number(std::get<double>(*given)), number(spec.bounds.min),
                 number(spec.bounds.max));
    }
    if (given == nullptr && spec.is<Choice>()) {
        const QString word = properties.foreign[QLatin1String(spec.key)].toString();
        if (!word.isEmpty()) {
            QStringList allowed;
            for (const Option& option : spec.options) {
                allowed << QString::fromLatin1(option.key);
            }
            allowed.removeAll(QString());
            return Text::tr("\"%1\" is \"%2\", but must be one of: %3.")
                .arg(QLatin1String(spec.key), word, allowed.join(u", "));
        }
    }
    return {};
}

/// Sets the value with which the level plays already.
void settle(Properties& properties, const PropertySpec& spec) {
    if (properties.has(spec)) {
        properties.setValue(spec, properties.value(spec));
    } else {
        properties.reset(spec);
    }
}

QString settleLabel(const Properties& properties, const PropertySpec& spec) {
    return spec.is<double>() ? Text::tr("Set it to %1").arg(std::get<double>(properties.value(spec)), 0, 'g', 12)
                             : Text::tr("Use the default");
}

void findBadLevelValues(const Level& level, Problems& problems) {
    const auto look = [&](Properties Level::*part, const PropertyList& specs) {
        for (const PropertySpec* spec : specs) {
            if (const QString complaint = complaintAbout(level.*part, *spec); !complaint.isEmpty()) {
                problems.push_back({Severity::Error, "bad-value", complaint, std::nullopt,
                                    QuickFix{settleLabel(level.*part, *spec),
                                             [part, spec](Level& edited) { settle(edited.*part, *spec); }}});
            }
        }
    };
    look(&Level::about, common::levelProperties);
    look(&Level::rules, level.game->rules);
}

void findBadEntityValues(const Level& level, Problems& problems) {
    const auto look = [&](const Entity& owner, int point, Cell place, const Properties& properties,
                          const PropertyList& specs) {
        for (const PropertySpec* spec : specs) {
            if (const QString complaint = complaintAbout(properties, *spec); !complaint.isEmpty()) {
                problems.push_back(
                    {Severity::Error, "bad-value", Text::tr("%1: %2").arg(owner.displayName(), complaint), place,
                     fixSpot(settleLabel(properties, *spec), {owner.id, point},
                             [spec](const Level&, Cell&, Properties& edited) { settle(edited, *spec); })});
            }
        }
    };
    for (const Entity& entity : level.entities) {
        look(entity, -1, entity.cell, entity.properties, entity.type->properties);
        int index = 0;
        for (const Waypoint& point : entity.route()) {
            look(entity, index++, point.cell, point.properties, entity.type->route()->pointProperties);
        }
    }
}

void findSecondSingles(const Level& level, Problems& problems) {
    std::set<const EntityType*> seen;
    for (const Entity& entity : level.entities) {
        if (entity.type->single && !seen.insert(entity.type).second) {
            problems.push_back(
                {Severity::Error, "duplicate-entity",
                 Text::tr("%1 is one too many: a level has only one. The first is used.").arg(entity.displayName()),
                 entity.cell, fixByRemoving({entity.id})});
        }
    }
}

} // namespace

std::span<const Validator> commonValidators() {
    static constexpr std::array<Validator, 6> validators{findUnknownTiles,   findUnknownEntities, findMisplacedEntities,
                                                         findBadLevelValues, findBadEntityValues, findSecondSingles};
    return validators;
}

} // namespace cellblock
