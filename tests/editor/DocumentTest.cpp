#include "document/EntityEdits.h"
#include "games/Games.h"
#include "io/LevelFile.h"
#include "model/CommonProperties.h"
#include "support/TestRunner.h"

using namespace cellblock;

namespace {

void editAtRandom(Level& level, Random& random) {
    const Game& game = *level.game;
    const Cell cell{random.below(level.size().width()), random.below(level.size().height())};
    const int choice = random.below(level.entities.size() > 0 && !game.entityTypes.empty() ? 6 : 2);
    const EntityId some = choice >= 2 ? level.entities[random.below(level.entities.size())].id : EntityId();
    const int layer = random.below(static_cast<int>(game.layers.size()));
    const std::vector<TileKind>& kinds = game.layers[layer].kinds();
    switch (choice) {
    case 0:
        level.layers[layer].fill({cell.x, cell.y, random.between(1, 20), random.between(1, 4)},
                                 kinds[random.below(static_cast<int>(kinds.size()))].symbol);
        break;
    case 1:
        level.about.set(common::seed, random.below(3));
        break;
    case 2:
        level.entities.remove(some);
        break;
    case 3:
        changeEntity(level, some, [&](Entity& entity) { moveEntity(entity, cell); });
        break;
    default:
        level.entities.add({game.entityTypes[random.below(static_cast<int>(game.entityTypes.size()))], cell});
    }
}

} // namespace

class DocumentTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFullHistoryForgetsItsOldestSteps() {
        for (const HistoryLimits limits : {HistoryLimits{.steps = 20}, HistoryLimits{.bytes = 800}}) {
            for (const int savedAt : {0, 97}) {
                Document document(Level::blank(*allGames().front(), {10, 10}));
                document.limitHistory(limits);
                std::vector<Level> states;
                for (int step = 0; step < 100; ++step) {
                    states.push_back(document.level());
                    if (step == savedAt) {
                        document.history().setClean();
                    }
                    document.edit("Dab", [step](Level& level) {
                        level.layers.first().set({step % 10, step / 10}, U'#');
                    });
                    QVERIFY(document.history().count() <= 20);
                }
                QVERIFY(document.history().count() >= 10);
                for (int step = 99; document.history().canUndo(); --step) {
                    document.undo();
                    QVERIFY(document.level() == states[step]);
                    QCOMPARE(document.isModified(), step != savedAt);
                }
            }
        }
    }

    void everyStateComesBackByUndoAndRedo() {
        for (std::uint32_t seed = 0; seed < 30; ++seed) {
            Random random(seed);
            Document document(allGames()[seed % allGames().size()]->newLevel({20, 12}));
            QByteArrayList states{*serialiseLevel(document.level())};
            MergeGroup group = MergeGroup::None;
            for (int step = 0; step < 60; ++step) {
                group = random.chance(60) ? newMergeGroup() : group;
                document.edit(
                    "Edit",
                    [&](Level& level) {
                        for (int edits = random.between(1, 4); edits > 0; --edits) {
                            editAtRandom(level, random);
                        }
                    },
                    group);
                if (random.chance(20)) {
                    document.undo();
                    QCOMPARE(*serialiseLevel(document.level()), states[document.history().index()]);
                }
                states.resize(document.history().index() + 1);
                states.last() = *serialiseLevel(document.level());
            }
            for (const int index : {0, static_cast<int>(states.size()) - 1, static_cast<int>(states.size()) / 2, 0}) {
                document.history().setIndex(index);
                QCOMPARE(*serialiseLevel(document.level()), states[index]);
            }
        }
    }

    void anyGestureIsUndoneWhole() {
        for (std::uint32_t seed = 0; seed < 100; ++seed) {
            Random random(seed);
            Document document(allGames()[seed % allGames().size()]->newLevel({20, 12}));
            const Level before = document.level();
            document.beginGesture();
            for (int changes = random.between(1, 4); changes > 0; --changes) {
                const auto change = random.chance(50) ? &Document::extendGesture : &Document::redoGesture;
                (document.*change)([&](Level& level) {
                    if (random.chance(70)) {
                        editAtRandom(level, random);
                    }
                });
            }
            document.commitGesture();
            const Level after = document.level();
            QCOMPARE(document.history().count(), after == before ? 0 : 1);
            document.undo();
            QVERIFY(document.level() == before);
            document.history().redo();
            QVERIFY(document.level() == after);
        }
    }

    void aChangeIsFoundAnywhereInALongRow() {
        const Level level = Level::blank(*allGames().front(), {768, 2});
        for (const int left : {0, 255, 256, 511, 512, 767}) {
            for (const int right : {left, std::min(left + 256, 767), 767}) {
                Level edited = level;
                edited.layers[0].set({left, 1}, U'#');
                edited.layers[0].set({right, 1}, U'#');
                QCOMPARE(LevelPatch(level, edited).change().tiles, QRect(QPoint(left, 1), QPoint(right, 1)));
            }
        }
    }

    void anEditCostsWhatItChanges() {
        Document document(allGames().front()->newLevel({512, 512}));
        const Level before = document.level();
        QRect reported;
        connect(&document, &Document::changed, this, [&](const Change& change) { reported = change.tiles; });
        document.edit("Dab", [](Level& level) { level.layers[0].set({100, 200}, U'#'); });
        QCOMPARE(reported, QRect(100, 200, 1, 1));
        for (int y = 0; y < 512; ++y) {
            QCOMPARE(document.level().tiles().row(y).data() == before.tiles().row(y).data(), y != 200);
        }
    }

    void anEditThatChangesNothingIsNoStep() {
        Document document(allGames().front()->newLevel({8, 8}));
        document.edit("Same", [](Level& level) { level.layers[0].set({0, 0}, level.tiles().at({0, 0})); });
        const MergeGroup typing = newMergeGroup();
        document.edit(
            "Type", [](Level& level) { level.about.set(common::title, "x"); }, typing);
        document.edit(
            "Type", [](Level& level) { level.about.reset(common::title); }, typing);
        QCOMPARE(document.history().count(), 0);
        QVERIFY(!document.isModified());
    }
};

CELLBLOCK_TEST(DocumentTest)
#include "DocumentTest.moc"
