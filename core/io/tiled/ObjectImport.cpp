#include "io/tiled/ObjectImport.h"

#include "io/tiled/Carried.h"
#include "io/tiled/Element.h"
#include "io/tiled/Patrols.h"
#include "model/CommonProperties.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace cellblock::tiled {
namespace {

class ObjectImport {
public:
    ObjectImport(const Map& map, const Game& game, bool isOwn, Omissions& omissions)
        : m_map(map), m_game(game), m_isOwn(isOwn), m_omissions(omissions) {
        for (const Object& object : map.objects) {
            m_byId.insert(object.id, &object);
            if (object.shape != Shape::Spot && !object.name.isEmpty()) {
                m_linesByName.insert(object.name, &object);
            }
        }
        m_byId.remove(0); // Stands for no object.
    }

    QJsonArray run() {
        std::vector<const Object*> others;
        for (const Object& object : m_map.objects) {
            if (!addEntity(object)) {
                others.push_back(&object);
            }
        }
        for (const Object* object : others) {
            if (!m_followed.contains(object) && !addLooseLine(*object)) {
                listAsLeftOut(*object);
            }
        }
        QJsonArray entities;
        for (const Made& made : m_made) {
            entities << made.values;
        }
        return entities;
    }

private:
    struct Made {
        const EntityType* type;
        QJsonObject values;
        bool hasPatrol = false;
    };

    bool addEntity(const Object& object) {
        Customs customs = object.properties;
        const QJsonObject rest = takeRest(customs, m_omissions);
        const EntityType* type = findEntityType(m_game, object.kind);
        const QJsonValue unknownType = rest[u"type"];
        if (unknownType.isString() && (type == nullptr || unknownType == object.kind)) {
            Made made{&unknownEntityType, rest};
            if (!object.kind.isEmpty()) {
                made.values.insert(u"type", object.kind);
            }
            add(std::move(made), object, customs);
            return true;
        }
        if (type != nullptr) {
            Made made{type, rest};
            made.values.insert(u"type", QLatin1String(type->key));
            add(std::move(made), object, customs);
        }
        return type != nullptr;
    }

    void add(Made made, const Object& object, Customs customs) {
        refuseTooManyEntities(std::ssize(m_made) + 1);
        const PropertySpec* route = made.type->route();
        const QString owner = made.values.value(u"type").toString();
        const Object* line = object.shape == Shape::Spot ? nullptr : &object;
        if (route != nullptr && customs.contains(QLatin1String(route->key))) {
            line = lineNamedBy(customs.take(QLatin1String(route->key)), owner);
        }
        if (!object.name.isEmpty()) {
            customs.insert(QLatin1String(common::name.key), {object.name});
        }
        placeAt(made.values, object.cells.first());
        for (auto custom = customs.cbegin(); custom != customs.cend(); ++custom) {
            if (line != &object || !isOfWaypoint(custom.key())) {
                setValue(made.values, findSpec(made.type->properties, custom.key()), custom.key(), withNames(*custom),
                         owner, m_omissions);
            }
        }
        turn(made, object.shape == Shape::Spot ? object.degrees : 0);
        if (route != nullptr && line != nullptr) {
            follow(made, *line);
        } else if (route != nullptr) {
            m_idleByCell.emplace(Cell{object.cells.first().x(), object.cells.first().y()}, m_made.size());
            m_idleByName.emplace(object.name, m_made.size());
        } else if (line != nullptr) {
            m_omissions.add(Text::tr("the outline of %1, which has no patrol").arg(owner));
        }
        m_made.push_back(std::move(made));
    }

    const Object* lineNamedBy(const Custom& custom, const QString& owner) {
        const Object* line =
            custom.namesObjects ? m_byId.value(custom.text.toLongLong()) : m_linesByName.value(custom.text);
        if (line == nullptr && !custom.text.isEmpty() && custom.text != u"0") {
            m_omissions.add(Text::tr("the patrol of %1, which is not in the map").arg(owner));
        }
        return line;
    }

    /// Tiled links objects by id, and a level by name.
    Custom withNames(Custom custom) {
        if (custom.namesObjects) {
            QStringList names;
            for (const QStringView id : qTokenize(custom.text, u'\n', Qt::SkipEmptyParts)) {
                if (const Object* object = m_byId.value(id.toLongLong());
                    object != nullptr && !object->name.isEmpty()) {
                    m_budget.spend(1 + object->name.size() / 16);
                    names << object->name;
                } else if (id != u"0") {
                    m_omissions.add(Text::tr("the link to object %1, which has no name").arg(id));
                }
            }
            custom.text = names.join(u'\n');
        }
        return custom;
    }

