#include "io/Files.h"

#include "base/Text.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSaveFile>

namespace cellblock {
namespace {

/// A write that fills the disk only comes up short. It takes the next one to learn the cause.
bool writeAll(QFileDevice& file, QByteArrayView rest) {
    while (!rest.isEmpty()) {
        const qint64 written = file.write(rest.data(), rest.size());
        if (written <= 0) {
            return false;
        }
        rest = rest.sliced(written);
    }
    return true;
}

} // namespace

Failure failureIn(const QString& path, const QString& cause) {
    return {Text::tr("%1: %2").arg(QDir::toNativeSeparators(path), cause)};
}

bool hasSuffix(const QString& path, QLatin1String suffix) {
    return QFileInfo(path).suffix().compare(suffix, Qt::CaseInsensitive) == 0;
}

QString toFileName(const QString& title) {
    static const QRegularExpression unsafe(QStringLiteral(R"([^\p{L}\p{M}\p{N}_]+)"));
    constexpr int longest = 60;
    const QString name = title.left(longest).split(unsafe, Qt::SkipEmptyParts).join(u'-').toLower();
    return name.isEmpty() ? QStringLiteral("level") : name;
}

QString unusedPath(const QString& folder, const QString& title, const QString& ending, const QStringList& reserved) {
    const QString stem = QDir::cleanPath(QDir(folder).filePath(toFileName(title)));
    QFileInfo file(stem + ending);
    for (int number = 2; file.exists() || file.isSymLink() || reserved.contains(file.filePath()); ++number) {
        file.setFile(stem + u'-' + QString::number(number) + ending);
    }
    return file.filePath();
}

Result<QByteArray> readFile(const QString& path, qint64 maxBytes) {
    if (QFileInfo(path).isDir()) {
        return failureIn(path, Text::tr("this is a folder, not a file"));
    }
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return failureIn(path, Text::tr("cannot be read: %1").arg(file.errorString()));
    }
    // A pipe or a device does not know its size, so the read is limited too.
    const qint64 expected = file.size();
    const QByteArray bytes = expected > maxBytes ? QByteArray() : file.read((expected > 0 ? expected : maxBytes) + 1);
    if (std::max<qint64>(expected, bytes.size()) > maxBytes) {
        return failureIn(path, Text::tr("the file is larger than the limit of %1 MB").arg(maxBytes / megabyte));
    }
    if (file.error() != QFile::NoError) {
        return failureIn(path, Text::tr("cannot be read: %1").arg(file.errorString()));
    }
    return bytes;
}

Result<> writeFile(const QString& path, const QByteArray& bytes) {
    // The rename at the end would put a plain file in the place of a device or a pipe.
    if (const QFileInfo existing(path); existing.exists() && !existing.isFile()) {
        return failureIn(path, Text::tr("cannot be written: it is not a plain file"));
    }
    QSaveFile file(path);
    // Qt 6.4 commits a file whose last bytes did not fit on the disk. Only an unbuffered write's count shows it.
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) || !writeAll(file, bytes) || !file.commit()) {
        return failureIn(path, Text::tr("cannot be written: %1").arg(file.errorString()));
    }
    return {};
}

Result<> createFile(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    if (!file.open(QIODevice::NewOnly | QIODevice::Unbuffered) || !writeAll(file, bytes)) {
        return failureIn(path, Text::tr("cannot be written: %1").arg(file.errorString()));
    }
    return {};
}

} // namespace cellblock
