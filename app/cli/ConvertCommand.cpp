#include "cli/Command.h"
#include "io/Import.h"
#include "io/LevelFile.h"
#include "io/PackFile.h"

#include <QDir>
#include <QFileInfo>

namespace cellblock::cli {
namespace {

constexpr Flag fromFlag{"from", Phrase::tr("Read IN as another program's file, such as \"lbreakout\"."), "FORMAT"};

/// A kind of file that holds one level.
struct Format {
    QLatin1String suffix;
    Result<Level> (*load)(const QString& path);
    Result<> (*save)(const Level& level, const QString& path);
};

constexpr std::array formats{Format{levelSuffix, loadLevel, saveLevel}};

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

Result<> convert(const QString& in, const QString& out) {
    const Result<Format> from = formatOf(in);
    if (!from) {
        return Failure{
            Text::tr("%1; for another program's file, give --from with one of: %2").arg(from.error(), importerKeys())};
    }
    const Result<Format> to = formatOf(out);
    if (!to) {
        return to.failure();
    }
    const Result<Level> level = from->load(in);
    return level ? to->save(*level, out) : level.failure();
}

Result<> writeImported(const std::vector<Level>& levels, const QString& in, const QString& out) {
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
    return to ? to->save(levels.front(), out) : Failure{Text::tr("%1, .cbpack").arg(to.error())};
}

Result<> convertFrom(const QString& key, const QString& in, const QString& out) {
    const Importer* importer = findImporter(key);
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
    return writeImported(*levels, in, out);
}

ExitStatus runConvert(const Call& call) {
    const QString& in = call.operands[0];
    const QString& out = call.operands[1];
    const Result<> converted = call.has(fromFlag) ? convertFrom(call.value(fromFlag), in, out) : convert(in, out);
    return converted ? ExitStatus::Success : refuse(converted.error());
}

} // namespace

Command convertCommand() {
    return {.name = "convert",
            .operands = {"IN", "OUT"},
            .summary = Phrase::tr("Imports levels, or reads a level and writes it again."),
            .details = Phrase::tr("Extensions choose the formats. A .cblevel is written as the editor saves it, and "
                                  "loses\nnothing. OUT may be IN; on any failure it is left as it was.\n\n"
                                  "With --from, OUT is a .cbpack, whose levels go into a new folder beside it, or a\n"
                                  ".cblevel if IN has just one level."),
            .flags = {fromFlag},
            .run = runConvert};
}

} // namespace cellblock::cli
