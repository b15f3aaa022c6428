#include "cli/Command.h"
#include "io/Import.h"
#include "io/JsonReader.h"
#include "io/LevelFile.h"
#include "io/PackFile.h"
#include "io/tiled/MapWriter.h"
#include "scene/PictureFile.h"
#include "scene/TiledExport.h"

#include <QDir>
#include <QFileInfo>

namespace cellblock::cli {
namespace {

constexpr Flag fromFlag{"from", Phrase::tr("Read IN as another program's file, such as \"lbreakout\"."), "FORMAT"};
constexpr Flag gameFlag{"game", Phrase::tr("The game that a Tiled map is for, if it is not the map's own or prison."),
                        "GAME"};
constexpr Flag wallsFlag{"walls", Phrase::tr("Make every filled cell of this layer of a Tiled map a wall."), "LAYER"};

Result<> saveTiledMap(const Level& level, const QString& path) {
    const Result<QString> image = exportTiledMap(level, path);
    if (!image) {
        return image.failure();
    }
    printLine(Text::tr("Exported %1, with its tiles in %2")
                  .arg(QDir::toNativeSeparators(path), QDir::toNativeSeparators(*image)));
    return {};
}

/// A kind of file that one level can be written as.
struct Format {
    QLatin1String suffix;
    Result<> (*save)(const Level& level, const QString& path);
    bool draws = false;

    Result<> write(const Call& call, const Level& level) const {
        if (draws) {
            call.application.needFonts();
        }
        return save(level, call.operands[1]);
    }
};

constexpr std::array formats{Format{levelSuffix, saveLevel}, Format{tiled::mapSuffix, saveTiledMap, true},
                             Format{pictureSuffix, exportPicture, true}};

Result<Format> formatOf(const QString& path) {
    QStringList known;
    for (const Format& format : formats) {
        if (hasSuffix(path, format.suffix)) {
            return format;
        }
        known << u'.' + format.suffix;
    }
    return failureIn(path, Text::tr("the extension must be one of: %1").arg(known.join(u", ")));
}

QString importerKeys() {
    QStringList keys;
    for (const Importer* importer : allImporters()) {
        keys << QLatin1String(importer->key);
    }
    return keys.join(u", ");
}

Result<const Game*> chosenGame(const Call& call) {
    try {
        return call.has(gameFlag) ? &readGame(JsonNode(call.value(gameFlag))) : nullptr;
    } catch (const JsonNode::Malformed& malformed) {
        return Failure{malformed.message};
    }
}

Result<Level> importTiledMap(const Call& call) {
    const QString& in = call.operands[0];
    const Result<const Game*> game = chosenGame(call);
    const Result<tiled::Map> map = game ? tiled::loadMap(in) : game.failure();
    if (!map) {
        return map.failure();
    }
    if (QFileInfo(in) == QFileInfo(call.operands[1])) {
        return failureIn(in, Text::tr("an import cannot replace the file that it reads"));
    }
    tiled::ImportChoices choices = tiled::suggestChoices(*map, *game);
    if (call.has(wallsFlag)) {
        choices.walls = call.value(wallsFlag);
    }
    const Result<tiled::Imported> imported = tiled::importMap(*map, choices);
    if (!imported) {
        return failureIn(in, imported.error());
    }
    for (const QString& line : imported->leftOut) {
        printError(failureIn(in, Text::tr("left out: %1").arg(line)).message);
    }
    return imported->level;
}

Result<> convert(const Call& call) {
    const QString& in = call.operands[0];
    if (!tiled::isMapFile(in) && !hasSuffix(in, levelSuffix)) {
        const Failure unknown =
            failureIn(in, Text::tr("the extension must be one of: %1").arg(u".cblevel, .tmx, .tmj, .json"));
        return Failure{Text::tr("%1; for another program's file, give --from with one of: %2")
                           .arg(unknown.message, importerKeys())};
    }
    const Result<Format> to = formatOf(call.operands[1]);
    if (!to) {
        return to.failure();
    }
    const Result<Level> level = tiled::isMapFile(in) ? importTiledMap(call) : loadLevel(in);
    return level ? to->write(call, *level) : level.failure();
}

Result<> writeImported(const Call& call, const std::vector<Level>& levels) {
    const QString& in = call.operands[0];
    const QString& out = call.operands[1];
    if (hasSuffix(out, packSuffix)) {
        const Result<QString> folder = saveAsPack(levels, QFileInfo(in).fileName(), out);
        if (!folder) {
            return folder.failure();
        }
        printLine(
            Text::tr("%1: levels: %2, in %3")
                .arg(QDir::toNativeSeparators(out), QString::number(levels.size()), QDir::toNativeSeparators(*folder)));
        return {};
    }
    if (levels.size() > 1) {
        return failureIn(
            in, Text::tr("it has %1 levels, so OUT must be a pack: give it the extension .cbpack").arg(levels.size()));
    }
    const Result<Format> to = formatOf(out);
    return to ? to->write(call, levels.front()) : Failure{Text::tr("%1, .cbpack").arg(to.error())};
}

Result<> convertFrom(const Call& call) {
    const QString& in = call.operands[0];
    const QString& out = call.operands[1];
    const Importer* importer = findImporter(call.value(fromFlag));
    if (importer == nullptr) {
        return Failure{Text::tr("--from must be one of: %1").arg(importerKeys())};
    }
    const Result<std::vector<Level>> levels = importLevels(*importer, in);
    if (!levels) {
        return levels.failure();
    }
    if (QFileInfo(in) == QFileInfo(out)) {
        return failureIn(out, Text::tr("an import cannot replace the file that it reads"));
    }
    return writeImported(call, *levels);
}

ExitStatus runConvert(const Call& call) {
    if ((call.has(gameFlag) || call.has(wallsFlag)) && (call.has(fromFlag) || !tiled::isMapFile(call.operands[0]))) {
        return refuse(Text::tr("--game and --walls are only for importing a Tiled map."));
    }
    const Result<> converted = call.has(fromFlag) ? convertFrom(call) : convert(call);
    return converted ? ExitStatus::Success : refuse(converted.error());
}

} // namespace

Command convertCommand() {
    return {.name = "convert",
            .operands = {"IN", "OUT"},
            .summary = Phrase::tr("Imports or exports levels, or reads a level and writes it again."),
            .details =
                Phrase::tr("Extensions choose the formats. IN is a .cblevel or a Tiled map (.tmx, .tmj, .json);\n"
                           "what an import leaves out is listed. OUT is a .cblevel, a .tmx with its tileset's\n"
                           "image beside it, or a .png. On any failure OUT is left as it was.\n\n"
                           "With --from, OUT is a .cbpack, whose levels go into a new folder beside it, or a\n"
                           ".cblevel if IN has just one level."),
            .flags = {fromFlag, gameFlag, wallsFlag},
            .run = runConvert};
}

} // namespace cellblock::cli
