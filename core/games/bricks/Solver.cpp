#include "games/bricks/Solver.h"

#include "games/bricks/BricksBot.h"
#include "games/bricks/Reach.h"

#include <bit>
#include <deque>

namespace cellblock::bricks {
namespace {

/// In the units of `stepWork`.
constexpr std::int64_t budget = 20'000'000;

constexpr Ticks stretch = 2 * ticksPerSecond;
constexpr std::size_t mostMarks = 512;

/// Plays a stretch at a time, and keeps the game as it was after each, to go back to.
class Search {
public:
    Search(const World& start, std::uint32_t seed) : m_marks{start}, m_best(start), m_random(seed, 2) {}

    bool run(const std::stop_token& stop) {
        while (m_work < budget && !stop.stop_requested()) {
            if (playOn(stop)) {
                return true;
            }
            ++m_tries;
        }
        return false;
    }

    InputLog& inputs() { return m_inputs; }
    int tries() const { return m_tries; }

    /// The game in which the fewest bricks were left.
    const World& best() const { return m_best; }

private:
    /// From the last mark until the game is won, or has gone wrong and been taken back.
    bool playOn(const std::stop_token& stop) {
        World world = m_marks.back();
        m_inputs.truncate(world.now());
        // A clumsy try now and then finds the shots that a greedy bot would never choose.
        const int skill = m_tries % 3 == 2 ? m_random.below(BotOptions::fullSkill) : BotOptions::fullSkill;
        BricksBot bot({m_random.next(), skill}, BricksBot::Luck::Known);
        while (m_work < budget && !stop.stop_requested() && world.now() < InputLog::maxTicks - stretch) {
            playStretch(world, bot);
            if (world.outcome() == Outcome::Won) {
                return true;
            }
            if (world.board().bricksLeft() < m_best.board().bricksLeft()) {
                m_best = world;
            }
            if (world.outcome() == Outcome::Lost || isHopeless(world)) {
                // Twice as far back half as often, so that near and far causes get the same share of the work.
                const int depth = 2 << std::min(std::countr_zero(++m_failures), 9);
                takeBack(m_random.below(depth + 1));
                return false;
            }
            if (destroyed(world) > destroyed(m_marks.back())) {
                m_stalls = 0;
                mark(world);
            } else if (world.now() - m_marks.back().now() > 2 * world.patience()) {
                takeBack(++m_stalls % 16 == 0 ? m_random.below(m_stalls) : 0);
                return false;
            }
        }
        takeBack(m_marks.size());
        return false;
    }

    void playStretch(World& world, BricksBot& bot) {
        for (Ticks tick = 0; tick < stretch && world.outcome() == Outcome::Unfinished; ++tick) {
            const Input input = bot.decide(world);
            m_inputs.append(input);
            m_events.clear();
            world.step(input, m_events);
            m_work += 1 + stepWork(world, m_events) + bot.takeWork();
        }
    }

    static int destroyed(const World& world) { return world.counts().bricks + world.counts().walls; }

    bool isHopeless(const World& world) {
        if (!isQuickToSurvey(world)) {
            return false;
        }
        m_work += surveyWork(world);
        return sealedBricks(world).count > 0;
    }

    void mark(const World& world) {
        if (m_marks.size() == mostMarks) {
            m_marks.pop_front();
        }
        m_marks.push_back(world);
        m_work += copyWork(world);
    }

    void takeBack(std::size_t marks) {
        for (; marks > 0 && m_marks.size() > 1; --marks) {
            m_marks.pop_back();
        }
    }

    std::deque<World> m_marks;
    World m_best;
    Random m_random;
    InputLog m_inputs;
    GameEvents m_events;
    std::int64_t m_work = 0;
    unsigned m_failures = 0;
    int m_stalls = 0;
    int m_tries = 0;
};

Cell firstBrick(const Board& board) {
    for (int y = 0; y < board.tiles().height(); ++y) {
        const std::span<const Tile> row = board.tiles().row(y);
        const auto found = std::ranges::find(row, Material::Brick, [](Tile tile) { return brickOf(tile).material; });
        if (found != row.end()) {
            return {static_cast<int>(found - row.begin()), y};
        }
    }
    return {};
}

Problem whyNotWon(const Search& search) {
    const World& best = search.best();
    const QString tried = Text::tr("The bot did not clear the level, with rewinding (tries: %1).").arg(search.tries());
    const Sealed locked = lockedBricks(best);
    if (locked.count > 0) {
        return {
            Severity::Warning, "walls-not-opened",
            tried + u' ' +
                Text::tr(
                    "Bricks that only an energy or explosive ball can reach were left at best: %1, the first at %2.")
                    .arg(locked.count)
                    .arg(Text::place(locked.first)),
            locked.first};
    }
    const Cell first = firstBrick(best.board());
    return {Severity::Warning, "bricks-not-cleared",
            tried + u' ' +
                Text::tr("Bricks left at best: %1, the first at %2.")
                    .arg(best.board().bricksLeft())
                    .arg(Text::place(first)),
            first};
}

} // namespace

Attempt solve(const Level& level, const std::stop_token& stop) {
    const StartOptions options = defaultStart(level);
    const World start(level, options.seed);
    if (start.outcome() == Outcome::Won) {
        Playthrough oneTick{options};
        oneTick.inputs.append({});
        return {oneTick};
    }
    if (const Sealed sealed = sealedBricks(start); sealed.count > 0) {
        const QString message = Text::tr("No ball, blast or bonus can reach the brick at %1. Bricks sealed in: %2.")
                                    .arg(Text::place(sealed.first))
                                    .arg(sealed.count);
        return {.impossible = true, .problems = {{Severity::Error, "sealed-brick", message, sealed.first}}};
    }
    Search search(start, options.seed);
    if (search.run(stop)) {
        return {Playthrough{options, std::move(search.inputs())}};
    }
    return stop.stop_requested() ? Attempt{} : Attempt{.problems = {whyNotWon(search)}};
}

} // namespace cellblock::bricks
