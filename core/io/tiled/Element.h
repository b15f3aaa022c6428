#pragma once

#include <QByteArray>
#include <QString>

#include <functional>
#include <vector>

/// Tiled's maps, in and out, as docs/tiled.md describes. Inside this namespace a `Failure` is thrown, and the functions
/// that return a `Result` catch it.
namespace cellblock::tiled {

/// A part of a map, a tileset or a template, from XML or from JSON. It has the names of the XML form, without the
/// wrappers `<properties>` and `<data>`, whose contents belong to their parent.
struct Element {
    QString name;
    std::vector<std::pair<QString, QString>> attributes;
    std::vector<Element> children;

    /// Of a layer or a chunk: CSV, base64 or `<tile>` elements. It may point into the bytes of the file.
    QByteArray cells;
    qint64 line = 0; ///< 0 in JSON.

    bool is(const char* other) const { return name == QLatin1String(other); }
    bool has(const char* key) const { return find(key) != nullptr; }
    const Element* child(const char* childName) const;

    QString text(const char* key, const QString& fallback = {}) const;
    double number(const char* key, double fallback = 0) const;
    qint64 integer(const char* key, qint64 min, qint64 max, qint64 fallback = 0) const;

    [[noreturn]] void refuse(const QString& cause) const;

private:
    const QString* find(const char* key) const;
};

/// Bounds the memory and time that the elements and attributes of a map and its files take.
class PartBudget {
public:
    static constexpr qint64 mostParts = 4'000'000;
    static constexpr int deepest = 200;

    void spend(qint64 parts, int depth = 0);

private:
    qint64 m_spent = 0;
};

/// A file with its cells taken out. They are nearly all of a large map, and no general parser is quick over them.
class Outline {
public:
    explicit Outline(const QByteArray& bytes) : m_bytes(bytes) {}

    /// Leaves a mark between `quotes`, and the same number of lines. Calls go from the start of the file to its end.
    void lift(qsizetype from, qsizetype to, QByteArrayView quote = {});
    QByteArray finish();

    /// What a mark stands for. Any other text is itself.
    QByteArray cellsOf(QStringView text) const;

private:
    const QByteArray& m_bytes;
    QByteArray m_rest;
    qsizetype m_copied = 0;
    std::vector<QByteArrayView> m_lifted;
};

/// `checkRoot` sees the root's attributes before the rest is read, and so can refuse a large file at once.
Element parseXml(const QByteArray& bytes, PartBudget& budget, const std::function<void(const Element&)>& checkRoot);
Element parseJsonElements(const QByteArray& bytes, PartBudget& budget);

/// Either form, whatever the file is called. The result must not outlive `bytes`.
Element parseElements(const QByteArray& bytes, PartBudget& budget,
                      const std::function<void(const Element&)>& checkRoot);

} // namespace cellblock::tiled
