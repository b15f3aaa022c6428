#include "support/MovingAi.h"

#include "grid/paths/CornerMap.h"

#include <QFile>
#include <QTextStream>

namespace cellblock::test {

std::optional<BitGrid> readMovingAiMap(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return std::nullopt;
    }
    QTextStream in(&file);
    QString word;
    int height = 0;
    int width = 0;
    in >> word >> word >> word >> height >> word >> width >> word;
    if (word != "map" || std::min(width, height) < 1 || std::max(width, height) > paths::CornerMap::maxSide) {
        return std::nullopt;
    }
    BitGrid open({width, height});
    for (int y = 0; y < height; ++y) {
        in >> word;
        if (word.size() != width) {
            return std::nullopt;
        }
        for (int x = 0; x < width; ++x) {
            open.set({x, y}, word[x] == u'.' || word[x] == u'G' || word[x] == u'S');
        }
    }
    return open;
}

std::optional<std::vector<MovingAiQuery>> readMovingAiScenario(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return std::nullopt;
    }
    QTextStream in(&file);
    if (!in.readLine().startsWith("version")) {
        return std::nullopt;
    }
    std::vector<MovingAiQuery> queries;
    for (in.skipWhiteSpace(); !in.atEnd(); in.skipWhiteSpace()) {
        QString ignored; // Bucket, map path, width and height.
        MovingAiQuery& query = queries.emplace_back();
        in >> ignored >> ignored >> ignored >> ignored;
        in >> query.start.x >> query.start.y >> query.goal.x >> query.goal.y >> query.length;
        if (in.status() != QTextStream::Ok) {
            return std::nullopt;
        }
    }
    return queries;
}

} // namespace cellblock::test
