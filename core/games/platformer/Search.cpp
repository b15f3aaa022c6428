#include "games/platformer/Search.h"

#include <QSet>

#include <algorithm>
#include <deque>
#include <queue>

namespace cellblock::platformer {
namespace {

/// How alike two states must be to count as one.
struct Grain {
    int perCell;
    Ticks shortestMove;
    Ticks phase; ///< Of the movers nearby.
    int laps;    ///< Of the slowest of them, before time counts as repeating.
    std::int64_t budget;
};
constexpr std::array grains{Grain{1, 4, 16, 1, 4'000'000}, Grain{2, 3, 10, 2, 3'000'000}, Grain{4, 2, 6, 2, 3'000'000}};

/// What may go into finding unreachable ledges on a level that is already won.
constexpr std::int64_t surveyBudget = 600'000;
constexpr Ticks longestMove = 2 * ticksPerSecond;

/// How much more the way still to go counts than the time already spent.
constexpr int greed = 4;

struct Node {
    Hero hero;
    Ticks tick = 0;
    int parent = -1;
    Input input;

    /// In the air with one input since the ground. Such an arc is followed to its end, whatever it passes.
    bool plainArc = false;
};

class Search {
public:
    Search(const Course& course, const ExitDistances& distances, const Grain& grain, Findings& findings)
        : m_course(course), m_distances(distances), m_grain(grain), m_findings(findings) {}

    void run(const Node& start, Aim aim, const std::stop_token& stop) {
        m_limit = m_findings.work + m_grain.budget;
        m_afterWin = aim == Aim::Exit ? 0 : surveyBudget;
        add(start);
        while (!m_open.empty() && m_findings.work < m_limit && !stop.stop_requested()) {
            const int index = m_open.top().second;
            m_open.pop();
            if (!m_findings.inputs || mayFindALedge(m_nodes[index].hero)) {
                expand(index);
            }
        }
        m_findings.exhausted = m_open.empty();
    }

private:
    /// After a win, a flight is only worth following within range of a ledge not yet stood on, or of a way to fly on.
    bool mayFindALedge(const Hero& hero) {
        const Cell cell = hero.centre.cell();
        if (m_unreached.empty()) {
            return false;
        }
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
        const Hero& hero = m_nodes[index].hero;
        const bool buttonMatters = hero.grace > 0 || (hero.holding && !hero.sprung && hero.rise > 0);
        const Hash key = keyOf(m_nodes[index]);
        for (const int way : {1, -1, 0}) {
            if (buttonMatters) {
                play(index, key, steering(way, !hero.holding));
            }
            play(index, key, steering(way, hero.holding));
        }
    }

    /// Keeps to one input until the state is a different one.
    void play(int parent, Hash parentKey, const Input& input) {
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
            if (const Hash key = keyOf(node); key != parentKey) {
                node.plainArc = node.hero.grace == 0 && contact.spring == nullptr && !node.hero.sprung &&
                                (from.hero.grace > 0 || (from.plainArc && from.input == input));
                if (isNew(key) || node.plainArc) {
                    add(node);
                }
                return;
            }
        }
    }

    bool isNew(Hash key) {
        const qsizetype before = m_seen.size();
        m_seen.insert(key);
        return m_seen.size() > before;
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

    void add(const Node& node) {
        const std::int64_t toGo =
            std::int64_t{m_distances.at(node.hero.centre.cell())} * oneCell / m_course.physics.runSpeed;
        m_open.emplace(greed * toGo + node.tick, static_cast<int>(m_nodes.size()));
        m_nodes.push_back(node);
    }

    void win(const Node& last) {
        std::vector<const Node*> path;
        for (const Node* node = &last; node->parent >= 0; node = &m_nodes[node->parent]) {
            path.push_back(node);
        }
        std::ranges::reverse(path);
        InputLog& inputs = m_findings.inputs.emplace();
        for (const Node* node : path) {
            inputs.append(node->input, node->tick - m_nodes[node->parent].tick);
        }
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
            if (mover.range().intersects(around)) {
                lap = std::max(lap, node.tick < mover.lapStart() ? InputLog::maxTicks : mover.lap());
            }
        }
        return lap == 0 ? 0 : node.tick % (lap * m_grain.laps) / (m_grain.phase * (node.hero.grace > 0 ? 1 : 4));
    }

