#include "cli/Command.h"
#include "io/LevelFile.h"

namespace cellblock::cli {
namespace {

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

Result<> convert(const QString& in, const QString& out) {
    const Result<Format> from = formatOf(in);
    const Result<Format> to = formatOf(out);
    if (!from || !to) {
        return (from ? to : from).failure();
    }
    const Result<Level> level = from->load(in);
    return level ? to->save(*level, out) : level.failure();
}

ExitStatus runConvert(const Call& call) {
    const Result<> converted = convert(call.operands[0], call.operands[1]);
    return converted ? ExitStatus::Success : refuse(converted.error());
}

} // namespace

Command convertCommand() {
    return {.name = "convert",
            .operands = {"IN", "OUT"},
            .summary = Phrase::tr("Reads a level and writes it again."),
            .details = Phrase::tr("Extensions choose the formats. A .cblevel is written as the editor saves it, and "
                                  "loses\nnothing. OUT may be IN; on any failure it is left as it was."),
            .run = runConvert};
}

} // namespace cellblock::cli
