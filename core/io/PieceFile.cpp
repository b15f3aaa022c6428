#include "io/PieceFile.h"

#include "grid/Line.h"

#include <QJsonArray>

#include <algorithm>

namespace cellblock {
namespace {

constexpr QLatin1String maskKey("mask");
constexpr QLatin1String originKey("origin");
constexpr QChar inMask = u'#';

Region readMask(const QJsonArray& rows, QSize size) {
    BitGrid bits(size);
    for (int y = 0; y < rows.size(); ++y) {
        const QString row = rows[y].toString();
        for (int x = 0; x < row.size(); ++x) {
            bits.set({x, y}, row[x] == inMask);
        }
    }
    return Region(std::move(bits));
}

QJsonArray maskRows(const Piece& piece) {
    QStringList rows(piece.size().height(), QString(piece.size().width(), u'.'));
    for (const Span span : piece.mask.spans()) {
        std::fill_n(rows[span.y].begin() + span.left, span.right - span.left + 1, inMask);
    }
    return QJsonArray::fromStringList(rows);
}

} // namespace

Result<Piece> parsePiece(const QByteArray& bytes) {
    Result<Level> level = parseLevel(bytes);
    if (!level) {
        return level.failure();
    }
    const QJsonValue mask = level->about.foreign.take(maskKey);
    const QJsonValue origin = level->about.foreign.take(originKey);
    return Piece{*level, mask.isArray() ? readMask(mask.toArray(), level->size()) : Region(level->tiles().rect()),
                 clamped({origin[0].toInt(), origin[1].toInt()}, {maxLevelSide, maxLevelSide})};
}

Result<QByteArray> serialisePiece(const Piece& piece) {
    Level level = piece.level;
    level.about.foreign.insert(originKey, QJsonArray{piece.origin.x, piece.origin.y});
    if (piece.mask != Region(level.tiles().rect())) {
        level.about.foreign.insert(maskKey, maskRows(piece));
    }
    return serialiseLevel(level);
}

} // namespace cellblock
