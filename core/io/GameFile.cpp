#include "io/GameFile.h"

#include "io/PackFile.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QtEndian>

namespace cellblock {
namespace {

constexpr quint32 gameFormat = 1;
constexpr qsizetype numberBytes = sizeof(quint32);
constexpr qsizetype digestBytes = 32;
constexpr QByteArrayView endMark("CBGAME.\n");
constexpr qsizetype trailerBytes = digestBytes + 2 * numberBytes + endMark.size();

/// The pack, the icon and the licences.
constexpr qsizetype partsBeforeLevels = 3;
constexpr qsizetype maxLevels = 100'000;

/// Tells a game that has lost its end from a bare player, which must therefore not hold these very bytes.
QByteArray startMark() {
    return QByteArray("\na cellblock game starts here\n").toUpper();
}

QByteArray digestOf(QByteArrayView bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
}

QByteArray fromNumber(qsizetype number) {
    QByteArray bytes(numberBytes, 0);
    qToLittleEndian(static_cast<quint32>(number), bytes.data());
    return bytes;
}

qsizetype numberAt(QByteArrayView bytes, qsizetype offset) {
    return qFromLittleEndian<quint32>(bytes.sliced(offset, numberBytes).data());
}

Failure damaged() {
    return {Text::tr("this game is damaged or was not copied to its end. Get a new copy of it.")};
}

Failure tooLarge() {
    return {Text::tr("a game may hold at most %1 levels and %2 MB").arg(maxLevels).arg(maxGameBytes / megabyte)};
}

Result<std::optional<ExportedGame>> parseParts(QByteArrayView rest) {
    QByteArrayList parts;
    while (!rest.isEmpty()) {
        if (rest.size() < numberBytes || numberAt(rest, 0) > rest.size() - numberBytes) {
            return damaged();
        }
        if (parts.size() == partsBeforeLevels + maxLevels) {
            return tooLarge();
        }
        parts << rest.sliced(numberBytes, numberAt(rest, 0)).toByteArray();
        rest = rest.sliced(numberBytes + parts.last().size());
    }
    const Result<Pack> pack = parts.size() > partsBeforeLevels ? parsePack(parts[0]) : damaged();
    if (!pack) {
        return pack.failure();
    }
    return std::optional(
        ExportedGame{pack->about, parts[1], QString::fromUtf8(parts[2]), parts.sliced(partsBeforeLevels)});
}

} // namespace

Result<QByteArray> serialiseGame(const ExportedGame& game) {
    if (game.levels.isEmpty()) {
        return Failure{Text::tr("this pack has no levels")};
    }
    const Result<QByteArray> pack = serialisePack({.about = game.about});
    if (!pack) {
        return pack.failure();
    }
    QByteArray body;
    for (const QByteArray& part : QByteArrayList{*pack, game.icon, game.licences.toUtf8()} + game.levels) {
        body += fromNumber(part.size()) + part;
        if (body.size() > maxGameBytes || game.levels.size() > maxLevels) {
            return tooLarge();
        }
    }
    return startMark() + body + digestOf(body) + fromNumber(body.size()) + fromNumber(gameFormat) +
           endMark.toByteArray();
}

Result<std::optional<ExportedGame>> parseGame(QByteArrayView file) {
    if (file.size() < trailerBytes || !file.endsWith(endMark)) {
        if (file.contains(startMark())) {
            return damaged();
        }
        return std::optional<ExportedGame>();
    }
    const QByteArrayView trailer = file.last(trailerBytes);
    const qsizetype size = numberAt(trailer, digestBytes);
    if (const qsizetype format = numberAt(trailer, digestBytes + numberBytes); format > gameFormat) {
        return Failure{
            Text::tr("this game is of format %1, and this player reads only format %2").arg(format).arg(gameFormat)};
    }
    if (size > file.size() - trailerBytes) {
        return damaged();
    }
    if (size > maxGameBytes) {
        return tooLarge();
    }
    const QByteArrayView body = file.chopped(trailerBytes).last(size);
    return trailer.startsWith(digestOf(body)) ? parseParts(body) : damaged();
}

Result<std::optional<ExportedGame>> loadGame(const QString& path) {
    return parseFile(path, maxPlayerBytes + maxGameBytes, parseGame);
}

QString storageName(const ExportedGame& game) {
    static const QRegularExpression unsafe(QStringLiteral("[^a-z0-9]+"));
    constexpr int longest = 40;
    constexpr int hashBytes = 6;
    const QString title = game.about.get(pack::title).simplified();
    const QString author = game.about.get(pack::author).simplified();
    // Plain letters are for the reader. The hash tells games apart, and keeps clear of names that Windows reserves.
    QStringList words = QString::fromLatin1(title.toLower().toLatin1().left(longest)).split(unsafe, Qt::SkipEmptyParts);
    words << QString::fromLatin1(digestOf((title + u'\n' + author).toUtf8()).left(hashBytes).toHex());
    return words.join(u'-');
}

} // namespace cellblock
