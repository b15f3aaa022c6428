#pragma once

#include "base/Cell.h"
#include "base/Text.h"

#include <QJsonObject>
#include <QStringList>

#include <variant>
#include <vector>

namespace cellblock {

struct PropertySpec;
struct Waypoint;

/// The index of one of a property's options.
struct Choice {
    int index = 0;
    friend bool operator==(Choice, Choice) = default;
};

using Route = QList<Waypoint>;
using Value = std::variant<bool, double, Choice, QString, QStringList, Route>;

template <class T>
struct Property;

/// The values set on a level, its rules, an entity or a waypoint. What is not set has its default.
class Properties {
public:
    Properties();
    Properties(const Properties&);
    Properties(Properties&&) noexcept;
    Properties& operator=(const Properties&);
    Properties& operator=(Properties&&) noexcept;
    ~Properties();

    /// The value as it was given, or null.
    const Value* find(const PropertySpec& spec) const;
    bool has(const PropertySpec& spec) const { return find(spec) != nullptr; }

    /// The value in force: the default when none is set, and a number brought within its bounds.
    Value value(const PropertySpec& spec) const;

    template <class T>
    T get(const Property<T>& property) const {
        if constexpr (std::is_enum_v<T>) {
            return static_cast<T>(std::get<Choice>(value(property)).index);
        } else if constexpr (std::is_arithmetic_v<T> && !std::is_same_v<T, bool>) {
            return static_cast<T>(std::get<double>(value(property)));
        } else {
            return std::get<T>(value(property));
        }
    }

    /// For a rule of the level that an entity may override.
    template <class T>
    T get(const Property<T>& property, const Properties& rules) const {
        return (has(property) ? *this : rules).get(property);
    }

    void setValue(const PropertySpec& spec, Value value);

    template <class T>
    void set(const Property<T>& property, const std::type_identity_t<T>& value) {
        if constexpr (std::is_enum_v<T>) {
            setValue(property, Choice{static_cast<int>(value)});
        } else if constexpr (std::is_arithmetic_v<T> && !std::is_same_v<T, bool>) {
            setValue(property, static_cast<double>(value));
        } else {
            setValue(property, value);
        }
    }

    void reset(const PropertySpec& spec);

    friend bool operator==(const Properties& a, const Properties& b);

    /// What the file held here that the model has no place for. It is written back unchanged.
    QJsonObject foreign;

private:
    struct Entry;
    QList<Entry> m_entries;
};

struct Waypoint {
    Cell cell;
    Properties properties;

    friend bool operator==(const Waypoint&, const Waypoint&) = default;
};

enum class Unit { None, Tiles, Seconds, Degrees, TilesPerSecond, DegreesPerSecond, Percent };

/// What a property means to the editor, beyond its type.
enum class Role {
    None,
    Name,      ///< Text by which links find the entity.
    Links,     ///< Names of other entities.
    Paragraph, ///< Text of several lines.
    Facing,    ///< Degrees clockwise from east.
    Radius,    ///< How far the entity's cone reaches.
    Spread,    ///< How wide the entity's cone is.
};

struct Option {
    const char* key; ///< Null for the option that a file expresses by leaving the property out.
    Phrase label;
};

struct Bounds {
    double min = 0;
    double max = 0;
    double step = 1; ///< For spin boxes only.
    bool whole = false;
};

/// Describes a property to the file reader, the property dock and the validators.
struct PropertySpec {
    const char* key;
    Phrase label;
    Phrase help;
    Value fallback; ///< The default, which also fixes the type.
    Bounds bounds;
    Unit unit = Unit::None;
    Role role = Role::None;
    Phrase unset; ///< Shown in place of the default when leaving the property out has a meaning of its own.
    std::vector<Option> options;                      ///< Of a Choice, in the order of its enum.
    std::vector<const PropertySpec*> pointProperties; ///< Of a Route's waypoints.

    template <class T>
    bool is() const {
        return std::holds_alternative<T>(fallback);
    }
};

/// A PropertySpec that reads and writes as `T`: bool, a number type, an enum, QString, QStringList or Route.
template <class T>
struct Property : PropertySpec {};

using PropertyList = std::vector<const PropertySpec*>;

} // namespace cellblock
