#include "analysis/CommonValidators.h"

#include "games/Game.h"
#include "model/CommonProperties.h"

#include <set>

namespace cellblock {
namespace {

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
                                        Cell{x, y}});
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
                                entity.cell});
        }
    }
}

void findMisplacedEntities(const Level& level, Problems& problems) {
    const auto look = [&](Cell cell, const Properties& properties, const auto& describe) {
        if (!cell.isInside(level.size())) {
            problems.push_back(
                {Severity::Error, "outside-level", Text::tr("%1 is outside the level.").arg(describe()), cell});
        } else if (!properties.foreign.isEmpty() &&
                   (properties.foreign.contains(u"x") || properties.foreign.contains(u"y"))) {
            problems.push_back(
                {Severity::Warning, "between-cells",
                 Text::tr("%1 has a position that is not a whole cell. It plays in the cell that holds it.")
                     .arg(describe()),
                 cell});
        }
    };
    for (const Entity& entity : level.entities) {
        look(entity.cell, entity.properties, [&] { return entity.displayName(); });
        int number = 0;
        for (const Waypoint& point : entity.route()) {
            ++number;
            look(point.cell, point.properties,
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

void findBadValues(const Level& level, Problems& problems) {
    const auto look = [&](const Properties& properties, const PropertyList& specs, const Entity* owner,
                          std::optional<Cell> place) {
        for (const PropertySpec* spec : specs) {
            if (const QString complaint = complaintAbout(properties, *spec); !complaint.isEmpty()) {
                problems.push_back(
                    {Severity::Error, "bad-value",
                     owner != nullptr ? Text::tr("%1: %2").arg(owner->displayName(), complaint) : complaint, place});
            }
        }
    };
    look(level.about, common::levelProperties, nullptr, {});
    look(level.rules, level.game->rules, nullptr, {});
    for (const Entity& entity : level.entities) {
        look(entity.properties, entity.type->properties, &entity, entity.cell);
        for (const Waypoint& point : entity.route()) {
            look(point.properties, entity.type->route()->pointProperties, &entity, point.cell);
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
                 entity.cell});
        }
    }
}

} // namespace

std::span<const Validator> commonValidators() {
    static constexpr std::array<Validator, 5> validators{findUnknownTiles, findUnknownEntities, findMisplacedEntities,
                                                         findBadValues, findSecondSingles};
    return validators;
}

} // namespace cellblock
