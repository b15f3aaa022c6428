#include "scene/Picture.h"

#include "games/Game.h"
#include "scene/Backdrop.h"
#include "scene/Camera.h"
#include "scene/ShapePainter.h"
#include "scene/SpritePainter.h"
#include "scene/TilePainter.h"

namespace cellblock {

QImage renderPicture(Atlas& atlas, const Level& level, const Simulation& simulation, QSize largest, int largestCell,
                     OverlaySet overlays) {
    const QRectF field = level.game->framing.fieldOf(level);
    const double aspect = level.game->framing.cellAspect;
    const QSizeF cell =
        snappedCellSize(std::min<double>(zoomToFit(field.size(), largest, aspect), largestCell), aspect);
    QImage image(QSizeF(field.width() * cell.width(), field.height() * cell.height()).toSize().expandedTo({1, 1}),
                 QImage::Format_RGB32);
    image.fill(nightColour);

    Frame frame;
    simulation.draw(frame, {field, overlays});
    QPainter painter(&image);
    painter.scale(cell.width(), cell.height());
    painter.translate(-field.topLeft());
    const PixelPainter pixels(painter, field);
    paintBackdrop(pixels, frame, field);
    TilePainter(atlas).paint(pixels, *level.game, frame.layers);
    paintShapes(pixels, frame.under);
    paintSprites(pixels, atlas, frame.sprites);
    paintShapes(pixels, frame.over);
    return image;
}

} // namespace cellblock
