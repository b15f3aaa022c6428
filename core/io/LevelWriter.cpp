#include "games/Game.h"
#include "io/InputsJson.h"
#include "io/JsonWriter.h"
#include "io/LevelFile.h"
#include "io/PropertiesJson.h"
#include "model/CommonProperties.h"

#include <QJsonArray>

namespace cellblock {
namespace {

/// Stands for a row of tiles until the rest is written, which spares the bulk of the file a copy at each level of
/// nesting. JSON never holds it raw.
constexpr char rowMark = '\x01';

constexpr qsizetype usualEntityBytes = 64;

QByteArray writeEntity(Entity entity) {
    QByteArray line;
    line.reserve(usualEntityBytes);
    line.append("{\"type\": ")
        .append(entity.is(unknownEntityType) ? json::value(entity.properties.foreign.take(u"type"))
                                             : json::word(entity.type->key))
        .append(", ");
    appendPlaced(line, entity.cell, entity.properties, entity.type->properties);
    line += '}';
    return line;
}

QByteArray writeRow(std::span<const Tile> row) {
    // Known tiles need no escaping, and narrowing them is several times faster than encoding.
    QByteArray line(std::ssize(row) + 2, '"');
    char* out = line.data() + 1;
    unsigned special = 0;
    for (const Tile tile : row) {
        special |= unsigned{tile < U' '} | unsigned{tile > U'~'} | unsigned{tile == U'"'} | unsigned{tile == U'\\'};
        *out++ = static_cast<char>(tile);
    }
    if (special == 0) {
        return line;
    }
    // Tile by tile, because QString::fromUcs4 would take a first tile of U+FEFF for a byte-order mark.
    QString text;
    for (const Tile tile : row) {
        text += QChar::fromUcs4(tile);
    }
    return json::value(text);
}

QByteArray writeLayers(const Level& level, const QJsonObject& unknown) {
    QByteArrayList members;
    for (const TileSet& set : level.game->layers) {
        const QByteArrayList rows(level.size().height(), QByteArray(1, rowMark));
        members << json::member(set.key(), json::block(json::brackets, rows, 2));
    }
    for (auto layer = unknown.begin(); layer != unknown.end(); ++layer) {
        QByteArrayList rows;
        for (const auto row : layer.value().toArray()) {
            rows << json::value(row);
        }
        members << json::member(layer.key(),
                                rows.isEmpty() ? json::value(layer.value()) : json::block(json::brackets, rows, 2));
    }
    return json::block(json::braces, members, 1);
}

QByteArray withRows(QByteArrayView outline, const Level& level) {
    QByteArray bytes;
    bytes.reserve(outline.size() + level.layers.size() * level.size().height() * (level.size().width() + 2));
    for (const TileLayer& layer : level.layers) {
        for (int y = 0; y < layer.height(); ++y) {
            const qsizetype mark = outline.indexOf(rowMark);
            bytes.append(outline.first(mark)).append(writeRow(layer.row(y)));
            outline = outline.sliced(mark + 1);
        }
    }
    bytes.append(outline);
    return bytes;
}

} // namespace

Result<QByteArray> serialiseLevel(const Level& level) {
    if (level.entities.size() > maxEntities) {
        return Failure{Text::tr("the level has more than the limit of %L1 entities").arg(maxEntities)};
    }
    if (level.size().isEmpty() || std::max(level.size().width(), level.size().height()) > maxLevelSide) {
        return Failure{Text::tr("the level is outside the limit of 1 to %1 cells a side").arg(maxLevelSide)};
    }
    QJsonObject foreign = level.about.foreign;
    const QJsonObject unknownLayers = foreign.take(u"layers").toObject();
    QByteArrayList entities;
    for (const Entity& entity : level.entities) {
        entities << writeEntity(entity);
    }
    const QByteArrayList rules = knownMembers(level.rules, level.game->rules) + json::members(level.rules.foreign);

    QByteArrayList members{json::member("game", json::value(level.game->key))};
    members << knownMembers(level.about, common::levelProperties)
            << json::member("rules", json::oneLine(json::braces, rules))
            << json::member("layers", writeLayers(level, unknownLayers))
            << json::member("entities", json::block(json::brackets, entities, 1));
    if (level.solution) {
        members << json::member("solution", json::oneLine(json::brackets, writeInputs(*level.solution)));
    }
    members << json::members(foreign);
    QByteArray bytes = withRows(json::document(levelFormat, members), level);
    if (bytes.size() > maxLevelBytes) {
        return Failure{Text::tr("the level would be larger than the limit of %1 MB").arg(maxLevelBytes / megabyte)};
    }
    if (hasTooManyContainers(bytes)) {
        return Failure{
            Text::tr("the level would have more than the limit of %L1 lists and objects").arg(maxJsonContainers)};
    }
    return bytes;
}

Result<> saveLevel(const Level& level, const QString& path) {
    const Result<QByteArray> bytes = serialiseLevel(level);
    return bytes ? writeFile(path, *bytes) : failureIn(path, bytes.error());
}

} // namespace cellblock
