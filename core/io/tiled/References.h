#pragma once

#include "io/Files.h"
#include "io/tiled/Element.h"
#include "io/tiled/Map.h"

#include <deque>
#include <map>

namespace cellblock::tiled {

/// The rest of a tile's number is flips and turns.
constexpr std::uint32_t gidMask = 0x0fffffff;

/// Of all the tilesets and templates of one map.
constexpr qint64 mostReferencedBytes = 32 * megabyte;

Customs readCustoms(const Element& owner);

/// Its `type`, which Tiled 1.9 called `class`.
QString kindOf(const Element& element);

struct Tileset {
    QString name;
    QSize tileSize; ///< Invalid if the tileset is missing.
    QString image;
    int columns = 0;
    int margin = 0;
    int spacing = 0;
    QPointF anchor{0, 1}; ///< Of its tiles as objects, as a share of their size.
    std::map<std::uint32_t, SourceTile> described;

    SourceTile tile(std::uint32_t id) const;
};

/// The tilesets of a map or a template, by their first tile's number.
class Tilesets {
public:
    void add(std::uint32_t firstGid, const Tileset& tileset) { m_byFirstGid[firstGid] = &tileset; }

    /// The tileset that has the tile, and its id there. A number that belongs to none gets a blank tileset.
    std::pair<const Tileset&, std::uint32_t> find(std::uint32_t gid) const;

private:
    std::map<std::uint32_t, const Tileset*> m_byFirstGid;
};

struct Template {
    Element object;
    Tilesets tilesets;
};

/// Reads what a map refers to, each file once. One that cannot be read is listed and does not stop the import.
class References {
public:
    References(const Surroundings& files, PartBudget& budget, Omissions& omissions);

    /// Those of a map or a template in `folder`.
    Tilesets tilesetsOf(const Element& owner, const QString& folder);

    /// Blank if it cannot be read.
    const Template& templateAt(const QString& path);

private:
    void readFile(const QString& path, const char* rootName, const std::function<void(const Element&)>& use);
    const Tileset& tilesetAt(const QString& path);
    Tileset readTileset(const Element& element, const QString& folder);
    QString imageOf(const Element& owner, const QString& folder);

    const Surroundings& m_files;
    PartBudget& m_budget;
    Omissions& m_omissions;
    qint64 m_bytesLeft;
    std::deque<Tileset> m_embedded;
    std::map<QString, Tileset> m_tilesets;
    std::map<QString, Template> m_templates;
};

} // namespace cellblock::tiled
