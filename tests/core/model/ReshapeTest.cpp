#include "model/Reshape.h"

#include "base/Random.h"
#include "io/LevelFile.h"
#include "support/TestLevels.h"
#include "support/TestRunner.h"

#include <QJsonArray>

using namespace cellblock;
using namespace cellblock::test;

namespace {

Level randomLevel(Random& random) {
    const QSize size(random.between(1, 9), random.between(1, 9));
    const auto anywhere = [&] { return Cell{random.below(size.width()), random.below(size.height())}; };
    Level level = makeLevel("prison", QStringList(size.height(), QString(size.width(), u'.')),
                            R"([{"type": "guard", "x": 0, "y": 0}])");
    for (int count = random.below(4); count > 0; --count) {
        level.layers[0].set(anywhere(), U'#');
        level.layers[0].set(anywhere(), U'é');
        Entity guard = level.entities[0];
        guard.cell = anywhere();
        guard.setRoute({{guard.cell}, {anywhere()}, {anywhere()}});
        level.entities.add(guard);
    }
    return level;
}

qsizetype tilesIn(const Level& level) {
    const QString tiles = rowsOf(level).join(QString());
    return tiles.size() - tiles.count(u'.');
}

} // namespace

class ReshapeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everythingMovesTogetherOrIsCounted() {
        Random random(1);
        for (int round = 0; round < 500; ++round) {
            const Level before = randomLevel(random);
            const Reshape reshape{{random.between(1, 12), random.between(1, 12)},
                                  {random.between(-6, 6), random.between(-6, 6)}};
            const Level after = reshaped(before, reshape);
            const Losses losses = lossesOf(before, reshape);
            QCOMPARE(after.size(), reshape.size);
            for (int index = 0; index < after.size().width() * after.size().height(); ++index) {
                const Cell cell{index % after.size().width(), index / after.size().width()};
                QCOMPARE(after.tiles().at(cell), before.tiles().at(cell - reshape.offset));
            }
            qsizetype lostPoints = 0;
            for (const Entity& entity : after.entities) {
                const Entity& old = *before.entities.find(entity.id);
                QVERIFY(entity.cell == old.cell + reshape.offset && entity.cell.isInside(after.size()));
                QVERIFY(old.route().isEmpty() || entity.route().first().cell == entity.cell);
                lostPoints += old.route().size() - entity.route().size();
            }
            QCOMPARE(losses.tiles, tilesIn(before) - tilesIn(after));
            QCOMPARE(losses.entities, before.entities.size() - after.entities.size());
            QCOMPARE(losses.waypoints, lostPoints);
            QVERIFY(parseLevel(*serialiseLevel(after)));
            QVERIFY(lossesOf(before, Reshape::cropTo(contentBounds(before))).isEmpty());
        }
    }

    void wrappingLosesNothing() {
        Random random(2);
        for (int round = 0; round < 300; ++round) {
            const Level before = randomLevel(random);
            const Reshape there{before.size(), {random.between(-20, 20), random.between(-20, 20)}, true};
            const Level after = reshaped(before, there);
            QVERIFY(lossesOf(before, there).isEmpty());
            for (const Entity& entity : before.entities) {
                QCOMPARE(after.tiles().at(after.entities.find(entity.id)->cell), before.tiles().at(entity.cell));
            }
            QVERIFY(reshaped(after, {before.size(), Cell() - there.offset, true}) == before);
        }
    }

    void unknownLayersFollowOnlyIfTheyAreGrids() {
        Level level = makeLevel("prison", {"..", ".."});
        const QJsonArray ragged{"abc", "d"};
        level.about.foreign["layers"] =
            QJsonObject{{"decals", QJsonArray{"a😀", "cd"}}, {"notes", ragged}, {"depth", 3}};
        const Reshape reshape{{3, 1}, {1, 0}};
        QCOMPARE(reshaped(level, reshape).about.foreign["layers"].toObject(),
                 (QJsonObject{{"decals", QJsonArray{".a😀"}}, {"notes", ragged}, {"depth", 3}}));
        QCOMPARE(lossesOf(level, reshape).tiles, 2);
    }
};

CELLBLOCK_TEST(ReshapeTest)
#include "ReshapeTest.moc"
