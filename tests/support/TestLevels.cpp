#include "support/TestLevels.h"

#include "io/JsonWriter.h"
#include "io/LevelFile.h"

#include <QJsonArray>

namespace cellblock::test {

Level makeLevel(const char* game, const QStringList& rows, const QByteArray& entities, const QByteArray& rules) {
    const QJsonObject head{{"game", game}, {"layers", QJsonObject{{"tiles", QJsonArray::fromStringList(rows)}}}};
    Result<Level> level = parseLevel(json::document(
        levelFormat, json::members(head) << json::member("entities", entities) << json::member("rules", rules)));
    if (!level) {
        qFatal("%s", qPrintable(level.error()));
    }
    return *level;
}

QStringList rowsOf(const Level& level, int layer) {
    QStringList rows;
    for (int y = 0; y < level.size().height(); ++y) {
        rows << QString::fromUcs4(level.layers[layer].row(y).data(), level.size().width());
    }
    return rows;
}

QByteArray lbreakoutLevel(const QByteArray& title) {
    const QByteArray emptyRows = QByteArray("..............\n").repeated(17);
    return "Level:\nAnn\n" + title + "\nBricks:\nE#@abcvxyz*!dk\n" + emptyRows + "Bonus:\n...0+-lm{}?&W~\n" + emptyRows;
}

} // namespace cellblock::test
