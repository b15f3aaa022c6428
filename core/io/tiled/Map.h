#pragma once

#include "base/Result.h"

#include <QHash>
#include <QMap>
#include <QRect>
#include <QStringList>

#include <cstdint>
#include <functional>
#include <vector>

namespace cellblock::tiled {

/// What an import leaves out, in words for the user. A line that recurs is counted.
class Omissions {
public:
    void add(const QString& what);
    QStringList lines() const;

private:
    QStringList m_order;
    QHash<QString, int> m_counts;
    int m_unlisted = 0;
};

/// A custom property. Its text is read once the game says what it should be.
struct Custom {
    QString text;              ///< The items of a list are a line each.
    bool namesObjects = false; ///< The text is their ids.
    bool isFromTile = false;
};

using Customs = QMap<QString, Custom>;

/// A tile of one of the map's tilesets.
struct SourceTile {
    QString tileset;
    std::uint32_t id = 0;
    QString kind; ///< Its class.
    Customs properties;
    QString image;   ///< From the map's folder. Empty if it is missing.
    QRect area;      ///< In the image. Null for all of it.
    qint64 uses = 0; ///< How many cells hold it.
};

struct Chunk {
    QRect area;
    std::vector<std::uint32_t> cells; ///< Indices into `Map::tiles`, row by row.
};

struct Layer {
    QString name;
    QString path; ///< With its groups: "Floor 1/Walls".
    std::vector<Chunk> chunks;
};

enum class Shape { Spot, Polyline, Polygon };

/// With its template and its tile worked in.
struct Object {
    qint64 id = 0;
    QString name;
    QString kind;
    Customs properties;
    double degrees = 0;
    Shape shape = Shape::Spot;
    QList<QPoint> cells; ///< Never empty. Of a spot, the one that holds its centre.
};

/// An orthogonal map, whatever form its file had. Positions are cells from the top left of `size`.
struct Map {
    QSize size;
    Customs properties;
    std::vector<SourceTile> tiles{1}; ///< Those that the layers hold, after one that stands for an empty cell.
    std::vector<Layer> layers;        ///< From the bottom up.
    std::vector<Object> objects;
    Omissions omissions;
};

/// The files that a map refers to, by their paths from its folder.
struct Surroundings {
    std::function<bool(const QString& path)> has;
    std::function<Result<QByteArray>(const QString& path, qint64 maxBytes)> read;
};

/// TMX or TMJ. A failure leaves naming the file to the caller.
Result<Map> parseMap(const QByteArray& bytes, const Surroundings& files);
Result<Map> loadMap(const QString& path);

/// By its extension.
bool isMapFile(const QString& path);

} // namespace cellblock::tiled
