#include "export/GameIcon.h"

#include "base/Text.h"
#include "io/Files.h"

#include <QPainter>
#include <QSvgRenderer>
#include <QtEndian>

#include <algorithm>

namespace cellblock {
namespace {

constexpr int sidePixels = 256;

/// As cmake/IconSlot.cmake writes it.
constexpr QByteArrayView slotMark("CELLBLOCK: THE GAME'S ICON HERE.");

QRectF centred(QSizeF size) {
    QRectF place({}, size.scaled(sidePixels, sidePixels, Qt::KeepAspectRatio));
    place.moveCenter(QPointF(sidePixels, sidePixels) / 2);
    return place;
}

bool drawSvg(QPainter& painter, const QByteArray& bytes) {
    QSvgRenderer drawing(bytes);
    if (!drawing.isValid() || drawing.viewBoxF().isEmpty()) {
        return false;
    }
    drawing.render(&painter, centred(drawing.viewBoxF().size()));
    return true;
}

bool drawPixels(QPainter& painter, const QByteArray& bytes) {
    const QImage picture = QImage::fromData(bytes);
    if (picture.isNull()) {
        return false;
    }
    // Pixel art stays sharp.
    const bool isSmall = std::max(picture.width(), picture.height()) <= sidePixels / 4;
    const QImage fitted = picture.scaled(sidePixels, sidePixels, Qt::KeepAspectRatio,
                                         isSmall ? Qt::FastTransformation : Qt::SmoothTransformation);
    painter.drawImage(centred(fitted.size()).toRect(), fitted);
    return true;
}

} // namespace

Result<QImage> loadGameIcon(const QString& path) {
    constexpr qint64 maxIconBytes = 40 * megabyte;
    const QString file = path.isEmpty() ? QStringLiteral(":/icons/cellblock.svg") : path;
    return parseFile(file, maxIconBytes, [&](const QByteArray& bytes) -> Result<QImage> {
        QImage icon(sidePixels, sidePixels, QImage::Format_ARGB32_Premultiplied);
        icon.fill(Qt::transparent);
        QPainter painter(&icon);
        const bool drawn = hasSuffix(file, QLatin1String("svg")) ? drawSvg(painter, bytes) : drawPixels(painter, bytes);
        painter.end();
        if (!drawn) {
            return Failure{Text::tr("the icon must be a PNG or SVG picture")};
        }
        return icon.convertToFormat(QImage::Format_ARGB32);
    });
}

bool setWindowsIcon(QByteArray& player, const QImage& icon) {
    const qsizetype slot = player.indexOf(slotMark);
    if (slot < 0 || player.size() - slot < icon.sizeInBytes()) {
        return false;
    }
    for (int row = 0; row < sidePixels; ++row) {
        // A bitmap's rows go upwards.
        qToLittleEndian<quint32>(icon.constScanLine(sidePixels - 1 - row), sidePixels,
                                 player.data() + slot + row * icon.bytesPerLine());
    }
    return true;
}

} // namespace cellblock
