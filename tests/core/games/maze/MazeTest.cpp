#include "games/maze/Maze.h"
#include "games/maze/Generator.h"
#include "games/maze/MazeSimulation.h"
#include "support/TestLevels.h"
#include "support/TestRunner.h"

#include <set>

using namespace cellblock;
using namespace cellblock::maze;
using namespace cellblock::test;

namespace {

/// P is the player, E an exit, o a coin, B the big coin and A an axe.
Level drawn(const QStringList& rows) {
    const std::array types{&playerType, &exitType, &coinType, &bigCoinType, &axeType};
    Level level = makeLevel("maze", rows);
    for (int y = 0; y < rows.size(); ++y) {
        for (int x = 0; x < rows[y].size(); ++x) {
            if (const qsizetype type = QStringView(u"PEoBA").indexOf(rows[y][x]); type >= 0) {
                level.layers.first().set({x, y}, emptyTile);
                level.entities.add({types.at(type), {x, y}});
            }
        }
    }
    return level;
}

Level generated(QSize size, std::uint32_t seed, int algorithm = 0, int loops = 0) {
    Properties parameters;
    parameters.set(maze::property::algorithm, static_cast<Algorithm>(algorithm));
    parameters.set(maze::property::loops, loops);
    return game().generator->make(size, seed, parameters);
}

void hold(Simulation& simulation, std::initializer_list<Button> buttons, Ticks count) {
    Input input;
    for (const Button button : buttons) {
        input.press(button);
    }
    GameEvents events;
    for (Ticks tick = 0; tick < count; ++tick) {
        simulation.step(input, events);
    }
}

void letPlay(Bot& bot, Simulation& simulation, Ticks count) {
    GameEvents events;
    for (Ticks tick = 0; tick < count && simulation.outcome() == Outcome::Unfinished; ++tick) {
        simulation.step(bot.decide(simulation), events);
    }
}

Frame frameOf(const Simulation& simulation, QRectF visible = {-5, -5, 40, 40}) {
    Frame frame;
    simulation.draw(frame, {visible});
    return frame;
}

int countOf(const Frame& frame, std::string_view sheet) {
    return static_cast<int>(
        std::ranges::count(frame.sprites, sheet, [](const Sprite& each) { return each.art.sheet; }));
}

struct Census {
    int floor = 0;
    int doorways = 0; ///< Pairs of neighbouring floor cells.
    int openEdge = 0;
};

Census censusOf(const TileLayer& tiles) {
    Census census;
    for (int y = 0; y < tiles.height(); ++y) {
        for (int x = 0; x < tiles.width(); ++x) {
            if (!isWall(tiles, {x, y})) {
                ++census.floor;
                census.doorways += int{!isWall(tiles, {x + 1, y})} + int{!isWall(tiles, {x, y + 1})};
                census.openEdge += int{!isInner(tiles.size(), {x, y})};
            }
        }
    }
    return census;
}

/// Tries every order of cutting, on a picture as `drawn` takes.
bool canBeWon(const QStringList& rows, Cell start, int cuts = 0) {
    const QSize size(static_cast<int>(rows[0].size()), static_cast<int>(rows.size()));
    std::set<Cell> seen{start};
    std::vector<Cell> walls;
    int axes = 0;
    for (std::vector<Cell> open{start}; !open.empty();) {
        const Cell cell = open.back();
        open.pop_back();
        if (rows[cell.y][cell.x] == u'E') {
            return true;
        }
        axes += int{rows[cell.y][cell.x] == u'A'};
        for (const Cell way : sideSteps) {
            if (const Cell next = cell + way; next.isInside(size) && seen.insert(next).second) {
                (rows[next.y][next.x] == u'#' ? walls : open).push_back(next);
            }
        }
    }
    return axes > cuts && std::ranges::any_of(walls, [&](Cell wall) {
               QStringList cut = rows;
               cut[wall.y][wall.x] = u'.';
               return isInner(size, wall) && canBeWon(cut, start, cuts + 1);
           });
}

} // namespace

class MazeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void walksCollectsAndWins() {
        MazeSimulation play(drawn({"PoB.E"}), {});
        hold(play, {Button::Right}, 20);
        QCOMPARE(play.score(), 110);
        hold(play, {Button::Right, Button::Run}, 10);
        QCOMPARE(play.outcome(), Outcome::Won);
        QCOMPARE(play.score(), 160);
        QCOMPARE(play.hud().at(1).value, 4);
    }

    void keepsATapForTheEndOfTheStep() {
        MazeSimulation play(drawn({"P..", "#.#"}), {});
        hold(play, {Button::Right}, 2);
        hold(play, {Button::Down}, 2);
        hold(play, {}, 60);
        QCOMPARE(play.cell(), (Cell{1, 1}));
    }

    void twoKeysTakeTheNextOpeningButNeverADiagonal() {
        MazeSimulation play(drawn({"P...", "##.#", "###."}), {});
        hold(play, {Button::Right, Button::Down}, 100);
        QCOMPARE(play.cell(), (Cell{2, 1}));
    }

    void anAxeBreaksOneInnerWall() {
        MazeSimulation play(drawn({"#######", "#PA#.#E", "#######"}), {});
        hold(play, {Button::Right}, 30);
        const std::unique_ptr<Simulation> before = play.clone();
        hold(play, {Button::Up, Button::Action}, 30);
        QCOMPARE(play.cell(), (Cell{2, 1}));
        hold(play, {Button::Right, Button::Action}, 100);
        QCOMPARE(play.cell(), (Cell{4, 1}));
        QVERIFY(isWall(frameOf(*before).layers.first(), {3, 1}));
    }

    void hintsAtTheHiddenBigCoin() {
        MazeSimulation play(drawn({"P.....B."}), {});
        QCOMPARE(countOf(frameOf(play), "maze/bigcoin"), 0);
        QCOMPARE(countOf(frameOf(play), "maze/hint"), 1);
        hold(play, {Button::Right}, 40);
        QCOMPARE(countOf(frameOf(play), "maze/bigcoin"), 1);
        hold(play, {Button::Right}, 40);
        QCOMPARE(countOf(frameOf(play), "maze/bigcoin") + countOf(frameOf(play), "maze/hint"), 0);
    }

    void changesCharacterOncePerPress() {
        Level level = drawn({"P."});
        level.rules.set(maze::property::character, Character::Fox);
        MazeSimulation play(level, {});
        hold(play, {Button::Change}, 5);
        QCOMPARE(frameOf(play).sprites.back().art.frame, 2 * framesPerCharacter);
    }

    void drawsOnlyWhatIsVisible() {
        Level level = generated({101, 101}, 1);
        level.rules.set(maze::property::fog, 3);
        const Frame frame = frameOf(MazeSimulation(level, {}), {-2, -2, 10, 10});
        QCOMPARE(countOf(frame, "maze/tower"), 1);
        QCOMPARE(countOf(frame, "maze/grass"), 11 * 11 - 9 * 9);
        QCOMPARE_LT(countOf(frame, "maze/coin"), 15);
        QCOMPARE(std::get<shape::Wash>(frame.over.at(0)).colours.size(), 11 * 11);
        QVERIFY(frameOf(MazeSimulation(level, {.withoutPlayer = true})).over.empty());
    }

    void everyMazeIsConnectedAtEverySize() {
        Random random(1);
        for (std::uint32_t seed = 0; seed < 180; ++seed) {
            const QSize size = seed < 24 ? QSize(5 + static_cast<int>(seed / 6 % 2), 5 + static_cast<int>(seed / 12))
                                         : QSize{random.between(5, 40), random.between(5, 24)};
            const int loops = seed / 6 % 5 == 4 ? 100 : 0;
            const Level level = generated(size, seed, static_cast<int>(seed % 6), loops);
            const Census census = censusOf(level.tiles());
            QCOMPARE(level.size(), size);
            QCOMPARE(census.openEdge, 0);
            QCOMPARE(std::ssize(Search({level.tiles(), {1, 1}}).reached()), census.floor);
            QCOMPARE(census.doorways == census.floor - 1, loops == 0);
            QCOMPARE(game().generator->difficulty(level).at(1).value == 0, loops == 100);

            std::set<Cell> places;
            for (const Entity& entity : level.entities) {
                QVERIFY(places.insert(entity.cell).second);
            }
            QCOMPARE(std::ranges::count(level.entities, &bigCoinType, &Entity::type), 1);
            QCOMPARE(level.entities.size(), 4 + qRound(census.floor * 0.08));
            QCOMPARE_GE(game().generator->difficulty(level).at(0).value, size.width() + size.height() - 6);
            const Report report = checkLevel(level);
            QCOMPARE(report.verdict, Verdict::Winnable);
            QVERIFY(report.problems.empty());
        }
    }

    void theLongestStripIsWinnable() {
        QCOMPARE(checkLevel(generated({maxLevelSide, 5}, 1)).verdict, Verdict::Winnable);
    }

    void solvesWithAxes() {
        QCOMPARE(checkLevel(drawn({"#######", "#AP.#E#", "#######"})).verdict, Verdict::Winnable);
        QCOMPARE(checkLevel(drawn({"##########", "#AA#PA##E#", "##########"})).verdict, Verdict::Winnable);
        QCOMPARE(checkLevel(drawn({"#########", "#A#PA##E#", "#########"})).verdict, Verdict::Unknown);
        QCOMPARE(checkLevel(drawn({"PA#E"})).verdict, Verdict::Unwinnable);
        QCOMPARE(checkLevel(game().newLevel({1, 1})).verdict, Verdict::Winnable);
    }

    void opensAWayToASealedExit() {
        Level level = drawn({"########", "#AP.##E#", "########"});
        const Report report = checkLevel(level);
        QCOMPARE(report.verdict, Verdict::Unwinnable);
        QCOMPARE(report.problems.at(0).code, "exit-unreachable");
        report.problems.at(0).fix->apply(level);
        QCOMPARE(rowsOf(level).at(1), "#......#");
    }

    void verdictsAgreeWithTryingEverything() {
        std::set<Verdict> verdicts;
        for (std::uint32_t seed = 0; seed < 300; ++seed) {
            Random random(seed);
            QStringList rows(6, "########");
            const auto put = [&](QChar letter) {
                const Cell cell{random.below(8), random.below(6)};
                rows[cell.y][cell.x] = letter;
                return cell;
            };
            for (const QChar letter : QString(18, u'.') + QString(seed % 4, u'A') + u'E') {
                put(letter);
            }
            const Cell start = put(u'P');
            const Report report = checkLevel(drawn(rows));
            verdicts.insert(report.verdict);
            if (report.verdict != Verdict::Unknown || seed % 4 < 2) {
                QCOMPARE(report.verdict, canBeWon(rows, start) ? Verdict::Winnable : Verdict::Unwinnable);
            } else {
                QCOMPARE(report.problems.at(0).code, "no-route-found");
            }
        }
        QVERIFY(verdicts.contains(Verdict::Winnable) && verdicts.contains(Verdict::Unwinnable));
    }

    void autoWalkTakesOverAnywhereAndShowsItsSearch() {
        const Level level = generated({21, 15}, 3, 1, 30);
        const std::unique_ptr<Bot> bot = game().bots.front().make(level, {});
        const auto cellsShown = [&] {
            Frame frame;
            bot->draw(frame, {level.tiles().rect(), 1});
            return std::ranges::count_if(std::get<shape::Wash>(frame.under.at(0)).colours,
                                         [](Rgba colour) { return colour != 0; });
        };
        for (const Button button : {Button::Left, Button::Right, Button::Up, Button::Down}) {
            MazeSimulation play(level, {.at = Cell{9, 7}});
            hold(play, {button}, 13);
            letPlay(*bot, play, 15);
            const auto early = cellsShown();
            letPlay(*bot, play, 10'000);
            QCOMPARE_GT(cellsShown(), early);
            QCOMPARE(play.outcome(), Outcome::Won);
        }
        MazeSimulation sealed(drawn({"P#E"}), {});
        letPlay(*bot, sealed, 5);
        QVERIFY(!bot->caveat().isEmpty());
    }

    void autoWalkWaitsByTheSizeOfALargeMaze() {
        const Level level = generated({1001, 751}, 3, 1, 30);
        const std::unique_ptr<Bot> bot = game().bots.front().make(level, {});
        MazeSimulation play(level, {});
        const Cell start = play.cell();
        letPlay(*bot, play, 3);
        QCOMPARE(play.cell(), start);
        letPlay(*bot, play, 1);
        QCOMPARE_NE(play.cell(), start);
    }

    void playsTheSameEverywhere() {
        Hasher hasher;
        for (int algorithm = 0; algorithm < 6; ++algorithm) {
            hasher << checkLevel(generated({30, 21}, 7, algorithm, 20)).witness->checkpoints.back().state;
        }
        QCOMPARE(toHex(hasher.result()), "da7de1b03fab83d6");
    }
};

CELLBLOCK_TEST(MazeTest)
#include "MazeTest.moc"
