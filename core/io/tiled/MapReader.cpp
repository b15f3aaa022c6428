#include "io/Import.h"
#include "io/tiled/CellData.h"
#include "io/tiled/ObjectReader.h"
#include "io/tiled/References.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>
#include <cmath>

namespace cellblock::tiled {
namespace {

constexpr int largestCellPixels = 1'000'000;
constexpr int mostKindsOfTile = 65'536;

bool isInfinite(const Element& root) {
    return root.text("infinite") == u"1" || root.text("infinite") == u"true";
}

bool fits(QSize size) {
    return size.width() <= maxLevelSide && size.height() <= maxLevelSide;
}

void refuseIfTooLarge(QSize size) {
    if (!fits(size)) {
        throw Failure{Text::tr("the map is %1x%2 cells; the limit is %3x%3")
                          .arg(size.width())
                          .arg(size.height())
                          .arg(maxLevelSide)};
    }
}

QSize sizeOf(const Element& element, int least, QSize fallback = {0, 0}) {
    return {static_cast<int>(element.integer("width", least, farthestCell, fallback.width())),
            static_cast<int>(element.integer("height", least, farthestCell, fallback.height()))};
}

void checkRoot(const Element& root) {
    if (!root.is("map")) {
        throw Failure{Text::tr("this is not a Tiled map")};
    }
    if (const QString orientation = root.text("orientation", QStringLiteral("orthogonal"));
        orientation != u"orthogonal") {
        throw Failure{Text::tr("the map's orientation is \"%1\"; only orthogonal maps can be imported")
                          .arg(orientation.left(40))};
    }
    if (!isInfinite(root)) {
        refuseIfTooLarge(sizeOf(root, 1));
    }
}

/// The least rectangle round the cells that are not empty.
QRect filledArea(const Chunk& chunk) {
    QRect filled;
    const auto isFilled = [](std::uint32_t cell) { return cell != 0; };
    for (int y = 0; y < chunk.area.height(); ++y) {
        const auto row =
            std::span(chunk.cells).subspan(static_cast<std::size_t>(y) * chunk.area.width(), chunk.area.width());
        if (const auto first = std::ranges::find_if(row, isFilled); first != row.end()) {
            const auto end = std::find_if(row.rbegin(), row.rend(), isFilled).base();
            filled |= QRect(static_cast<int>(first - row.begin()), y, static_cast<int>(end - first), 1);
        }
    }
    return filled.translated(chunk.area.topLeft());
}

class MapReader {
public:
    MapReader(const Element& root, const Surroundings& files, PartBudget& budget)
        : m_root(root),
          m_references(files, budget, m_map.omissions),
          m_tilesets(m_references.tilesetsOf(root, QStringLiteral("."))),
          m_objects{m_references, budget, m_tilesets,
                    QSize(static_cast<int>(root.integer("tilewidth", 1, largestCellPixels)),
                          static_cast<int>(root.integer("tileheight", 1, largestCellPixels)))} {}

    Map read() {
        m_map.properties = readCustoms(m_root);
        m_map.size = sizeOf(m_root, 0);
        readGroup(m_root, {}, {});
        // Only now, when all the layers together are known to be within the limit.
        for (const Packed& packed : m_packed) {
            const auto count = static_cast<std::size_t>(packed.area.width()) * packed.area.height();
            Chunk chunk{packed.area, decodeCells(*packed.layer, *packed.holder, count)};
            indexTiles(chunk.cells);
            m_map.layers[packed.layerIndex].chunks.push_back(std::move(chunk));
        }
        if ((m_allBits & ~gidMask) != 0) {
            m_map.omissions.add(Text::tr("the flips and turns of tiles"));
        }
        if (isInfinite(m_root)) {
            crop();
        }
        return std::move(m_map);
    }

private:
    struct Packed {
        const Element* layer;
        const Element* holder;
        std::size_t layerIndex;
        QRect area;
    };

    void readGroup(const Element& group, const QString& prefix, QPointF groupOffset) {
        for (const Element& layer : group.children) {
            if (layer.is("imagelayer")) {
                m_map.omissions.add(Text::tr("the image layer \"%1\"").arg(layer.text("name")));
            }
            if (!layer.is("group") && !layer.is("layer") && !layer.is("objectgroup")) {
                continue;
            }
            const QString path = prefix + layer.text("name");
            const QPointF offset = groupOffset + QPointF(layer.number("offsetx"), layer.number("offsety"));
            m_objects.budget.spend(path.size() / 16);
            if (layer.child("property") != nullptr) {
                m_map.omissions.add(Text::tr("the properties of the layer \"%1\"").arg(path));
            }
            if (layer.is("group")) {
                readGroup(layer, path + u'/', offset);
            } else if (layer.is("layer")) {
                readLayer(layer, path, offset);
            } else {
                readObjects(layer, offset);
            }
        }
    }

    void readObjects(const Element& layer, QPointF offset) {
        for (const Element& object : layer.children) {
            if (object.is("object")) {
                m_map.objects.push_back(m_objects.read(object, offset));
            }
        }
    }

