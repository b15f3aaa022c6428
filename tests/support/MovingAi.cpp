#include "support/MovingAi.h"

#include "grid/paths/CornerMap.h"

#include <QFile>
#include <QTextStream>

namespace cellblock::test {

Result<BitGrid> readMovingAiMap(const QString& path) {
    Failure unreadable{"Cannot read a Moving AI map from " + path};
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return unreadable;
    }
    QTextStream in(&file);
    QString word;
    int height = 0;
    int width = 0;
    in >> word >> word >> word >> height >> word >> width >> word;
    if (word != "map" || std::min(width, height) < 1 || std::max(width, height) > paths::CornerMap::maxSide) {
        return unreadable;
    }
    BitGrid open({width, height});
    for (int y = 0; y < height; ++y) {
        in >> word;
        if (word.size() != width) {
            return unreadable;
        }
        for (int x = 0; x < width; ++x) {
            open.set({x, y}, word[x] == u'.' || word[x] == u'G' || word[x] == u'S');
        }
    }
    return open;
}

Result<std::vector<MovingAiQuery>> readMovingAiScenario(const QString& path) {
    Failure unreadable{"Cannot read a Moving AI scenario from " + path};
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return unreadable;
    }
    QTextStream in(&file);
    if (!in.readLine().startsWith("version")) {
        return unreadable;
    }
    std::vector<MovingAiQuery> queries;
    for (in.skipWhiteSpace(); !in.atEnd(); in.skipWhiteSpace()) {
        QString ignored; // Bucket, map path, width and height.
        MovingAiQuery& query = queries.emplace_back();
        in >> ignored >> ignored >> ignored >> ignored;
        in >> query.start.x >> query.start.y >> query.goal.x >> query.goal.y >> query.length;
        if (in.status() != QTextStream::Ok) {
            return unreadable;
        }
    }
    return queries;
}

} // namespace cellblock::test
