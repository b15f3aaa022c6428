#include "io/PropertiesJson.h"

#include "base/Overloaded.h"
#include "io/JsonWriter.h"

#include <QVarLengthArray>

#include <algorithm>
#include <cmath>
#include <span>

namespace cellblock {
namespace {

/// The cell that holds a coordinate from a file.
int toCoordinate(double given) {
    return static_cast<int>(std::floor(std::clamp<double>(given, -farthestCoordinate, farthestCoordinate)));
}

/// Whether it is a whole number too long for a double. Its digits are then kept among the foreign keys as well.
bool isRoundedAsDouble(const QJsonValue& value) {
    constexpr qint64 longestExact = qint64{1} << std::numeric_limits<double>::digits;
    return value.toInteger() > longestExact || value.toInteger() < -longestExact;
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
                       node.forEach([&](const JsonNode& point) { route << readPlaced(point, spec.pointProperties); });
                       return route;
                   }},
        spec.fallback);
}

QByteArray writeValue(const Value& value, const PropertySpec& spec) {
    return std::visit(
        Overloaded{[](const auto& plain) { return json::value(plain); },
                   [&](Choice choice) { return json::word(spec.options[choice.index].key); },
                   [](const QStringList& names) { return json::value(QJsonArray::fromStringList(names)); },
                   [&](const Route& route) {
                       QByteArray json(1, '[');
                       for (const Waypoint& point : route) {
                           json += json.size() == 1 ? "{" : ", {";
                           appendPlaced(json, point.cell, point.properties, spec.pointProperties);
                           json += '}';
                       }
                       return json += ']';
                   }},
        value);
}

/// Qt drops a raw U+FEFF from the start of a key that it hands out, which would then pass for another.
QString wholeKey(const QJsonObject& object, const QString& key) {
    return object.contains(key) ? key : QChar(QChar::ByteOrderMark) + key;
}

Properties readMembers(const JsonNode& node, const PropertyList& specs, std::span<const char* const> taken) {
    Properties properties;
    const QJsonObject object = node.object();
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        const QString key = wholeKey(object, entry.key());
        const auto isKey = [&](const char* known) { return key == QLatin1String(known); };
        if (std::ranges::any_of(taken, isKey)) {
            continue;
        }
        const auto spec = std::ranges::find_if(specs, isKey, &PropertySpec::key);
        const bool known = spec != specs.end() && !entry.value().isNull();
        if (std::optional<Value> value = known ? readValue(node[(*spec)->key], **spec) : std::nullopt) {
            properties.setValue(**spec, std::move(*value));
            if (!isRoundedAsDouble(entry.value())) {
                continue;
            }
        }
        properties.foreign.insert(key, entry.value());
    }
    return properties;
}

} // namespace

Properties readProperties(const JsonNode& node, const PropertyList& specs, std::initializer_list<const char*> taken) {
    return readMembers(node, specs, taken);
}

Waypoint readPlaced(const JsonNode& node, const PropertyList& specs, const char* alsoTaken) {
    QVarLengthArray<const char*, 3> taken;
    if (alsoTaken != nullptr) {
        taken << alsoTaken;
    }
    const auto coordinate = [&](const char* key) {
        const JsonNode given = node[key];
        const int cell = given.isGiven() ? toCoordinate(given.number()) : 0;
        if (!given.value().isUndefined() && cell == given.value().toDouble()) {
            taken << key;
        }
        return cell;
    };
    Waypoint placed;
    placed.cell.x = coordinate("x");
    placed.cell.y = coordinate("y");
    if (node.object().size() > taken.size()) {
        placed.properties = readMembers(node, specs, taken);
    }
    return placed;
}

QByteArrayList knownMembers(const Properties& properties, const PropertyList& specs) {
    QByteArrayList members;
    for (const PropertySpec* spec : specs) {
        const Value* value = properties.find(*spec);
        if (value != nullptr && !properties.foreign.contains(QLatin1String(spec->key))) {
            members << json::member(spec->key, writeValue(*value, *spec));
        }
    }
    return members;
}

void appendPlaced(QByteArray& out, Cell cell, const Properties& properties, const PropertyList& specs) {
    QJsonObject foreign = properties.foreign;
    const auto coordinate = [&](QLatin1String key, int now) {
        // An odd coordinate from the file is kept for as long as nobody has moved its owner.
        const QJsonValue given = foreign.take(key);
        const bool unmoved = given.isDouble() && toCoordinate(given.toDouble()) == now;
        return unmoved ? json::value(given) : QByteArray::number(now);
    };
    out.append("\"x\": ").append(coordinate(QLatin1String("x"), cell.x));
    out.append(", \"y\": ").append(coordinate(QLatin1String("y"), cell.y));
    for (const QByteArray& member : knownMembers(properties, specs) + json::members(foreign)) {
        out.append(", ").append(member);
    }
}

} // namespace cellblock
