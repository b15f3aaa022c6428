#include "scene/TiledExport.h"

#include "io/Files.h"
#include "io/tiled/MapWriter.h"
#include "scene/PictureFile.h"
#include "scene/TilePainter.h"
#include "scene/TilePictures.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>
#include <QPainter>

#include <cmath>
#include <map>

namespace cellblock {
namespace {

constexpr int tileWidth = 32;
constexpr int leastColumns = 12;
constexpr int mostTiles = 20'000;
constexpr QLatin1String signatureKey("Cellblock tileset");

/// Gathers a tileset: first every tile and entity of the game, to paint with, then each look that the level has.
class SheetMaker {
public:
    explicit SheetMaker(const Level& level) : m_level(level) {
        const Game& game = *level.game;
        m_sheet.tilePixels = {tileWidth, qRound(tileWidth * game.framing.cellAspect)};
        for (int layer = 0; layer < level.layers.size(); ++layer) {
            TilePictures& pictures =
                m_tilePictures.emplace_back(m_atlas, game.layers[layer], m_sheet.tilePixels, layer == 0);
            for (const TileKind& kind : game.layers[layer].kinds()) {
                gidOf({layer, kind.symbol}, pictures.alone(kind.symbol));
            }
        }
        for (const EntityType* type : game.entityTypes) {
            addEachLook(*type);
        }
        for (int layer = 0; layer < level.layers.size(); ++layer) {
            m_sheet.layerGids.push_back(layOut(layer));
        }
        for (const Entity& entity : level.entities) {
            m_sheet.entityGids.push_back(gidOf(entity));
        }
        m_sheet.columns = std::max(leastColumns, static_cast<int>(std::sqrt(m_sheet.tiles.size())));
    }

    const tiled::Sheet& sheet() const { return m_sheet; }

    QImage image() const {
        QImage all(m_sheet.imagePixels(), QImage::Format_ARGB32_Premultiplied);
        all.fill(Qt::transparent);
        QPainter painter(&all);
        for (int index = 0; index < m_images.size(); ++index) {
            painter.drawImage(index % m_sheet.columns * m_sheet.tilePixels.width(),
                              index / m_sheet.columns * m_sheet.tilePixels.height(), m_images[index]);
        }
        painter.end();
        return all.convertToFormat(QImage::Format_ARGB32);
    }

private:
    std::uint32_t add(tiled::SheetTile tile, const QImage& picture) {
        m_sheet.tiles.push_back(std::move(tile));
        m_images << picture;
        return static_cast<std::uint32_t>(m_images.size());
    }

    /// 0 for an empty tile that shows nothing.
    std::uint32_t gidOf(tiled::LayerTile tile, const QImage& picture) {
        if (tile.tile == emptyTile && !TilePainter::isOpaque(*m_level.game, tile.layer)) {
            return 0;
        }
        std::uint32_t& gid = m_tileGids[{&picture, tile.tile}];
        if (gid == 0) {
            gid = add({tile}, picture);
        }
        return gid;
    }

    std::vector<std::uint32_t> layOut(int index) {
        const TileLayer& layer = m_level.layers[index];
        std::vector<std::uint32_t> gids;
        gids.reserve(static_cast<std::size_t>(layer.width()) * layer.height());
        std::vector<const QImage*> pictures;
        for (int y = 0; y < layer.height(); ++y) {
            m_tilePictures[index].lookUp(layer, {y, 0, layer.width() - 1}, pictures);
            for (int x = 0; x < layer.width(); ++x) {
                gids.push_back(gidOf({index, layer.row(y)[x]}, *pictures[x]));
            }
        }
        return gids;
    }

    void addEachLook(const EntityType& type) {
        gidOf(Entity{&type});
        for (const PropertySpec* spec : type.properties) {
            for (int option = 0; option < std::ssize(spec->options); ++option) {
                Entity entity{&type};
                if (spec->options[option].key != nullptr) {
                    entity.properties.setValue(*spec, Choice{option});
                    gidOf(entity);
                }
            }
        }
    }

