#include "fuzz/Readers.h"
#include "support/TestRunner.h"

using namespace cellblock;

class FuzzSeedsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// Fuzzing from a seed that is refused would seldom get past the refusal.
    void everyReaderAcceptsItsSeeds() {
        for (const fuzz::Reader& reader : fuzz::allReaders()) {
            const QByteArrayList seeds = reader.seeds();
            QVERIFY2(!seeds.isEmpty(), reader.name);
            for (const QByteArray& seed : seeds) {
                QVERIFY2(reader.read(seed), seed.left(200).constData());
            }
        }
    }
};

CELLBLOCK_TEST(FuzzSeedsTest)
#include "FuzzSeedsTest.moc"
