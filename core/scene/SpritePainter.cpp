#include "scene/SpritePainter.h"

namespace cellblock {
namespace {

/// From far away, things stay large enough to be noticed, and too small for their turning to be.
double enlargement(QSizeF cell, double pixelRatio) {
    const double leastCellPixels = 5 * pixelRatio;
    return std::max(1.0, leastCellPixels / cell.width());
}

} // namespace

QSize spritePixels(const Sprite& sprite, QSizeF cell, double pixelRatio) {
    const QSizeF size(sprite.size.width() * cell.width(), sprite.size.height() * cell.height());
    return (size * enlargement(cell, pixelRatio)).toSize();
}

void paintSprites(const PixelPainter& painter, Atlas& atlas, std::span<const Sprite> sprites) {
    const double enlarge = enlargement(painter.cell(), painter.ratio());
    const QTransform upright = painter->worldTransform();
    for (const Sprite& sprite : sprites) {
        const double reach = std::max(sprite.size.width(), sprite.size.height()) * enlarge;
        if (sprite.art.isEmpty() || !painter.exposed().adjusted(-reach, -reach, reach, reach).contains(sprite.centre)) {
            continue;
        }
        const QImage image = atlas.image(sprite.art, spritePixels(sprite, painter.cell(), painter.ratio()));
        const QPointF half(image.width() / 2.0, image.height() / 2.0);
        const QPointF centre = painter.map(sprite.centre);
        painter->setOpacity(sprite.opacity);
        if ((sprite.degrees == 0 && !sprite.mirrored) || enlarge > 1) {
            painter->drawImage((centre - half).toPoint(), image);
            continue;
        }
        painter->setRenderHint(QPainter::SmoothPixmapTransform);
        painter->translate(centre);
        painter->rotate(sprite.degrees);
        painter->scale(sprite.mirrored ? -1 : 1, 1);
        painter->drawImage(-half, image);
        painter->setWorldTransform(upright);
        painter->setRenderHint(QPainter::SmoothPixmapTransform, false);
    }
    painter->setOpacity(1);
}

} // namespace cellblock
