#include "grid/Region.h"

#include "base/Random.h"
#include "support/TestRunner.h"

using namespace cellblock;

class RegionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anyFrameHoldsTheCellsThatLieInIt() {
        Random random(1);
        for (int run = 0; run < 300; ++run) {
            BitGrid bits({random.between(1, 200), 3});
            for (int dot = 0; dot < 150; ++dot) {
                bits.set(Cell{random.below(bits.width()), random.below(3)});
            }
            const Region region(bits, {random.between(-70, 70), random.between(-2, 2)});
            const QRect frame(random.between(-140, 140), random.between(-2, 2), random.between(1, 260), 4);
            BitGrid expected(frame.size());
            for (const Span span : region.spans(frame)) {
                expected.set(Span{span.y - frame.y(), span.left - frame.x(), span.right - frame.x()});
            }
            QVERIFY(region.bitsIn(frame) == expected);
        }
    }
};

CELLBLOCK_TEST(RegionTest)
#include "RegionTest.moc"
