#include "document/SelectionEdits.h"

#include <algorithm>

namespace cellblock {

Piece selectedPiece(const Document& document) {
    return Piece::of(document.level(), document.selection().area, document.selection().entities);
}

Cell fittedCorner(const QRect& wanted, QSize level) {
    return {std::clamp(wanted.x(), 0, level.width() - wanted.width()),
            std::clamp(wanted.y(), 0, level.height() - wanted.height())};
}

void replaceSelected(Level& level, const Selection& selection, const Piece& piece, Cell corner) {
    clearPart(level, selection.area, {});
    piece.putTiles(level, corner);
    piece.putBackEntities(level, corner);
}

Result<> turnSelection(Document& document, Reorientation turn) {
    document.commitGesture();
    const Selection selection = document.selection();
    const Piece before = selectedPiece(document);
    const Piece piece = before.turned(turn);
    const QSize room = document.level().size();
    if (piece.size().boundedTo(room) != piece.size()) {
        return Failure{Text::tr("Turned round, the selection would not fit in the level.")};
    }
    // Division rounds towards zero, so the next turn takes this shift back exactly.
    const QSize slack = before.size() - piece.size();
    const Cell corner = fittedCorner(piece.rectAt(piece.origin + Cell{slack.width() / 2, slack.height() / 2}), room);
    document.edit(turn == Reorientation::Right || turn == Reorientation::Left ? Text::tr("Rotate") : Text::tr("Flip"),
                  [&](Level& level) { replaceSelected(level, selection, piece, corner); });
    document.select({selection.entities, selection.waypoint, piece.mask.shifted(corner)});
    return {};
}

Selection pastePiece(Level& level, const Piece& piece, Cell corner) {
    piece.putTiles(level, corner);
    return {.entities = piece.addEntities(level, corner, [](const Entity&) { return true; }),
            .area = piece.mask.shifted(corner)};
}

QString whyNoRoom(const Level& level, const Piece& piece) {
    return level.entities.size() + piece.level.entities.size() > maxEntities
               ? Text::tr("A level can hold no more than %L1 objects.").arg(maxEntities)
               : QString();
}

} // namespace cellblock
