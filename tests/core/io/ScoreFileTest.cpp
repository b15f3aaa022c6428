#include "io/ScoreFile.h"

#include "support/TestRunner.h"

namespace cellblock {

class ScoreFileTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aScoreOfFormat1ReadsWholeAndIsWrittenAlike() {
        const QByteArray released = R"({
  "format": 1,
  "medals": ["time","unseen"],
  "score": 1240,
  "ticks": 1873,
  "when": "2027-01-02T19:05:11.250Z",
  "won": true
}
)";
        const Result<HighScore> score = parseScore(released);
        QVERIFY2(score, qPrintable(score.error()));
        QCOMPARE(score->points, 1240);
        QCOMPARE(score->ticks, 1873);
        QVERIFY(score->won);
        QCOMPARE(score->medals, QStringList({"time", "unseen"}));
        QCOMPARE(score->when.toMSecsSinceEpoch(), 1'798'916'711'250);
        QCOMPARE(serialiseScore(*score), released);
    }
};

CELLBLOCK_TEST(ScoreFileTest)

} // namespace cellblock

#include "ScoreFileTest.moc"
