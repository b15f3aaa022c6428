#pragma once

#include "base/Result.h"

#include <QImage>

namespace cellblock {

/// A picture file fitted into a transparent square of 256 pixels. Cellblock's own icon for an empty path.
Result<QImage> loadGameIcon(const QString& path);

/// Makes Explorer show an icon from `loadGameIcon` for the Windows player. False if that has no slot for one.
bool setWindowsIcon(QByteArray& player, const QImage& icon);

} // namespace cellblock
