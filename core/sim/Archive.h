#pragma once

#include "grid/Fixed.h"
#include "io/JsonReader.h"
#include "model/Level.h"

#include <algorithm>
#include <bit>
#include <functional>
#include <optional>

namespace cellblock {

/// Carries a game's state to or from a saved game, so that one list of fields serves both ways. Each call names a
/// field and the values that are safe to play on with; loading throws `JsonNode::Malformed` for any other.
class Archive {
public:
    using Fields = std::function<void()>;

    /// For scores and tallies: it leaves room to go on counting.
    static constexpr int largestCount = 1'000'000'000;

    /// Saves.
    explicit Archive(const Level& level) : m_level(level) {}

    /// Loads, into a game that has just been started on that level.
    Archive(const Level& level, const JsonNode& source) : m_level(level), m_source(&source) {}

    const Level& level() const { return m_level; }
    const QJsonObject& saved() const { return m_saved; }
    bool isLoading() const { return m_source != nullptr; }

    /// Whether the field is there: when saving, `wanted` decides. A field that older saves lack goes behind this.
    bool has(const char* key, bool wanted) const { return isLoading() ? (*m_source)[key].isGiven() : wanted; }

    /// Refuses a loaded field that is in range, but does not fit the level or the other fields.
    void require(const char* key, bool fits, Phrase cause) const;

    /// An integer or an enum. Both ends are included.
    template <class T>
    void number(const char* key, T& value, std::int64_t min, std::int64_t max) {
        value = static_cast<T>(exchange(key, static_cast<std::int64_t>(value), min, max));
    }

    /// Stored by its number, so new enumerators go at the end.
    template <class Enum>
    void choice(const char* key, Enum& value, Enum last) {
        number(key, value, 0, static_cast<std::int64_t>(last));
    }

    /// Stored by its place among `options`.
    template <class T, class Options>
    void oneOf(const char* key, T& value, const Options& options) {
        std::int64_t index = std::ranges::find(options, value) - std::ranges::begin(options);
        number(key, index, 0, std::ssize(options) - 1);
        value = options[index];
    }

    void flag(const char* key, bool& value);
    void count(const char* key, int& value) { number(key, value, 0, largestCount); }

    /// A moment or a length of time. It may lie well past the longest game.
    void time(const char* key, Ticks& value);

    /// A `Hash`, `Hasher` or `Random`: any 64 bits.
    template <class T>
    void bits(const char* key, T& value) {
        value = std::bit_cast<T>(exchangeBits(key, std::bit_cast<std::uint64_t>(value)));
    }

    /// In the level, or at most `margin` cells outside it.
    void cell(const char* key, Cell& value, int margin = 0);
    void place(const char* key, Vec& value, int margin = 0);
    void cells(const char* key, std::vector<Cell>& values, int margin = 0);

    void vec(const char* key, Vec& value, Vec min, Vec max);
    void entity(const char* key, EntityId& id);

    /// Only the tiles that differ from `original`.
    void tiles(const char* key, TileLayer& layer, const TileLayer& original);

    /// Integers or flags, of which the level decides how many there are. Equal neighbours are stored as runs.
    template <class Numbers>
    void numbers(const char* key, Numbers& values, int min, int max) {
        std::vector<int> flat(values.begin(), values.end());
        exchangeRuns(key, flat, min, max);
        std::copy(flat.begin(), flat.end(), values.begin());
    }

    void group(const char* key, const Fields& fields);

    /// `field(key, value)` carries it, if it is there.
    template <class T, class Field>
    void optional(const char* key, std::optional<T>& value, Field field) {
        if (has(key, value.has_value())) {
            value = value.value_or(T());
            field(key, *value);
        } else {
            value.reset();
        }
    }

    /// Things of which the level decides how many there are. `fields(thing)` carries one.
    template <class Things, class ThingFields>
    void each(const char* key, Things& things, ThingFields fields) {
        exchangeList(key, std::ssize(things), [&](qsizetype index) { fields(things[index]); });
    }

    /// Things that come and go. One that is loaded starts as `blank`.
    template <class Things, class ThingFields>
    void list(const char* key, Things& things, qsizetype most, ThingFields fields,
              const typename Things::value_type& blank = {}) {
        if (isLoading()) {
            things = Things(lengthOf(key, most), blank);
        }
        each(key, things, fields);
    }

private:
    std::int64_t exchange(const char* key, std::int64_t value, std::int64_t min, std::int64_t max);
    std::uint64_t exchangeBits(const char* key, std::uint64_t value);
    void exchangeRuns(const char* key, std::vector<int>& values, int min, int max);
    void exchangeList(const char* key, qsizetype length, const std::function<void(qsizetype)>& fields);
    qsizetype lengthOf(const char* key, qsizetype most) const;

    /// Each runs `fields` one object further in.
    void loadFrom(const JsonNode& node, const Fields& fields);
    QJsonObject objectOf(const Fields& fields);

    const Level& m_level;
    const JsonNode* m_source = nullptr;
    QJsonObject m_saved;
};

} // namespace cellblock
