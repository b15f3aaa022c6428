#include "games/Game.h"
#include "grid/Line.h"
#include "model/Floor.h"
#include "tools/ToolBox.h"

namespace cellblock {
namespace {

Drag press(const ToolContext& context, const Pointer& pointer) {
    Pen walls = penAt(context, pointer.cell);
    const TileSet& set = context.level().game->layers[walls.layer];
    Tile inside = emptyTile;
    if (isFloor(set, walls.tile)) {
        inside = walls.tile;
        walls.tile = set.kinds().at(1).symbol;
    }
    return shapeDrag(context, pointer, [walls, inside](Level& level, Cell from, Cell to) {
        const QRect room = rectBetween(from, to);
        walls.paint(level, room);
        if (room.width() > 2 && room.height() > 2) {
            walls.with(inside).paint(level, room.adjusted(1, 1, -1, -1));
        }
    });
}

} // namespace

const Tool tools::room{
    .key = "room",
    .label = Phrase::tr("Room"),
    .hint = Phrase::tr(
        "Drag from corner to corner: the chosen tile goes round a cleared room. A chosen floor fills a walled one."),
    .shortcut = "O",
    .press = press,
    .hover = hoverWithPen,
    .usesTile = true};

} // namespace cellblock
