#include "base/Random.h"
#include "grid/FloodFill.h"
#include "io/PieceFile.h"
#include "support/TestLevels.h"
#include "support/TestRunner.h"

#include <QTest>

using namespace cellblock;
using namespace cellblock::test;

namespace {

BitGrid noise(Random& random, QSize size, int percent) {
    BitGrid bits(size);
    for (int index = 0; index < size.width() * size.height(); ++index) {
        bits.set({index % size.width(), index / size.width()}, random.chance(percent));
    }
    return bits;
}

Level randomLevel(Random& random) {
    QStringList entities;
    for (int index = 0; index < 6; ++index) {
        entities << QString(R"({"type": "guard", "x": %1, "y": %2, "name": "G%3", %4)"
                            R"("patrol": [{"x": %2, "y": 1}, {"x": 0, "y": %1, "face": %5}]})")
                        .arg(random.below(9))
                        .arg(random.below(7))
                        .arg(index)
                        .arg(random.chance(50) ? R"("face": 33.3,)" : "")
                        .arg(45 * random.below(8));
    }
    Level level = makeLevel("prison", QStringList(7, "........."), ('[' + entities.join(',') + ']').toUtf8());
    fillSpans(level.layers[0], Region(noise(random, level.size(), 40)).spans(), U'#');
    return level;
}

std::vector<EntityId> idsIn(const Level& level, const Region& area) {
    std::vector<EntityId> ids;
    for (const Entity& entity : level.entities) {
        if (area.contains(entity.cell)) {
            ids.push_back(entity.id);
        }
    }
    return ids;
}

/// The file's lines, whatever the order of the entities.
QByteArrayList sortedLines(const Level& level) {
    QByteArrayList lines = QByteArray(*serialiseLevel(level)).replace(",\n", "\n").split('\n');
    std::ranges::sort(lines);
    return lines;
}

bool any(const Entity& /*entity*/) {
    return true;
}

} // namespace

class PieceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void fourRotationsOrTwoFlipsChangeNothing() {
        for (std::uint32_t seed = 0; seed < 100; ++seed) {
            Random random(seed);
            const Level level = randomLevel(random);
            const Region area(noise(random, {7, 5}, 70), {1, 1});
            const Piece piece = Piece::of(level, area, idsIn(level, area));
            const Piece half = piece.turned(Reorientation::Right).turned(Reorientation::Right);
            QVERIFY(half != piece);
            QVERIFY(half.turned(Reorientation::Right).turned(Reorientation::Right) == piece);
            QVERIFY(half == piece.turned(Reorientation::FlipHorizontally).turned(Reorientation::FlipVertically));
            QVERIFY(piece.turned(Reorientation::Left).turned(Reorientation::Right) == piece);
            for (const Reorientation flip : {Reorientation::FlipHorizontally, Reorientation::FlipVertically}) {
                QVERIFY(piece.turned(flip).turned(flip) == piece);
            }
        }
    }

    void cutThenPasteInPlaceGivesTheSameLevel() {
        for (std::uint32_t seed = 0; seed < 100; ++seed) {
            Random random(seed);
            const Level original = randomLevel(random);
            const Region area(noise(random, {7, 5}, 70), {random.below(3), random.below(3)});
            Level level = original;
            const Result<Piece> piece = parsePiece(*serialisePiece(Piece::of(level, area, idsIn(level, area))));
            QVERIFY2(piece, qPrintable(piece.error()));
            clearPart(level, area, idsIn(level, area));
            QVERIFY(level != original);
            piece->putTiles(level, piece->origin);
            piece->addEntities(level, piece->origin, any);
            QCOMPARE(rowsOf(level), rowsOf(original));
            QCOMPARE(sortedLines(level), sortedLines(original));
        }
    }

    void aLevelNeverGetsTooManyEntities() {
        Level level =
            makeLevel("prison", {".."}, R"([{"type": "key", "x": 0, "y": 0}, {"type": "key", "x": 1, "y": 0}])");
        const Region all(level.tiles().rect());
        const Piece piece = Piece::of(level, all, idsIn(level, all));
        while (level.entities.size() < maxEntities - 1) {
            level.entities.add(level.entities[0]);
        }
        QCOMPARE(piece.addEntities(level, {}, any).size(), 1U);
        QCOMPARE(level.entities.size(), maxEntities);
    }

    void floodAgreesWithTheCellByCellFill() {
        for (std::uint32_t seed = 0; seed < 200; ++seed) {
            Random random(seed);
            const QSize size(random.chance(30) ? 128 : random.between(1, 200), random.between(1, 20));
            const BitGrid open = noise(random, size, random.between(55, 100));
            const Cell start{random.below(size.width()), random.below(size.height())};
            BitGrid expected(size);
            floodFill(
                size, start, [&](Cell cell) { return open.test(cell) && !expected.test(cell); },
                [&](Span span) { expected.set(span); });
            QVERIFY(Region::flood(open, start).bitsIn({QPoint(), size}) == expected);
        }
    }

    void anOutlineHasNoMorePartsThanTheViewHasBlocks() {
        Random random(1);
        const Region::Sketch sketch = Region(noise(random, {512, 512}, 50)).sketch({0, 0, 512, 512}, 8);
        QCOMPARE(sketch.inside.size(), 64U);
        QCOMPARE(sketch.edges.size(), 2U * 64 + 2);
    }
};

CELLBLOCK_TEST(PieceTest)
#include "PieceTest.moc"
