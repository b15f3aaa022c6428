#include "io/tiled/References.h"

#include "base/Text.h"

#include <QDir>
#include <QFileInfo>

#include <limits>

namespace cellblock::tiled {
namespace {

constexpr int largestPixels = 1'000'000;

/// In parts of the budget, which so bounds the number of files too.
constexpr int costOfFile = 200;
constexpr int costOfImage = 20;

QString resolve(const QString& folder, const QString& path) {
    return QDir::cleanPath(QDir(folder).filePath(path));
}

int pixels(const Element& element, const char* key) {
    return static_cast<int>(element.integer(key, 0, largestPixels));
}

QPointF anchorOf(const QString& alignment) {
    if (alignment.isEmpty() || alignment == u"unspecified") {
        return {0, 1};
    }
    const auto share = [&](QStringView start, QStringView end) {
        return 0.5 + 0.5 * (int{alignment.contains(end)} - int{alignment.contains(start)});
    };
    return {share(u"left", u"right"), share(u"top", u"bottom")};
}

} // namespace

Customs readCustoms(const Element& owner) {
    Customs customs;
    for (const Element& property : owner.children) {
        if (!property.is("property")) {
            continue;
        }
        Custom custom{property.text("value"), property.text("type") == u"object"};
        for (const Element& item : property.children) {
            custom.text += item.text("value") + u'\n';
            custom.namesObjects = item.text("type") == u"object";
        }
        customs.insert(property.text("name"), custom);
    }
    return customs;
}

QString kindOf(const Element& element) {
    const QString type = element.text("type");
    return type.isEmpty() ? element.text("class") : type;
}

SourceTile Tileset::tile(std::uint32_t id) const {
    const auto found = described.find(id);
    SourceTile result = found == described.end() ? SourceTile() : found->second;
    result.tileset = name;
    result.id = id;
    if (!image.isEmpty() && columns > 0) {
        const auto start = [this](qint64 index, int side) {
            return static_cast<int>(std::min<qint64>(margin + index * (side + spacing), largestPixels));
        };
        result.image = image;
        result.area = {QPoint(start(id % columns, tileSize.width()), start(id / columns, tileSize.height())), tileSize};
    }
    return result;
}

std::pair<const Tileset&, std::uint32_t> Tilesets::find(std::uint32_t gid) const {
    static const Tileset blank;
    auto found = m_byFirstGid.upper_bound(gid);
    if (found == m_byFirstGid.begin()) {
        return {blank, gid};
    }
    --found;
    return {*found->second, gid - found->first};
}

References::References(const Surroundings& files, PartBudget& budget, Omissions& omissions)
    : m_files(files), m_budget(budget), m_omissions(omissions), m_bytesLeft(mostReferencedBytes) {}

Tilesets References::tilesetsOf(const Element& owner, const QString& folder) {
    Tilesets tilesets;
    for (const Element& element : owner.children) {
        if (element.is("tileset")) {
            tilesets.add(static_cast<std::uint32_t>(element.integer("firstgid", 1, gidMask, 1)),
                         element.has("source") ? tilesetAt(resolve(folder, element.text("source")))
                                               : m_embedded.emplace_back(readTileset(element, folder)));
        }
    }
    return tilesets;
}

void References::readFile(const QString& path, const char* rootName, const std::function<void(const Element&)>& use) {
    m_budget.spend(costOfFile);
    if (!m_files.has(path)) {
        m_omissions.add(Text::tr("the file \"%1\", which is missing").arg(path));
        return;
    }
    try {
        const Result<QByteArray> bytes = m_files.read(path, m_bytesLeft);
        if (!bytes) {
            throw bytes.failure();
        }
        m_bytesLeft -= bytes->size();
        use(parseElements(*bytes, m_budget, [rootName](const Element& root) {
            if (!root.is(rootName)) {
                throw Failure{Text::tr("it is another kind of file")};
            }
        }));
    } catch (const Failure& failure) {
        m_omissions.add(Text::tr("the file \"%1\": %2").arg(path, failure.message));
    }
}

const Tileset& References::tilesetAt(const QString& path) {
    const auto [entry, isNew] = m_tilesets.try_emplace(path);
    Tileset& tileset = entry->second;
    if (isNew) {
        tileset.name = QFileInfo(path).completeBaseName();
        readFile(path, "tileset", [&](const Element& root) { tileset = readTileset(root, QFileInfo(path).path()); });
    }
    return tileset;
}

const Template& References::templateAt(const QString& path) {
    const auto [entry, isNew] = m_templates.try_emplace(path);
    Template& model = entry->second;
    if (isNew) {
        readFile(path, "template", [&](const Element& root) {
            model.tilesets = tilesetsOf(root, QFileInfo(path).path());
            if (const Element* object = root.child("object")) {
                model.object = *object;
            }
        });
    }
    return model;
}

Tileset References::readTileset(const Element& element, const QString& folder) {
    Tileset tileset{.name = element.text("name"),
                    .tileSize = {pixels(element, "tilewidth"), pixels(element, "tileheight")},
                    .image = imageOf(element, folder),
                    .columns = pixels(element, "columns"),
                    .margin = pixels(element, "margin"),
                    .spacing = pixels(element, "spacing"),
                    .anchor = anchorOf(element.text("objectalignment"))};
    if (tileset.columns == 0 && !tileset.image.isEmpty() && !tileset.tileSize.isEmpty()) {
        const int width = std::max(pixels(*element.child("image"), "width"), pixels(element, "imagewidth"));
        tileset.columns = (width - tileset.margin + tileset.spacing) / (tileset.tileSize.width() + tileset.spacing);
    }
    for (const Element& tile : element.children) {
        if (tile.is("tile")) {
            tileset.described[static_cast<std::uint32_t>(tile.integer("id", 0, gidMask))] = {
                .kind = kindOf(tile),
                .properties = readCustoms(tile),
                .image = imageOf(tile, folder),
                .area = {pixels(tile, "x"), pixels(tile, "y"), pixels(tile, "width"), pixels(tile, "height")}};
        }
    }
    return tileset;
}

QString References::imageOf(const Element& owner, const QString& folder) {
    const Element* image = owner.child("image");
    if (image == nullptr || image->text("source").isEmpty()) {
        return {};
    }
    m_budget.spend(costOfImage);
    QString path = resolve(folder, image->text("source"));
    if (!m_files.has(path)) {
        m_omissions.add(Text::tr("the image \"%1\", which is missing").arg(path));
        return {};
    }
    return path;
}

} // namespace cellblock::tiled
