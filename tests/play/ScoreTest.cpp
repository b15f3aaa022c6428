#include "games/Games.h"
#include "io/Files.h"
#include "play/sound/ScoreReader.h"
#include "support/TestRunner.h"

#include <QDirIterator>
#include <QRegularExpression>

#include <set>

using namespace cellblock;
using namespace cellblock::test;

namespace {

/// Read from the game's source, so that there is no list in which to forget one.
std::set<QString> eventKeysOf(const Game& game) {
    static const QRegularExpression firstField(R"(EventKind(?: \w+)?\{([^,}]*))");
    static const QRegularExpression literal("\x22([a-z-]+)\x22");
    std::set<QString> keys;
    QDirIterator files(sourcePath("core/games/") + game.key, QDir::Files, QDirIterator::Subdirectories);
    while (files.hasNext()) {
        const QString source = *readFile(files.next(), megabyte);
        for (const QRegularExpressionMatch& kind : firstField.globalMatch(source)) {
            for (const QRegularExpressionMatch& key : literal.globalMatch(kind.captured(1))) {
                keys.insert(key.captured(1));
            }
        }
    }
    return keys;
}

/// Each note as "start:length:pitch>endPitch".
QString notesOf(const Passage& passage) {
    QStringList notes;
    for (const Note& note : passage.notes) {
        notes << QString("%1:%2:%3>%4").arg(note.start).arg(note.length).arg(note.pitch).arg(note.endPitch);
    }
    return notes.join(' ');
}

} // namespace

class ScoreTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsNotesChordsSlidesAndQuotations() {
        const Result<Score> score = readScore("# A comment\n"
                                              "instrument organ attack=0.5 : 1=1 2=0.25\n"
                                              "passage hook : A4 -\n"
                                              "tune song step=0.2\n"
                                              "part organ level=0.3 : C#4+Bb4 - . C4>C5 hook@-2*2 |\n");
        QCOMPARE(score.error(), QString());
        const Tune& tune = score->tunes.at("song");
        QCOMPARE(tune.seconds(), 1.6);
        QCOMPARE(tune.parts[0].level, 0.3);
        QCOMPARE(tune.parts[0].instrument.attackSeconds, 0.5);
        QCOMPARE(tune.parts[0].instrument.partials[1].level, 0.25);
        QCOMPARE(notesOf(tune.parts[0].passage), "0:2:61>61 0:2:70>70 3:1:60>72 4:2:67>67 6:2:67>67");
    }

    void aPassageMayQuoteWhatItHasSoFar() {
        const Result<Score> score = readScore("passage a : C4\npassage a : a@12");
        QCOMPARE(notesOf(score->passages.at("a")), "0:1:60>60 1:1:72>72");
    }

    void namesTheLineOfAMistake() {
        for (const char* line : {"part organ : H4", "part organ : C4 D4 |", "part tuba : C4", "part organ loud=1 : C4",
                                 "part organ : chorus", "part organ :", "instrument tuba : 1=x", "sing",
                                 "part organ pan=2 : C4", "instrument tuba release=0 : 1=1", "tune air step=nan",
                                 "tune air : C4", "passage a level=1 : C4", "part organ : C4>D4>E4"}) {
            const Result<Score> score = readScore(QString("instrument organ : 1=1\ntune song\n") + line);
            QVERIFY2(score.error().startsWith("line 3: "), line);
        }
    }

    void everyEventHasASoundAndEverySoundAnEvent() {
        const Result<Score> shared = loadScore({});
        QCOMPARE(shared.error(), QString());
        for (const Game* game : allGames()) {
            const Result<Score> score = loadScore(game->key);
            QCOMPARE(score.error(), QString());
            const std::set<QString> events = eventKeysOf(*game);
            for (const QString& key : events) {
                QVERIFY2(score->tunes.contains(key), qPrintable(key));
            }
            for (const auto& [key, tune] : score->tunes) {
                QVERIFY2(events.contains(key) || shared->tunes.contains(key) || key == "music", qPrintable(key));
            }
        }
    }

    void musicLastsAMinuteAndItsPartsEndTogether() {
        for (const Game* game : allGames()) {
            const Tune music = loadScore(game->key)->tunes.at("music");
            QVERIFY2(music.seconds() >= 60, game->key);
            for (const Part& part : music.parts) {
                QCOMPARE(music.steps % part.passage.steps, 0);
            }
        }
    }
};

CELLBLOCK_TEST(ScoreTest)
#include "ScoreTest.moc"
