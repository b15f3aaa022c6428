#pragma once

#include <QByteArrayList>
#include <QJsonObject>

/// Writes JSON with our own order of keys and our own line breaks, which QJsonDocument cannot.
namespace cellblock::json {

/// One value on one line.
QByteArray value(const QJsonValue& value);

/// `"key": json`.
QByteArray member(const QString& key, const QByteArray& json);

/// The same for one of our own keys, which need no escaping.
QByteArray member(const char* key, const QByteArray& json);

/// One of our own keys as a value.
QByteArray word(const char* key);

/// The members of `object`, in the order of their keys.
QByteArrayList members(const QJsonObject& object);

constexpr std::string_view braces = "{}";
constexpr std::string_view brackets = "[]";

QByteArray oneLine(std::string_view ends, const QByteArrayList& items);

/// An item a line, for a container whose first line is indented `depth` times.
QByteArray block(std::string_view ends, const QByteArrayList& items, int depth);

/// A whole file: an object with `format` and then these members.
QByteArray document(int format, QByteArrayList members);

} // namespace cellblock::json
