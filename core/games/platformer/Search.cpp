#include "games/platformer/Search.h"

#include <QHash>
#include <QSet>

#include <algorithm>
#include <deque>
#include <queue>

namespace cellblock::platformer {
namespace {

/// In which order states are tried. A cost is in ticks.
struct Order {
    /// How much more the way still to go counts than the time already spent.
    int greed;

    /// The nearest state to the exit is not always the best to go on from: alone, that order tries every timing of a
    /// dead end before it goes round. So it takes turns with one in which each earlier visit to a pose, in another
    /// phase of the patrols, adds this to the cost.
    int staleness;

    /// The cost of each change of input in the air, until the next landing.
    int swerve;
};
constexpr Order even{4, 1000, 0};

/// Most gaps need only a plain jump at the right time. The even order tries every way of falling short first.
constexpr Order hasty{16, 3000, 10'000};

/// Once so much work has not paid, the trouble is more likely the timing than a dead end.
constexpr std::int64_t noveltyBudget = 2'000'000;

/// How alike two states must be to count as one.
struct Grain {
    int perCell;
    Ticks shortestMove;
    Ticks phase; ///< Of the movers nearby.
    int laps;    ///< Of the slowest of them, before time counts as repeating.
    std::int64_t budget;
    Order order = even;
};

/// The first is only for levels in which something moves.
constexpr std::array grains{Grain{1, 4, 16, 1, 800'000, hasty}, Grain{1, 4, 16, 1, 5'000'000},
                            Grain{2, 3, 10, 2, 3'000'000}, Grain{4, 2, 6, 2, 3'000'000}};

/// What may go into finding unreachable ledges on a level that is already won.
constexpr std::int64_t surveyBudget = 600'000;
constexpr Ticks longestMove = 2 * ticksPerSecond;

/// What tells states apart.
struct Key {
    Hash pose = 0;
    Ticks phase = 0;

    friend bool operator==(Key, Key) = default;
};

struct Node {
    Hero hero;
    Ticks tick = 0;
    int parent = -1;
    Input input;
    int swerves = 0; ///< In this flight.

    /// A second node for a state in the air, from which the inputs other than its own are tried.
    bool swerving = false;

    /// In the air with one input since the ground. Such an arc is followed to its end, whatever it passes.
    bool plainArc = false;
    bool taken = false; ///< From either queue.
};

} // namespace

/// The search at one grain.
class Search::Pass {
public:
    explicit Pass(Search& search)
        : m_course(search.m_course),
          m_distances(search.m_distances),
          m_grain(grains.at(search.m_grain)),
          m_findings(search.m_findings),
          m_limit(m_findings.work + m_grain.budget),
          m_noveltyLimit(search.m_hastyWork + noveltyBudget),
          m_afterWin(search.m_aim == Aim::Exit ? 0 : surveyBudget) {
        add({search.m_hero, search.m_tick}, 0);
    }

    /// Once it has won and stood on every ledge, there is nothing left to try.
    bool isExhausted() const { return m_taken == m_nodes.size() || (m_findings.inputs && m_unreached.empty()); }
    bool isOver() const { return isExhausted() || m_findings.work >= m_limit; }

    void step() {
        const bool seeksNovelty = keepsNovelty() && (m_findings.inputs || m_taken % 2 == 1);
        const int index = take(seeksNovelty ? m_byNovelty : m_byDistance);
        if (!m_findings.inputs || mayFindALedge(m_nodes[index].hero)) {
            expand(index);
        }
    }

    InputLog longestWay() const { return inputsTo(m_nodes[m_latestOnGround]); }

private:
    using Entry = std::pair<std::int64_t, int>;
    using Queue = std::priority_queue<Entry, std::vector<Entry>, std::greater<>>;

    bool keepsNovelty() const { return m_findings.work < m_noveltyLimit; }

    int take(Queue& queue) {
        while (m_nodes[queue.top().second].taken) {
            queue.pop();
        }
        m_nodes[queue.top().second].taken = true;
        ++m_taken;
        return queue.top().second;
    }

    /// After a win, a flight is only worth following within range of a ledge not yet stood on, or of a way to fly on.
    bool mayFindALedge(const Hero& hero) {
        const Cell cell = hero.centre.cell();

        if (hero.grounded || hero.sprung || !m_course.moversNear(cell.x).empty()) {
            return true;
        }
        const Physics& physics = m_course.physics;
        const auto inRange = [&](Span target) {
            const std::int64_t flight = 2 * physics.jumpTicks + Hero::graceTicks +
                                        std::int64_t{std::max(0, target.y - cell.y)} * oneCell / physics.fastestFall;
            return std::max(target.left - cell.x, cell.x - target.right) <= 2 + flight * physics.runSpeed / oneCell;
        };
        m_findings.work += std::ssize(m_unreached) / 8 + std::ssize(m_springs) / 8;
        return std::ranges::any_of(m_unreached, inRange) || std::ranges::any_of(m_springs, inRange);
    }

    void expand(int index) {
        const Node& node = m_nodes[index];
        const Hero& hero = node.hero;
        const Key key = keyOf(node);
        if (m_grain.order.swerve > 0 && hero.grace == 0 && !node.swerving) {
            play(index, key, node.input);
            add({hero, node.tick, node.parent, node.input, node.swerves + 1, true}, 0);
            return;
        }
        const bool buttonMatters = hero.grace > 0 || (hero.holding && !hero.sprung && hero.rise > 0);
        for (const int way : {1, -1, 0}) {
            if (buttonMatters) {
                play(index, key, steering(way, !hero.holding));
            }
            if (const Input input = steering(way, hero.holding); !node.swerving || input != node.input) {
                play(index, key, input);
            }
        }
    }

    /// Keeps to one input until the state is a different one.
    void play(int parent, Key parentKey, const Input& input) {
        const Node& from = m_nodes[parent];
        Node node{from.hero, from.tick, parent, input};
        for (Ticks length = 1; length <= longestMove; ++length) {
            const bool wasGrounded = node.hero.grounded;
            const Contact contact = node.hero.step(m_course, input, ++node.tick);
            const Cell cell = node.hero.centre.cell();
            m_findings.work += 1 + std::ssize(m_course.moversNear(cell.x)) / 4 + std::ssize(m_course.itemsIn(cell)) / 4;
            if (contact.died()) {
                return;
            }
            if (contact.atExit && !m_findings.inputs) {
                win(node);
            }
            if (node.hero.grounded && node.hero.riding < 0) {
                noteFooting(node.hero);
            }
            if (length % m_grain.shortestMove != 0 && (wasGrounded || !node.hero.grounded)) {
                continue;
            }
            if (const Key key = keyOf(node); key != parentKey) {
                node.plainArc = node.hero.grace == 0 && contact.spring == nullptr && !node.hero.sprung &&
                                (from.hero.grace > 0 || (from.plainArc && from.input == input));
                node.swerves = node.hero.grace > 0 ? 0 : from.swerves;
                offer(node, key);
                return;
            }
        }
    }

    void offer(const Node& node, Key key) {
        const qsizetype before = m_seen.size();
        m_seen.insert(key.pose + static_cast<Hash>(key.phase));
        const bool isNew = m_seen.size() > before;
        if (!isNew && !node.plainArc) {
            return;
        }
        int visits = 0;
        if (key.phase != 0 && keepsNovelty()) {
            visits = m_phasesSeen[key.pose] += int{isNew};
        }
        add(node, std::int64_t{m_grain.order.staleness} * std::max(visits - 1, 0));
    }

    void noteFooting(const Hero& hero) {
        forEachCell(hero.body().cells(), [&](Cell cell) {
            if (!m_findings.stoodIn.test(cell)) {
                m_findings.stoodIn.set(cell);
                std::erase_if(m_unreached, [&](Span ledge) {
                    return ledge.y == cell.y && ledge.left <= cell.x && cell.x <= ledge.right;
                });
            }
        });
        if (m_distances.at(hero.centre.cell()) < m_distances.at(m_findings.nearest)) {
            m_findings.nearest = hero.centre.cell();
        }
    }

    void add(const Node& node, std::int64_t penalty) {
        const std::int64_t toGo =
            std::int64_t{m_distances.at(node.hero.centre.cell())} * oneCell / m_course.physics.runSpeed;
        const std::int64_t cost =
            m_grain.order.greed * toGo + node.tick + std::int64_t{m_grain.order.swerve} * node.swerves;
        m_byDistance.emplace(cost, static_cast<int>(m_nodes.size()));
        if (keepsNovelty()) {
            m_byNovelty.emplace(cost + penalty, static_cast<int>(m_nodes.size()));
        }
        m_nodes.push_back(node);
        if (node.hero.grounded && node.tick > m_nodes[m_latestOnGround].tick) {
            m_latestOnGround = m_nodes.size() - 1;
        }
    }

    InputLog inputsTo(const Node& last) const {
        std::vector<const Node*> path;
        for (const Node* node = &last; node->parent >= 0; node = &m_nodes[node->parent]) {
            path.push_back(node);
        }
        std::ranges::reverse(path);
        InputLog inputs;
        for (const Node* node : path) {
            inputs.append(node->input, node->tick - m_nodes[node->parent].tick);
        }
        return inputs;
    }

    void win(const Node& last) {
        m_findings.inputs = inputsTo(last);
        m_limit = m_findings.work + m_afterWin;
        if (m_afterWin > 0) {
            m_unreached = unreachedLedges(m_course, m_findings.stoodIn);
            for (const Item& item : m_course.items) {
                if (item.type == &springType) {
                    m_springs.push_back({item.cell.y, item.cell.x, item.cell.x});
                }
            }
        }
    }

    /// Time only tells states apart near something that moves.
    Ticks phaseOf(const Node& node) const {
        constexpr int margin = Course::moverMargin;
        const Cell cell = node.hero.centre.cell();
        const QRect around = cell.rect().adjusted(-margin, -margin, margin, margin);
        Ticks lap = 0;
        for (const int index : m_course.moversNear(cell.x)) {
            const Mover& mover = m_course.movers[index];
            if (mover.comesInto(around)) {
                lap = std::max(lap, node.tick < mover.lapStart() ? InputLog::maxTicks : mover.lap());
            }
        }
        return lap == 0 ? 0 : node.tick % (lap * m_grain.laps) / (m_grain.phase * (node.hero.grace > 0 ? 1 : 4));
    }

    Key keyOf(const Node& node) const {
        const Hero& hero = node.hero;
        const Physics& physics = m_course.physics;
        const bool canJump = hero.grace > 0;
        const Fixed size = oneCell / m_grain.perCell;
        const int upright = hero.rise > 0 ? 1 + physics.climb[hero.rise] / (2 * size)
                                          : -(hero.fall * m_grain.perCell / (physics.fastestFall + 1));
        Hasher hasher;
        hasher << hero.centre.x / (canJump ? size / 2 : size) << hero.centre.y / size << upright << sign(hero.run)
               << (int{hero.grounded} + 2 * int{canJump} + 4 * int{canJump && hero.holding});
        return {hasher.result(), phaseOf(node)};
    }

    const Course& m_course;
    const ExitDistances& m_distances;
    Grain m_grain;
    Findings& m_findings;
    std::int64_t m_limit;
    std::int64_t m_noveltyLimit;
    std::int64_t m_afterWin;
    std::vector<Span> m_unreached;
    std::vector<Span> m_springs;
    std::deque<Node> m_nodes;
    Queue m_byDistance;
    Queue m_byNovelty;
    std::size_t m_taken = 0;
    std::size_t m_latestOnGround = 0;
    QSet<Hash> m_seen;
    QHash<Hash, int> m_phasesSeen; ///< By pose.
};

Search::Search(const Course& course, const ExitDistances& distances, const Hero& hero, Ticks tick, Aim aim)
    : m_course(course),
      m_distances(distances),
      m_hero(hero),
      m_tick(tick),
      m_aim(aim),
      m_findings{.stoodIn = BitGrid(course.level.size()), .nearest = hero.centre.cell()},
      m_grain(course.movers.empty() || isHopeless() ? 1 : 0),
      m_pass(std::make_unique<Pass>(*this)) {}

Search::~Search() = default;

/// With no exit to find, only the ledges are of interest.
bool Search::isHopeless() const {
    return m_distances.at(m_hero.centre.cell()) == ExitDistances::sealed;
}

InputLog Search::longestWay() const {
    return m_pass->longestWay();
}

bool Search::run(const std::stop_token& stop, std::int64_t work) {
    const std::int64_t pause = m_findings.work + work;
    while (m_pass && m_findings.work < pause && !stop.stop_requested()) {
        if (!m_pass->isOver()) {
            m_pass->step();
            continue;
        }
        // A finer pass that wins has opened ground that the coarser ones never saw.
        m_findings.exhausted = m_pass->isExhausted() || (m_findings.exhausted && !m_findings.inputs);
        m_pass.reset();
        m_hastyWork = m_grain == 0 ? m_findings.work : m_hastyWork;
        if (!m_findings.inputs && !isHopeless() && ++m_grain < grains.size()) {
            m_pass = std::make_unique<Pass>(*this);
        }
    }
    return !m_pass;
}

} // namespace cellblock::platformer
