#include "games/Games.h"
#include "play/Listening.h"
#include "play/sound/ScoreReader.h"
#include "support/TestRunner.h"

using namespace cellblock;
using namespace cellblock::test;

class MixerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyEffectIsAudibleAndHasHeadroom() {
        for (const Game* game : allGames()) {
            const Result<Score> score = loadScore(game->key);
            for (const auto& [key, tune] : score->tunes) {
                if (key != "music") {
                    Mixer mixer;
                    mixer.playEffect(game->key, key);
                    const double peak = Recording(mixer, tune.seconds()).peak();
                    QVERIFY2(peak > 0.05 && peak < 0.6, qPrintable(QString("%1 peaks at %2").arg(key).arg(peak)));
                }
            }
        }
    }

    void aNoteHasItsPitchAndNoClick() {
        const Part part{.instrument{.partials{Instrument::Partial{}}}, .level = 1};
        Voice voice(part, {0, 1, 69, 69}, 1);
        int rises = 0;
        float last = 0;
        for (int index = 0; !voice.isOver(); ++index) {
            SoundBlock block{};
            voice.addTo(block, 1);
            for (std::size_t left = 0; left < block.size(); left += 2) {
                // The steepest that a sine wave of 440 Hz gets is 0.058.
                QVERIFY(std::abs(block[left] - last) < 0.062);
                rises += int{index * blockSeconds < 1 && last <= 0 && block[left] > 0};
                last = block[left];
            }
        }
        QVERIFY(std::abs(rises - 440) <= 1);
        QVERIFY(std::abs(last) < 1e-6);
    }

    void aPileUpDoesNotClipAndDiesAway() {
        Mixer mixer;
        for (int round = 0; round < 50; ++round) {
            for (const char* key : {"caught", "lockdown", "spotted", "stone-landed", "locked", "win"}) {
                mixer.playEffect("prison", key);
            }
        }
        const double peak = Recording(mixer, 5).peak();
        QVERIFY(peak > 0.6 && peak < 0.96);
        letPass(mixer, 1);
        QVERIFY(!mixer.isSounding());
        QCOMPARE(Recording(mixer, 0.1).peak(), 0.0);
    }

    void volumesApplyAtOnceAndApart() {
        Mixer mixer;
        mixer.setVolumes(0, 100);
        mixer.playEffect({}, "choice");
        QVERIFY(!mixer.isSounding());
        mixer.playMusic("maze");
        const double loud = Recording(mixer, 1).rms();
        mixer.setVolumes(100, 0);
        letPass(mixer, 0.5);
        QVERIFY(Recording(mixer, 0.5).rms() < loud / 50);
        letPass(mixer, 1.5);
        QVERIFY(!mixer.isSounding());
    }

    void samplesDoNotDependOnHowTheyAreAskedFor() {
        Mixer whole;
        Mixer pieces;
        whole.playMusic("snake");
        pieces.playMusic("snake");
        std::vector<std::int16_t> samples(9600);
        pieces.render(std::span(samples).first(1002));
        pieces.render(std::span(samples).subspan(1002));
        QVERIFY(samples == Recording(whole, 0.1).samples);
    }

    void prisonMusicGrowsWithTension() {
        double before = 0;
        for (const double tension : {0.0, 0.6, 1.0}) {
            Mixer mixer;
            mixer.setTension(tension);
            mixer.playMusic("prison");
            const double level = Recording(mixer, 2.2).rms();
            QVERIFY(level > before * 1.1);
            before = level;
        }
    }

    void whatNobodyCouldHearIsNotPlayedLater() {
        Mixer mixer;
        mixer.playEffect({}, "win");
        mixer.dropSounds();
        QVERIFY(!mixer.isSounding());
        mixer.playMusic("bricks");
        mixer.dropSounds();
        QVERIFY(Recording(mixer, 0.5).rms() > 0.01);
    }
};

CELLBLOCK_TEST(MixerTest)
#include "MixerTest.moc"
