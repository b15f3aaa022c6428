#include "sim/Archive.h"

#include "sim/InputLog.h"

#include <QScopedValueRollback>

#include <utility>

namespace cellblock {
namespace {

/// Long rows of numbers are one text, which is several times smaller and faster than a JSON list.
void addWord(QString& text, int number) {
    if (!text.isEmpty()) {
        text += u' ';
    }
    text += QString::number(number);
}

int readWord(const JsonNode& node, QStringView word, std::int64_t min, std::int64_t max) {
    bool valid = false;
    const int number = word.toInt(&valid);
    if (!valid || number < min || number > max) {
        node.refuse(Text::tr("expected a whole number from %1 to %2, found %3").arg(min).arg(max).arg(word.left(40)));
    }
    return number;
}

void requireLength(const JsonNode& node, qsizetype found, qsizetype expected) {
    if (found != expected) {
        node.refuse(Text::tr("expected %1 entries, found %2").arg(expected).arg(found));
    }
}

} // namespace

void Archive::require(const char* key, bool fits, Phrase cause) const {
    if (isLoading() && !fits) {
        (*m_source)[key].refuse(cause.text());
    }
}

std::int64_t Archive::exchange(const char* key, std::int64_t value, std::int64_t min, std::int64_t max) {
    if (isLoading()) {
        return (*m_source)[key].integer(min, max);
    }
    m_saved.insert(QLatin1String(key), static_cast<qint64>(value));
    return value;
}

std::uint64_t Archive::exchangeBits(const char* key, std::uint64_t value) {
    if (isLoading()) {
        return (*m_source)[key].hash();
    }
    m_saved.insert(QLatin1String(key), toHex(value));
    return value;
}

void Archive::flag(const char* key, bool& value) {
    if (isLoading()) {
        value = (*m_source)[key].flag();
    } else {
        m_saved.insert(QLatin1String(key), value);
    }
}

void Archive::time(const char* key, Ticks& value) {
    constexpr Ticks latest = 2 * InputLog::maxTicks;
    number(key, value, 0, latest);
}

void Archive::cell(const char* key, Cell& value, int margin) {
    group(key, [&] {
        number("x", value.x, -margin, m_level.size().width() - 1 + margin);
        number("y", value.y, -margin, m_level.size().height() - 1 + margin);
    });
}

void Archive::place(const char* key, Vec& value, int margin) {
    const QSize size = m_level.size();
    vec(key, value, {-margin * oneCell, -margin * oneCell},
        {(size.width() + margin) * oneCell - 1, (size.height() + margin) * oneCell - 1});
}

void Archive::vec(const char* key, Vec& value, Vec min, Vec max) {
    group(key, [&] {
        number("x", value.x, min.x, max.x);
        number("y", value.y, min.y, max.y);
    });
}

void Archive::cells(const char* key, std::vector<Cell>& values, int margin) {
    if (!isLoading()) {
        QString text;
        for (const Cell value : values) {
            addWord(text, value.x);
            addWord(text, value.y);
        }
        m_saved.insert(QLatin1String(key), text);
        return;
    }
    const JsonNode node = (*m_source)[key];
    const QString text = node.text();
    const auto along = [&](QStringView word, std::int64_t side) {
        return readWord(node, word, -margin, side - 1 + margin);
    };
    values.clear();
    std::optional<int> x;
    for (const QStringView word : text.tokenize(u' ', Qt::SkipEmptyParts)) {
        if (x) {
            values.push_back({*x, along(word, m_level.size().height())});
            x.reset();
        } else {
            x = along(word, m_level.size().width());
        }
    }
    require(key, !x, Phrase::tr("the last cell has no y"));
}

void Archive::entity(const char* key, EntityId& id) {
    // Ids are not the same when the level is read again, but the order is.
    const Entities& entities = m_level.entities;
    int index = isLoading() ? 0 : static_cast<int>(entities.find(id) - &entities[0]);
    number(key, index, 0, entities.size() - 1);
    id = entities[index].id;
}

void Archive::tiles(const char* key, TileLayer& layer, const TileLayer& original) {
    std::vector<Cell> changed;
    std::vector<int> symbols;
    for (const Span span : layer.differences(original)) {
        for (Cell at{span.left, span.y}; at.x <= span.right; ++at.x) {
            if (layer.at(at) != original.at(at)) {
                changed.push_back(at);
                symbols.push_back(static_cast<int>(layer.at(at)));
            }
        }
    }
    group(key, [&] {
        cells("cells", changed);
        symbols.resize(changed.size());
        exchangeRuns("tiles", symbols, '!', '~');
    });
    for (std::size_t index = 0; index < changed.size(); ++index) {
        layer.set(changed[index], static_cast<Tile>(symbols[index]));
    }
}

void Archive::exchangeRuns(const char* key, std::vector<int>& values, int min, int max) {
    if (!isLoading()) {
        QString text;
        for (auto run = values.begin(); run != values.end();) {
            const auto end = std::find_if(run, values.end(), [&](int value) { return value != *run; });
            addWord(text, *run);
            if (end - run > 1) {
                text += u'*' + QString::number(end - run);
            }
            run = end;
        }
        m_saved.insert(QLatin1String(key), text);
        return;
    }
    const JsonNode node = (*m_source)[key];
    const QString text = node.text();
    qsizetype found = 0;
    for (const QStringView word : text.tokenize(u' ', Qt::SkipEmptyParts)) {
        const qsizetype star = word.indexOf(u'*');
        const int value = readWord(node, star < 0 ? word : word.first(star), min, max);
        const int times = star < 0 ? 1 : readWord(node, word.sliced(star + 1), 1, std::ssize(values));
        if (found + times <= std::ssize(values)) {
            std::fill_n(values.begin() + found, times, value);
        }
        found += times;
    }
    requireLength(node, found, std::ssize(values));
}

void Archive::group(const char* key, const Fields& fields) {
    if (isLoading()) {
        loadFrom((*m_source)[key], fields);
    } else {
        const QJsonObject object = objectOf(fields);
        m_saved.insert(QLatin1String(key), object);
    }
}

void Archive::exchangeList(const char* key, qsizetype length, const std::function<void(qsizetype)>& fields) {
    if (isLoading()) {
        const JsonNode node = (*m_source)[key];
        requireLength(node, node.array().size(), length);
        qsizetype index = 0;
        node.forEach([&](const JsonNode& element) { loadFrom(element, [&] { fields(index++); }); });
        return;
    }
    QJsonArray elements;
    for (qsizetype index = 0; index < length; ++index) {
        elements.append(objectOf([&] { fields(index); }));
    }
    m_saved.insert(QLatin1String(key), elements);
}

qsizetype Archive::lengthOf(const char* key, qsizetype most) const {
    const JsonNode node = (*m_source)[key];
    const qsizetype length = node.array().size();
    if (length > most) {
        node.refuse(Text::tr("there are %1 entries; the limit is %2").arg(length).arg(most));
    }
    return length;
}

void Archive::loadFrom(const JsonNode& node, const Fields& fields) {
    const QScopedValueRollback<const JsonNode*> inside(m_source, &node);
    fields();
}

QJsonObject Archive::objectOf(const Fields& fields) {
    QJsonObject outer = std::exchange(m_saved, {});
    fields();
    return std::exchange(m_saved, std::move(outer));
}

} // namespace cellblock
