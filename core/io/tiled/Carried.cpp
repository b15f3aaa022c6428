#include "io/tiled/Carried.h"

#include "base/Overloaded.h"
#include "io/JsonReader.h"
#include "io/JsonWriter.h"
#include "io/tiled/Element.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace cellblock::tiled {
namespace {

bool isForbiddenInXml(char32_t letter) {
    return (letter < U' ' && letter != U'\n') || (letter >= 0x7f && letter <= 0x9f) || QChar::isSurrogate(letter) ||
           QChar::isNonCharacter(letter) || letter == QChar::ByteOrderMark || letter == QChar::LineSeparator;
}

Shown showNumber(const QString& name, const QJsonValue& value, const PropertySpec& spec) {
    // Tiled rounds long numbers, so those go as text.
    static const QRegularExpression fraction(QStringLiteral(R"(^(?!-0$)-?\d{1,10}(\.\d{1,5})?$)"));
    const QString text = QString::fromLatin1(json::value(value));
    if (!fraction.match(text).hasMatch()) {
        return {name, "string", text};
    }
    bool isInt = false;
    text.toInt(&isInt);
    return {name, isInt && spec.bounds.whole ? "int" : "float", text};
}

std::optional<Shown> show(const QString& name, const QJsonValue& value, const PropertySpec& spec) {
    if (value.isBool()) {
        return Shown{name, "bool", QString::fromLatin1(json::value(value))};
    }
    if (value.isDouble()) {
        return showNumber(name, value, spec);
    }
    const QString text = value.isArray() ? value.toVariant().toStringList().join(u", ") : value.toString();
    if (survivesAsText(text) && toValue(text, spec) == value) {
        return Shown{name, "string", text};
    }
    return std::nullopt;
}

std::optional<QJsonValue> toNumber(const QString& text) {
    bool valid = false;
    if (const qint64 whole = text.toLongLong(&valid); valid && whole != 0) {
        return whole;
    }
    const double number = text.toDouble(&valid);
    return valid && std::isfinite(number) ? std::optional<QJsonValue>(number) : std::nullopt;
}

QJsonArray toNames(QString text) {
    QJsonArray names;
    for (const QStringView name : qTokenize(text.replace(u'\n', u','), u',')) {
        if (!name.trimmed().isEmpty()) {
            names << name.trimmed().toString();
        }
    }
    return names;
}

} // namespace

QPoint shownCell(const QJsonObject& placed) {
    const auto shown = [&](QStringView key) {
        return static_cast<int>(
            std::floor(std::clamp<double>(placed[key].toDouble(), -farthestShownCell, farthestShownCell)));
    };
    return {shown(u"x"), shown(u"y")};
}

bool survivesAsText(const QString& text) {
    // Tiled drops a text of several lines that is only space.
    return text.isValidUtf16() && std::ranges::none_of(text.toStdU32String(), isForbiddenInXml) &&
           !(text.contains(u'\n') && text.trimmed().isEmpty());
}

QList<Shown> takeShown(QJsonObject& values, const PropertyList& specs, const QString& naming) {
    QList<Shown> properties;
    for (const PropertySpec* spec : specs) {
        const QLatin1String key(spec->key);
        if (const std::optional<Shown> shown =
                values.contains(key) ? show(naming.arg(key), values.value(key), *spec) : std::nullopt) {
            properties << *shown;
            values.remove(key);
        }
    }
    return properties;
}

Shown showRest(const QJsonObject& rest) {
    QString text;
    for (const QChar unit : QString::fromUtf8(json::value(rest))) {
        text += isForbiddenInXml(unit.unicode()) ? QString::asprintf("\\u%04x", unit.unicode()) : QString(unit);
    }
    return {restKey, "string", text};
}

std::optional<QJsonValue> toValue(const QString& text, const PropertySpec& spec) {
    using Read = std::optional<QJsonValue>;
    return std::visit(
        Overloaded{[&](bool) { return text == u"true" || text == u"false" ? Read(text == u"true") : Read(); },
                   [&](double) { return toNumber(text); }, [&](Choice) { return Read(text); },
                   [&](const QString&) { return Read(text); }, [&](const QStringList&) { return Read(toNames(text)); },
                   [](const Route&) { return Read(); }},
        spec.fallback);
}

QJsonValue defaultOf(const PropertySpec& spec) {
    if (!spec.unset.isEmpty()) {
        return {};
    }
    return std::visit(Overloaded{[](const auto& plain) { return QJsonValue(plain); },
                                 [&](Choice choice) {
                                     const char* key = spec.options[choice.index].key;
                                     return key == nullptr ? QJsonValue() : QJsonValue(QLatin1String(key));
                                 },
                                 [](const QStringList& names) { return QJsonValue(QJsonArray::fromStringList(names)); },
                                 [](const Route&) { return QJsonValue(); }},
                      spec.fallback);
}

const PropertySpec* findSpec(const PropertyList& specs, QStringView key) {
    const auto found = std::ranges::find_if(specs, [&](const PropertySpec* spec) {
        return key.compare(QLatin1String(spec->key), Qt::CaseInsensitive) == 0;
    });
    return found == specs.end() ? nullptr : *found;
}

void setValue(QJsonObject& values, const PropertySpec* spec, const QString& name, const Custom& custom,
              const QString& owner, Omissions& omissions) {
    if (spec == nullptr) {
        omissions.add(Text::tr("the property \"%1\" of %2").arg(name, owner));
        return;
    }
    const QLatin1String key(spec->key);
    const std::optional<QJsonValue> value = toValue(custom.text, *spec);
    if (!value) {
        omissions.add(
            Text::tr("the property \"%1\" of %2, which cannot be \"%3\"").arg(name, owner, custom.text.left(40)));
    } else if (!custom.isFromTile || (!values.contains(key) && *value != defaultOf(*spec))) {
        // An exported tile lists the defaults, so that Tiled offers them. They are not the object's own.
        values.insert(key, *value);
    }
}

QJsonObject takeRest(Customs& customs, Omissions& omissions) {
    if (!customs.contains(restKey)) {
        return {};
    }
    const QByteArray bytes = customs.take(restKey).text.toUtf8();
    PartBudget().spend(std::ranges::count(bytes, ','));
    const Result<QJsonValue> rest = parseJson(bytes);
    if (!rest) {
        omissions.add(Text::tr("the property \"%1\": %2").arg(restKey, rest.error()));
        return {};
    }
    return rest->toObject();
}

} // namespace cellblock::tiled