    Hash keyOf(const Node& node) const {
        const Hero& hero = node.hero;
        const Physics& physics = m_course.physics;
        const bool canJump = hero.grace > 0;
        const Fixed size = oneCell / m_grain.perCell;
        const int upright = hero.rise > 0 ? 1 + physics.climb[hero.rise] / (2 * size)
                                          : -(hero.fall * m_grain.perCell / (physics.fastestFall + 1));
        Hasher hasher;
        hasher << hero.centre.x / (canJump ? size / 2 : size) << hero.centre.y / size << upright << sign(hero.run)
               << (int{hero.grounded} + 2 * int{canJump} + 4 * int{canJump && hero.holding}) << phaseOf(node);
        return hasher.result();
    }

    using Entry = std::pair<std::int64_t, int>;

    const Course& m_course;
    const ExitDistances& m_distances;
    Grain m_grain;
    Findings& m_findings;
    std::int64_t m_limit = 0;
    std::int64_t m_afterWin = 0;
    std::vector<Span> m_unreached;
    std::vector<Span> m_springs;
    std::deque<Node> m_nodes;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> m_open;
    QSet<Hash> m_seen;
};

} // namespace

ExitDistances::ExitDistances(const Course& course, const std::stop_token& stop)
    : m_size(course.level.size()), m_distances(static_cast<std::size_t>(m_size.width()) * m_size.height(), sealed) {
    std::queue<Cell> pending;
    const auto reach = [&](Cell cell, int distance) {
        if (cell.isInside(m_size) && at(cell) == sealed && course.isOpen(cell)) {
            m_distances[indexOf(cell)] = distance;
            pending.push(cell);
        }
    };
    for (const Item& item : course.items) {
        if (item.type == &exitType) {
            reach(item.cell, 0);
        }
    }
    for (; !pending.empty() && !stop.stop_requested(); pending.pop()) {
        const Cell cell = pending.front();
        for (const Cell side : {Cell{1, 0}, Cell{-1, 0}, Cell{0, 1}, Cell{0, -1}}) {
            reach(cell + side, at(cell) + 1);
        }
    }
}

std::size_t ExitDistances::indexOf(Cell cell) const {
    return static_cast<std::size_t>(std::clamp(cell.y, 0, m_size.height() - 1)) * m_size.width() +
           std::clamp(cell.x, 0, m_size.width() - 1);
}

std::vector<Span> unreachedLedges(const Course& course, const BitGrid& stoodIn) {
    constexpr std::size_t most = 2000;
    std::vector<Span> ledges;
    for (int y = 0; y < stoodIn.height(); ++y) {
        for (int x = 0; x < stoodIn.width() && ledges.size() < most; ++x) {
            if (!course.canStandIn({x, y})) {
                continue;
            }
            const Span ledge = course.ledgeAt({x, y});
            bool reached = false;
            for (; x <= ledge.right; ++x) {
                reached |= stoodIn.test({x, y});
            }
            if (!reached) {
                ledges.push_back(ledge);
            }
        }
    }
    return ledges;
}

Findings search(const Course& course, const ExitDistances& distances, const Hero& hero, Ticks tick, Aim aim,
                const std::stop_token& stop) {
    Findings findings{.stoodIn = BitGrid(course.level.size()), .nearest = hero.centre.cell()};
    // With no exit to find, only the ledges are of interest.
    const bool hopeless = distances.at(hero.centre.cell()) == ExitDistances::sealed;
    bool exhausted = false;
    for (const Grain& grain : grains) {
        Search(course, distances, grain, findings).run({hero, tick}, aim, stop);
        exhausted |= findings.exhausted;
        if (findings.inputs || hopeless) {
            break;
        }
    }
    // A finer pass that wins has opened ground that the coarser ones never saw.
    findings.exhausted |= exhausted && !findings.inputs;
    return findings;
}

} // namespace cellblock::platformer
