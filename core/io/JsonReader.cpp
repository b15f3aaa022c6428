#include "io/JsonReader.h"

#include "games/Games.h"

#include <QJsonDocument>

#include <algorithm>
#include <limits>

namespace cellblock {
namespace {

QString describe(QJsonValue::Type type) {
    switch (type) {
    case QJsonValue::Bool:
        return Text::tr("true or false");
    case QJsonValue::Double:
        return Text::tr("a number");
    case QJsonValue::String:
        return Text::tr("text");
    case QJsonValue::Array:
        return Text::tr("a list");
    case QJsonValue::Object:
        return Text::tr("an object");
    default:
        return Text::tr("nothing");
    }
}

Failure syntaxFailure(const QByteArray& bytes, const QJsonParseError& error) {
    // Qt stops on a bad number or byte, and just past any other fault.
    const bool onIt =
        error.error == QJsonParseError::IllegalNumber || error.error == QJsonParseError::IllegalUTF8String;
    const QByteArray before = bytes.left(std::max(error.offset - (onIt ? 0 : 1), 0));
    const qsizetype column = QString::fromUtf8(before.mid(before.lastIndexOf('\n') + 1)).size() + 1;
    const QString cause = bytes.isValidUtf8() && !bytes.contains('\0')
                              ? Text::tr("broken JSON (%1)").arg(error.errorString())
                              : Text::tr("the file is not UTF-8 text; save it again with that encoding");
    return {Text::tr("line %1, column %2: %3").arg(before.count('\n') + 1).arg(column).arg(cause)};
}

/// Counts the lists and objects, each of which costs the parser far more memory than its bytes in the file.
qsizetype countContainers(const QByteArray& bytes) {
    qsizetype count = 0;
    bool inText = false;
    for (const char* at = bytes.begin(); at < bytes.end(); ++at) {
        if (*at == '\\') {
            ++at;
        } else if (*at == '"') {
            inText = !inText;
        } else if (!inText && (*at == '{' || *at == '[')) {
            ++count;
        }
    }
    return count;
}

} // namespace

JsonNode JsonNode::operator[](const char* key) const& {
    expect(QJsonValue::Object);
    return {m_value[QLatin1String(key)], this, key, 0};
}

bool JsonNode::flag() const {
    expect(QJsonValue::Bool);
    return m_value.toBool();
}

double JsonNode::number() const {
    expect(QJsonValue::Double);
    return m_value.toDouble();
}

qint64 JsonNode::integer(qint64 min, qint64 max) const {
    const double given = number();
    if (given != std::floor(given) || given < static_cast<double>(min) || given > static_cast<double>(max)) {
        refuse(Text::tr("expected a whole number from %1 to %2, found %3")
                   .arg(min)
                   .arg(max)
                   .arg(given, 0, 'g', std::numeric_limits<double>::digits10));
    }
    return static_cast<qint64>(given);
}

QString JsonNode::text() const {
    expect(QJsonValue::String);
    return m_value.toString();
}

std::uint64_t JsonNode::hash() const {
    bool valid = false;
    const std::uint64_t bits = text().toULongLong(&valid, 16);
    if (!valid) {
        refuse(Text::tr("expected 16 hexadecimal digits"));
    }
    return bits;
}

QJsonArray JsonNode::array() const {
    expect(QJsonValue::Array);
    return m_value.toArray();
}

QJsonObject JsonNode::object() const {
    expect(QJsonValue::Object);
    return m_value.toObject();
}

void JsonNode::expect(QJsonValue::Type type) const {
    if (m_value.isUndefined()) {
        refuse(Text::tr("missing; expected %1").arg(describe(type)));
    }
    if (m_value.type() != type) {
        const QString found = m_value.isString() ? Text::tr("the text \"%1\"").arg(m_value.toString().left(40))
                                                 : describe(m_value.type());
        refuse(Text::tr("expected %1, found %2").arg(describe(type), found));
    }
}

void JsonNode::refuse(const QString& cause) const {
    throw Malformed{m_parent == nullptr ? cause : Text::tr("%1: %2").arg(path(), cause)};
}

QString JsonNode::path() const {
    if (m_key == nullptr) {
        return m_parent->path() + QStringLiteral("[%1]").arg(m_index);
    }
    const QLatin1String key(m_key);
    return m_parent->m_parent == nullptr ? key : m_parent->path() + u'.' + key;
}

bool hasTooManyContainers(const QByteArray& bytes) {
    // The first count takes in brackets inside texts too, and is many times as fast.
    return std::ranges::count_if(bytes, [](char byte) { return byte == '{' || byte == '['; }) > maxJsonContainers &&
           countContainers(bytes) > maxJsonContainers;
}

void checkFormat(const JsonNode& root, int newestFormat) {
    const JsonNode format = root["format"];
    if (format.number() > newestFormat) {
        format.refuse(Text::tr("this file has format %1 and needs a newer Cellblock; this one reads up to format %2")
                          .arg(format.number())
                          .arg(newestFormat));
    }
    format.integer(1, newestFormat);
}

Result<QJsonValue> parseJson(const QByteArray& bytes) {
    if (bytes.isEmpty()) {
        return Failure{Text::tr("the file is empty")};
    }
    if (hasTooManyContainers(bytes)) {
        return Failure{Text::tr("the file has more than the limit of %L1 lists and objects").arg(maxJsonContainers)};
    }
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (error.error != QJsonParseError::NoError) {
        return syntaxFailure(bytes, error);
    }
    return document.isObject() ? QJsonValue(document.object()) : QJsonValue(document.array());
}

Result<QJsonObject> parseJsonDocument(const QByteArray& bytes, int newestFormat) {
    const Result<QJsonValue> parsed = parseJson(bytes);
    if (!parsed) {
        return parsed.failure();
    }
    try {
        const JsonNode root(*parsed);
        checkFormat(root, newestFormat);
        return root.object();
    } catch (const JsonNode::Malformed& malformed) {
        return Failure{malformed.message};
    }
}

const Game& readGame(const JsonNode& node) {
    const Game* game = findGame(node.text());
    if (game == nullptr) {
        QStringList keys;
        for (const Game* known : allGames()) {
            keys << QString::fromLatin1(known->key);
        }
        node.refuse(Text::tr("there is no game \"%1\"; the games are: %2").arg(node.text().left(40), keys.join(u", ")));
    }
    return *game;
}

} // namespace cellblock
