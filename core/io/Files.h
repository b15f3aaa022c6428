#pragma once

#include "base/Result.h"

#include <QByteArray>
#include <QStringList>

namespace cellblock {

constexpr qint64 megabyte = 1000 * 1000;

/// Whatever the case of the letters.
bool hasSuffix(const QString& path, QLatin1String suffix);

/// A user's title as a file name that every system accepts, without a suffix.
QString toFileName(const QString& title);

/// A path in `folder` that no file has, named after a user's title, and not one of `reserved`. `ending` has its dot.
QString unusedPath(const QString& folder, const QString& title, const QString& ending = {},
                   const QStringList& reserved = {});

/// The whole file. One larger than `maxBytes` is refused without being read.
Result<QByteArray> readFile(const QString& path, qint64 maxBytes);

/// Atomic: on any failure, a file that was there is left as it was.
Result<> writeFile(const QString& path, const QByteArray& bytes);

/// Makes a file that is not there yet. With none to protect, it does not wait for the disk, so hundreds are quick.
Result<> createFile(const QString& path, const QByteArray& bytes);

/// Puts the file's name in front of what went wrong with it.
Failure failureIn(const QString& path, const QString& cause);

/// Reads the file and hands its bytes to `parse`, naming the file in any failure.
template <class Parse>
auto parseFile(const QString& path, qint64 maxBytes, Parse parse) -> decltype(parse(QByteArray())) {
    const Result<QByteArray> bytes = readFile(path, maxBytes);
    if (!bytes) {
        return bytes.failure();
    }
    auto parsed = parse(*bytes);
    if (!parsed) {
        return failureIn(path, parsed.error());
    }
    return parsed;
}

} // namespace cellblock