    std::uint32_t gidOf(const Entity& entity) {
        constexpr int turnStep = 15;
        Sprite sprite = entity.sprite(m_level);
        const int turn = qRound(std::fmod(sprite.degrees, 360) / turnStep);
        sprite.degrees = turn * turnStep;
        tiled::SheetTile tile{entity.type};
        std::vector<int> look{sprite.art.frame, turn, sprite.mirrored ? 1 : 0};
        for (const PropertySpec* spec : entity.type->properties) {
            const auto* choice = std::get_if<Choice>(entity.properties.find(*spec));
            Entity without = entity;
            without.properties.reset(*spec);
            const bool shows = choice != nullptr && without.sprite(m_level).art != sprite.art;
            look.push_back(shows ? choice->index : -1);
            if (shows) {
                tile.look.setValue(*spec, *choice);
            }
        }
        std::uint32_t& gid = m_entityGids[{entity.type, sprite.art.sheet, look}];
        if (gid == 0) {
            gid = add(std::move(tile), draw(sprite));
        }
        return gid;
    }

    /// Within one cell, so that its place in Tiled is its cell.
    QImage draw(const Sprite& sprite) {
        QImage picture(m_sheet.tilePixels, QImage::Format_ARGB32_Premultiplied);
        picture.fill(Qt::transparent);
        const QImage art = m_atlas.image(sprite.art.isEmpty() ? unknownArt : sprite.art, m_sheet.tilePixels);
        const QPointF half = QRectF(picture.rect()).center();
        QPainter painter(&picture);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.translate(half);
        painter.rotate(sprite.degrees);
        painter.scale(sprite.mirrored ? -1 : 1, 1);
        painter.drawImage(-half, art);
        return picture;
    }

    const Level& m_level;
    Atlas m_atlas;
    tiled::Sheet m_sheet;
    QList<QImage> m_images;
    std::deque<TilePictures> m_tilePictures;
    QHash<std::pair<const QImage*, Tile>, std::uint32_t> m_tileGids;
    std::map<std::tuple<const EntityType*, std::string_view, std::vector<int>>, std::uint32_t> m_entityGids;
};

QString signatureOf(const QImage& image) {
    const QByteArrayView pixels(image.constBits(), image.sizeInBytes());
    return QString::fromLatin1(QCryptographicHash::hash(pixels, QCryptographicHash::Sha1).toHex());
}

/// A free name, or that of the same image, or of the untouched one that goes with the map being replaced.
QString imagePathFor(const QFileInfo& map, const QString& signature) {
    for (int number = 1;; ++number) {
        const QString ending = number == 1 ? QStringLiteral("-tiles.png") : QStringLiteral("-tiles-%1.png").arg(number);
        const QFileInfo file(map.dir(), map.completeBaseName() + ending);
        if (!file.exists()) {
            return file.filePath();
        }
        const QImage there = file.isFile() ? QImage(file.filePath()) : QImage();
        const QString written = there.text(signatureKey);
        if (written == signatureOf(there) && (map.exists() || written == signature)) {
            return file.filePath();
        }
    }
}

} // namespace

Result<QString> exportTiledMap(const Level& level, const QString& path) {
    const SheetMaker maker(level);
    if (maker.sheet().tiles.size() > mostTiles) {
        return failureIn(path, Text::tr("the map uses more than the limit of %L1 different tiles").arg(mostTiles));
    }
    QImage image = maker.image();
    image.setText(signatureKey, signatureOf(image));
    const QString imagePath = imagePathFor(QFileInfo(path), image.text(signatureKey));
    const Result<QByteArray> bytes = tiled::serialiseMap(level, maker.sheet(), QFileInfo(imagePath).fileName());
    if (!bytes) {
        return failureIn(path, bytes.error());
    }
    const bool isNewImage = !QFileInfo::exists(imagePath);
    Result<> written = savePng(image, imagePath);
    if (written) {
        written = writeFile(path, *bytes);
    }
    if (!written && isNewImage) {
        QFile::remove(imagePath);
    }
    return written ? Result<QString>(QDir::cleanPath(imagePath)) : written.failure();
}

} // namespace cellblock
