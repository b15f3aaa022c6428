#include "io/JsonWriter.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QStringBuilder>

namespace cellblock::json {

QByteArray value(const QJsonValue& value) {
    // Most values are small whole numbers, and a document of their own would cost ten times as much.
    if (const int whole = value.toInt(); whole != 0) {
        return QByteArray::number(whole);
    }
    QByteArray json = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
    // Unless it is escaped, Qt's reader drops U+FEFF from the start of a text.
    return json.replace("\xef\xbb\xbf", "\\ufeff");
}

QByteArray member(const QString& key, const QByteArray& json) {
    return value(key) + ": " + json;
}

QByteArray member(const char* key, const QByteArray& json) {
    return word(key) % ": " % json;
}

QByteArray word(const char* key) {
    return '"' % QByteArray::fromRawData(key, QByteArrayView(key).size()) % '"';
}

QByteArrayList members(const QJsonObject& object) {
    QByteArrayList list;
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        list << member(entry.key(), value(entry.value()));
    }
    return list;
}

QByteArray oneLine(std::string_view ends, const QByteArrayList& items) {
    return ends[0] % items.join(", ") % ends[1];
}

QByteArray block(std::string_view ends, const QByteArrayList& items, int depth) {
    if (items.isEmpty()) {
        return oneLine(ends, items);
    }
    const QByteArray outer = '\n' + QByteArray(2 * depth, ' ');
    const QByteArray inner = outer + "  ";
    return ends[0] % inner % items.join(',' + inner) % outer % ends[1];
}

QByteArray document(int format, QByteArrayList members) {
    members.prepend(member("format", value(format)));
    return block(braces, members, 0) + '\n';
}

} // namespace cellblock::json
