#include "scene/SpritePainter.h"

namespace cellblock {

void paintSprites(const PixelPainter& painter, Atlas& atlas, std::span<const Sprite> sprites) {
    // From far away, things stay large enough to be noticed, and too small for their turning to be.
    const double leastCellPixels = 5 * painter.ratio();
    const double enlarge = std::max(1.0, leastCellPixels / painter.cell().width());
    const QTransform upright = painter->worldTransform();
    for (const Sprite& sprite : sprites) {
        const double reach = std::max(sprite.size.width(), sprite.size.height()) * enlarge;
        if (sprite.art.isEmpty() || !painter.exposed().adjusted(-reach, -reach, reach, reach).contains(sprite.centre)) {
            continue;
        }
        const QSizeF size(sprite.size.width() * painter.cell().width(), sprite.size.height() * painter.cell().height());
        const QImage image = atlas.image(sprite.art, (size * enlarge).toSize());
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
