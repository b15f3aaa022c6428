#include "stamps/Clipboard.h"

#include "games/Game.h"
#include "io/PieceFile.h"

#include <QClipboard>
#include <QGuiApplication>

namespace cellblock {

Result<> copyToClipboard(const Piece& piece) {
    const Result<QByteArray> bytes = serialisePiece(piece);
    if (!bytes) {
        return bytes.failure();
    }
    QGuiApplication::clipboard()->setText(QString::fromUtf8(*bytes));
    return {};
}

Result<Piece> pieceOnClipboard(const Game& game) {
    Result<Piece> piece = parsePiece(QGuiApplication::clipboard()->text().toUtf8());
    if (!piece) {
        return Failure{Text::tr("The clipboard holds no part of a level.")};
    }
    if (piece->level.game != &game) {
        return Failure{Text::tr("The clipboard holds a part of a level of %1, and this is a level of %2.")
                           .arg(piece->level.game->name.text(), game.name.text())};
    }
    return piece;
}

} // namespace cellblock