    void turn(Made& made, double degrees) const {
        const PropertySpec* facing = made.type->withRole(Role::Facing);
        if (facing == nullptr || degrees == 0) {
            return;
        }
        // An exported picture already faces its way, so a turn adds to that.
        const QLatin1String key(facing->key);
        if (m_isOwn || !made.values.contains(key)) {
            const double before = m_isOwn ? made.values.value(key).toDouble(std::get<double>(facing->fallback)) : 0;
            made.values.insert(key, std::fmod(before + degrees + 360, 360));
        }
    }

    void follow(Made& made, const Object& line) {
        // Any number of entities may follow one line.
        m_budget.spend(3 * line.cells.size() + line.properties.size() +
                       line.properties.value(restKey).text.size() / 32);
        const bool isEntity = findEntityType(m_game, line.kind) != nullptr;
        for (auto custom = line.properties.begin(); custom != line.properties.end() && !isEntity; ++custom) {
            if (custom.key() != restKey && !isOfWaypoint(custom.key())) {
                setValue(made.values, findSpec(made.type->properties, custom.key()), custom.key(), withNames(*custom),
                         patrolKind, m_omissions);
            }
        }
        setPatrol(made.values, *made.type, line, m_omissions);
        made.hasPatrol = true;
        m_followed.insert(&line);
    }

    /// An entity that could patrol and does not, with the line's name or else nearest to one of its points.
    Made* idleWalkerFor(const Object& line) {
        constexpr int reach = 2;
        const auto named = m_idleByName.find(line.name);
        if (!line.name.isEmpty() && named != m_idleByName.end() && !m_made[named->second].hasPatrol) {
            return &m_made[named->second];
        }
        Made* nearest = nullptr;
        int least = 2 * reach + 1;
        for (const QPoint point : line.cells) {
            for (int x = point.x() - reach; x <= point.x() + reach; ++x) {
                const auto end = m_idleByCell.upper_bound({x, point.y() + reach});
                for (auto idle = m_idleByCell.lower_bound({x, point.y() - reach}); idle != end; ++idle) {
                    const int distance = (QPoint(x, idle->first.y) - point).manhattanLength();
                    if (distance < least && !m_made[idle->second].hasPatrol) {
                        least = distance;
                        nearest = &m_made[idle->second];
                    }
                }
            }
        }
        return nearest;
    }

    /// A line that no entity names. An exported one has lost its entity, and must not bring that back.
    bool addLooseLine(const Object& line) {
        const auto walker =
            std::ranges::find_if(m_game.entityTypes, [](const EntityType* type) { return type->route() != nullptr; });
        const bool isPlain = line.kind.isEmpty() || line.kind.compare(patrolKind, Qt::CaseInsensitive) == 0;
        if (line.shape == Shape::Spot || walker == m_game.entityTypes.end() || line.properties.contains(restKey)) {
            return false;
        }
        if (Made* idle = idleWalkerFor(line); idle != nullptr && (isPlain || isRouteWord(line.kind))) {
            follow(*idle, line);
            return true;
        }
        if (isPlain) {
            add({*walker, {{QStringLiteral("type"), QLatin1String((*walker)->key)}}}, line, {});
        }
        return isPlain;
    }

    static bool isRouteWord(const QString& kind) {
        return kind.compare(u"path", Qt::CaseInsensitive) == 0 || kind.compare(u"route", Qt::CaseInsensitive) == 0;
    }

    void listAsLeftOut(const Object& object) {
        if (object.kind == patrolKind || (object.kind.isEmpty() && object.shape != Shape::Spot)) {
            m_omissions.add(Text::tr("a patrol that nothing follows"));
        } else if (object.kind.isEmpty()) {
            m_omissions.add(Text::tr("an object with no type"));
        } else {
            m_omissions.add(Text::tr("an object of the type \"%1\", which this game lacks").arg(object.kind));
        }
    }

    const Map& m_map;
    const Game& m_game;
    bool m_isOwn;
    Omissions& m_omissions;
    PartBudget m_budget;
    QHash<qint64, const Object*> m_byId;
    QHash<QString, const Object*> m_linesByName;
    std::set<const Object*> m_followed;
    std::vector<Made> m_made;
    std::map<Cell, std::size_t> m_idleByCell;
    std::map<QString, std::size_t> m_idleByName;
};

} // namespace

void refuseTooManyEntities(qsizetype count) {
    if (count > maxEntities) {
        throw Failure{Text::tr("the level has more than the limit of %L1 entities").arg(maxEntities)};
    }
}

const EntityType* findEntityType(const Game& game, const QString& kind) {
    const auto found = std::ranges::find_if(game.entityTypes, [&](const EntityType* type) {
        return kind.compare(QLatin1String(type->key), Qt::CaseInsensitive) == 0;
    });
    return found == game.entityTypes.end() ? nullptr : *found;
}

QJsonArray importObjects(const Map& map, const Game& game, bool isOwn, Omissions& omissions) {
    return ObjectImport(map, game, isOwn, omissions).run();
}

} // namespace cellblock::tiled
