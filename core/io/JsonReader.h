#pragma once

#include "base/Result.h"

#include <QJsonArray>
#include <QJsonObject>

namespace cellblock {

struct Game;

/// A value in a JSON document that knows where it is, so that a wrong one can be named. Its accessors throw
/// `Malformed`, which `readJson` turns into a failure. A node must not outlive its parent.
class JsonNode {
public:
    struct Malformed {
        QString message;
    };

    explicit JsonNode(QJsonValue value) : m_value(std::move(value)) {}

    const QJsonValue& value() const { return m_value; }

    /// False for a key that is missing or null.
    bool isGiven() const { return !m_value.isUndefined() && !m_value.isNull(); }

    JsonNode operator[](const char* key) const&;
    JsonNode operator[](const char* key) const&& = delete;

    /// Calls `visit(JsonNode)` on each element of a list.
    template <class Visit>
    void forEach(Visit visit) const {
        const QJsonArray elements = array();
        for (qsizetype index = 0; index < elements.size(); ++index) {
            visit(JsonNode(elements[index], this, nullptr, index));
        }
    }

    bool flag() const;
    double number() const;
    qint64 integer(qint64 min, qint64 max) const;
    QString text() const;
    std::uint64_t hash() const;
    QJsonArray array() const;
    QJsonObject object() const;

    [[noreturn]] void refuse(const QString& cause) const;

private:
    JsonNode(QJsonValue value, const JsonNode* parent, const char* key, qsizetype index)
        : m_value(std::move(value)), m_parent(parent), m_key(key), m_index(index) {}

    void expect(QJsonValue::Type type) const;
    QString path() const;

    QJsonValue m_value;
    const JsonNode* m_parent = nullptr;
    const char* m_key = nullptr;
    qsizetype m_index = 0;
};

/// The most lists and objects that a document may hold.
constexpr qsizetype maxJsonContainers = 1'500'000;
bool hasTooManyContainers(const QByteArray& bytes);

/// Refuses an object whose `format` is past `newestFormat`.
void checkFormat(const JsonNode& root, int newestFormat);

/// Parses any document, within the limit on lists and objects.
Result<QJsonValue> parseJson(const QByteArray& bytes);

/// Parses a document whose `format` is at most `newestFormat`.
Result<QJsonObject> parseJsonDocument(const QByteArray& bytes, int newestFormat);

/// Parses a document and gives its root to `read`, which returns a `T` or throws `JsonNode::Malformed`.
template <class T, class Read>
Result<T> readJson(const QByteArray& bytes, int newestFormat, Read read) {
    const Result<QJsonObject> root = parseJsonDocument(bytes, newestFormat);
    if (!root) {
        return root.failure();
    }
    try {
        return read(JsonNode(*root));
    } catch (const JsonNode::Malformed& malformed) {
        return Failure{malformed.message};
    }
}

/// The game that a `game` key names.
const Game& readGame(const JsonNode& node);

} // namespace cellblock