    void readLayer(const Element& layer, const QString& path, QPointF offset) {
        const QPointF cells(offset.x() / m_objects.cellPixels.width(), offset.y() / m_objects.cellPixels.height());
        if (!(cells.manhattanLength() < farthestCell / 2.0)) {
            layer.refuse(Text::tr("its offset is too large"));
        }
        const QPoint shift = cells.toPoint();
        if (QPointF(shift) != cells) {
            m_map.omissions.add(Text::tr("the part of a cell by which the layer \"%1\" is shifted").arg(path));
        }
        m_map.layers.push_back({layer.text("name"), path});
        if (layer.child("chunk") == nullptr && !(isInfinite(m_root) && layer.cells.trimmed().isEmpty())) {
            addPacked(layer, layer, {shift, sizeOf(layer, 0, m_map.size)});
        }
        for (const Element& chunk : layer.children) {
            if (chunk.is("chunk")) {
                const QPoint corner(static_cast<int>(chunk.integer("x", -farthestCell, farthestCell)),
                                    static_cast<int>(chunk.integer("y", -farthestCell, farthestCell)));
                addPacked(layer, chunk, {corner + shift, sizeOf(chunk, 0)});
            }
        }
    }

    void addPacked(const Element& layer, const Element& holder, QRect area) {
        m_unpackedBytes += qint64{area.width()} * area.height() * qint64{sizeof(std::uint32_t)};
        if (m_unpackedBytes > maxImportBytes) {
            throw Failure{
                Text::tr("the layers would unpack to more than the limit of %1 MB").arg(maxImportBytes / megabyte)};
        }
        if (!area.isEmpty()) {
            m_packed.push_back({&layer, &holder, m_map.layers.size() - 1, area});
        }
    }

    /// Turns Tiled's numbers into indices of the map's tiles.
    void indexTiles(std::vector<std::uint32_t>& cells) {
        std::uint32_t allBits = 0;
        for (std::uint32_t& cell : cells) {
            allBits |= cell;
            const std::uint32_t gid = cell & gidMask;
            std::uint32_t& index = gid < m_lowIndices.size() ? m_lowIndices[gid] : m_highIndices[gid];
            if (index == 0 && gid != 0) {
                index = addTile(gid);
            }
            cell = index;
            ++m_map.tiles[index].uses;
        }
        m_allBits |= allBits;
    }

    std::uint32_t addTile(std::uint32_t gid) {
        if (m_map.tiles.size() > mostKindsOfTile) {
            throw Failure{Text::tr("the map uses more than the limit of %L1 different tiles").arg(mostKindsOfTile)};
        }
        const auto [tileset, id] = m_tilesets.find(gid);
        m_map.tiles.push_back(tileset.tile(id));
        return static_cast<std::uint32_t>(m_map.tiles.size() - 1);
    }

    /// An infinite map is as large as its tiles, and its objects as far as the limit allows.
    void crop() {
        QRect bounds;
        for (const Layer& layer : m_map.layers) {
            for (const Chunk& chunk : layer.chunks) {
                bounds |= filledArea(chunk);
            }
        }
        refuseIfTooLarge(bounds.size());
        if (bounds.isEmpty()) {
            bounds = {QPoint(), m_map.size.expandedTo({1, 1}).boundedTo({maxLevelSide, maxLevelSide})};
        }
        for (const Object& object : m_map.objects) {
            for (const QPoint cell : object.cells) {
                const QRect grown = bounds | QRect(cell, cell);
                bounds = fits(grown.size()) ? grown : bounds;
            }
        }
        moveOriginTo(bounds.topLeft());
        m_map.size = bounds.size();
    }

    void moveOriginTo(QPoint origin) {
        for (Layer& layer : m_map.layers) {
            std::erase_if(layer.chunks, [](const Chunk& chunk) { return filledArea(chunk).isEmpty(); });
            for (Chunk& chunk : layer.chunks) {
                chunk.area.translate(-origin);
            }
        }
        for (Object& object : m_map.objects) {
            for (QPoint& cell : object.cells) {
                cell -= origin;
            }
        }
    }

    const Element& m_root;
    Map m_map;
    References m_references;
    Tilesets m_tilesets;
    ObjectReader m_objects;
    std::vector<Packed> m_packed;
    qint64 m_unpackedBytes = 0;
    std::uint32_t m_allBits = 0;
    std::vector<std::uint32_t> m_lowIndices = std::vector<std::uint32_t>(mostKindsOfTile);
    QHash<std::uint32_t, std::uint32_t> m_highIndices;
};

} // namespace

Result<Map> parseMap(const QByteArray& bytes, const Surroundings& files) {
    try {
        PartBudget budget;
        const Element root = parseElements(bytes, budget, checkRoot);
        return MapReader(root, files, budget).read();
    } catch (const Failure& failure) {
        return failure;
    }
}

Result<Map> loadMap(const QString& path) {
    const QDir folder = QFileInfo(path).dir();
    const Surroundings files{
        // Only plain files, as a pipe would block, and none that names another computer.
        .has = [&](const QString& name) { return !name.startsWith(u"//") && QFileInfo(folder, name).isFile(); },
        .read = [&](const QString& name, qint64 bytesLeft) -> Result<QByteArray> {
            if (QFileInfo(folder, name).size() > bytesLeft) {
                return Failure{Text::tr("with it, the tilesets and templates are larger than the limit of %1 MB")
                                   .arg(mostReferencedBytes / megabyte)};
            }
            return readFile(folder.filePath(name), bytesLeft);
        }};
    return parseFile(path, maxImportBytes, [&](const QByteArray& bytes) { return parseMap(bytes, files); });
}

bool isMapFile(const QString& path) {
    return std::ranges::any_of(std::array{"tmx", "tmj", "json"},
                               [&](const char* suffix) { return hasSuffix(path, QLatin1String(suffix)); });
}

} // namespace cellblock::tiled
