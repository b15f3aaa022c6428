#include "io/PackFile.h"

#include "games/Game.h"
#include "io/JsonWriter.h"
#include "io/PropertiesJson.h"
#include "io/ShippedText.h"

#include <QDir>
#include <QFileInfo>

namespace cellblock {
namespace {

constexpr int packFormat = 1;
constexpr qint64 maxPackBytes = 4 * megabyte;

Pack readPack(const JsonNode& root) {
    Pack pack{.about = readProperties(root, packProperties, {"format", "levels"})};
    root["levels"].forEach([&](const JsonNode& level) { pack.levels << level.text(); });
    return pack;
}

} // namespace

Result<Pack> parsePack(const QByteArray& bytes) {
    return readJson<Pack>(bytes, packFormat, readPack);
}

Result<Pack> loadPack(const QString& path) {
    Result<Pack> loaded = parseFile(path, maxPackBytes, parsePack);
    if (loaded) {
        translateIfShipped(loaded->about, packProperties, path);
    }
    return loaded;
}

Result<QByteArray> serialisePack(const Pack& pack) {
    QByteArrayList levels;
    for (const QString& level : pack.levels) {
        levels << json::value(level);
    }
    QByteArrayList members = knownMembers(pack.about, packProperties);
    members << json::member("levels", json::block(json::brackets, levels, 1)) << json::members(pack.about.foreign);
    const QByteArray bytes = json::document(packFormat, members);
    if (bytes.size() > maxPackBytes) {
        return Failure{Text::tr("the pack would be larger than the limit of %1 MB").arg(maxPackBytes / megabyte)};
    }
    return bytes;
}

Result<> savePack(const Pack& pack, const QString& path) {
    const Result<QByteArray> bytes = serialisePack(pack);
    return bytes ? writeFile(path, *bytes) : failureIn(path, bytes.error());
}

QStringList levelPaths(const Pack& pack, const QString& packPath) {
    const QDir folder = QFileInfo(packPath).dir();
    QStringList paths;
    for (QString level : pack.levels) {
        // A pack typed on Windows opens everywhere.
        paths << QDir::cleanPath(folder.filePath(level.replace(u'\\', u'/')));
    }
    return paths;
}

Result<QStringList> levelPathsIn(const QString& path) {
    if (!hasSuffix(path, packSuffix)) {
        return QStringList{path};
    }
    const Result<Pack> pack = loadPack(path);
    if (!pack) {
        return pack.failure();
    }
    if (pack->levels.isEmpty()) {
        return failureIn(path, Text::tr("this pack has no levels"));
    }
    return levelPaths(*pack, path);
}

QString shippedPackPath(const Game& game) {
    return QStringLiteral(":/levels/%1/campaign.cbpack").arg(QLatin1String(game.key));
}

} // namespace cellblock
