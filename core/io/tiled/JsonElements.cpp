#include "base/Text.h"
#include "io/JsonReader.h"
#include "io/JsonWriter.h"
#include "io/tiled/Element.h"

#include <QLocale>

#include <algorithm>

namespace cellblock::tiled {
namespace {

void liftCells(const QByteArray& bytes, Outline& outline, PartBudget& budget) {
    constexpr std::string_view key = "\"data\"";
    const std::string_view all(bytes.constData(), bytes.size());
    for (std::size_t at = all.find(key); at != std::string_view::npos; at = all.find(key, at)) {
        at = all.find_first_not_of(": \t\r\n", at + key.size());
        if (at == std::string_view::npos || all[at] != '[') {
            continue;
        }
        const std::size_t end = all.find(']', at);
        if (end == std::string_view::npos) {
            return;
        }
        if (all.substr(at, end - at).find('"') == std::string_view::npos) {
            budget.spend(1);
            outline.lift(static_cast<qsizetype>(at), static_cast<qsizetype>(end) + 1, "\"");
        }
        at = end;
    }
}

QString toText(const QJsonValue& value) {
    if (value.isDouble()) {
        const qint64 whole = value.toInteger();
        return whole != 0 ? QString::number(whole)
                          : QString::number(value.toDouble(), 'g', QLocale::FloatingPointShortest);
    }
    return value.isString() ? value.toString() : QString::fromUtf8(json::value(value));
}

/// The XML name of the items of a list, or nothing for a list that says nothing about a level.
QString itemName(const QString& list, const QJsonObject& item) {
    if (list == u"layers") {
        const QString type = item[u"type"].toString();
        return type == u"tilelayer" ? QStringLiteral("layer") : type;
    }
    if (list == u"properties") {
        return QStringLiteral("property");
    }
    if (list == u"value") {
        return QStringLiteral("item");
    }
    return list == u"tilesets" || list == u"tiles" || list == u"objects" || list == u"chunks" ? list.chopped(1)
                                                                                              : QString();
}

Element withAttribute(const QString& name, const char* key, const QString& value) {
    Element element;
    element.name = name;
    element.attributes.emplace_back(QLatin1String(key), value);
    return element;
}

Element toShape(const QString& name, const QJsonArray& points) {
    QString text;
    for (const auto point : points) {
        const QJsonObject place = point.toObject();
        text += toText(place[u"x"]) + u',' + toText(place[u"y"]) + u' ';
    }
    return withAttribute(name, "points", text);
}

class JsonParser {
public:
    JsonParser(const Outline& outline, PartBudget& budget) : m_outline(outline), m_budget(budget) {}

    Element read(const QString& name, const QJsonObject& object, int depth) {
        m_budget.spend(1, depth);
        Element element;
        element.name = name;
        for (auto member = object.begin(); member != object.end(); ++member) {
            add(element, member.key(), member.value(), depth + 1);
        }
        return element;
    }

private:
    void add(Element& element, const QString& key, const QJsonValue& value, int depth) {
        if (key == u"polyline" || key == u"polygon") {
            element.children.push_back(toShape(key, value.toArray()));
        } else if (key == u"data") {
            element.cells = m_outline.cellsOf(toText(value));
        } else if (key == u"image") {
            element.children.push_back(withAttribute(key, "source", value.toString()));
        } else if (value.isArray()) {
            addList(element, key, value.toArray(), depth);
        } else if (value.isObject() && (key == u"properties" || key == u"tiles")) {
            addKeyed(element, key, value.toObject(), depth);
        } else if (value.isObject()) {
            element.children.push_back(read(key, value.toObject(), depth));
        } else if (!value.isNull()) {
            element.attributes.emplace_back(key, toText(value));
        }
    }

    void addList(Element& element, const QString& key, const QJsonArray& items, int depth) {
        for (const auto item : items) {
            if (const QString name = itemName(key, item.toObject()); !name.isEmpty()) {
                element.children.push_back(read(name, item.toObject(), depth));
            }
        }
    }

    /// Before Tiled 1.2, properties were keyed by name and tiles by id.
    void addKeyed(Element& element, const QString& key, const QJsonObject& items, int depth) {
        for (auto item = items.begin(); item != items.end(); ++item) {
            const bool isTile = key == u"tiles";
            QJsonObject object =
                isTile ? item.value().toObject() : QJsonObject{{QStringLiteral("value"), item.value()}};
            object.insert(isTile ? u"id" : u"name", item.key());
            element.children.push_back(read(itemName(key, object), object, depth));
        }
    }

    const Outline& m_outline;
    PartBudget& m_budget;
};

} // namespace

Element parseJsonElements(const QByteArray& bytes, PartBudget& budget) {
    Outline outline(bytes);
    liftCells(bytes, outline, budget);
    const QByteArray rest = outline.finish();
    // Paid for before the parser takes the memory.
    budget.spend(std::ranges::count(rest, ','));
    const Result<QJsonValue> root = parseJson(rest);
    if (!root) {
        throw root.failure();
    }
    const QJsonObject object = root->toObject();
    const QString oldType = object.contains(u"orientation") ? QStringLiteral("map") : QStringLiteral("tileset");
    return JsonParser(outline, budget).read(object[u"type"].toString(oldType), object, 0);
}

} // namespace cellblock::tiled
