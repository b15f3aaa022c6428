#include "games/snake/Planner.h"

#include <algorithm>
#include <limits>

namespace cellblock::snake {
namespace {

constexpr int never = std::numeric_limits<int>::max() / 64;

constexpr int widestBeam = 48;

/// Larger boards get a narrower beam, so that an apple costs about as much to plan.
constexpr int beamTimesPlaces = 45'000;

/// What touching one more ring costs a branch, in moves. A body that touches few leaves the free cells well joined.
constexpr int ringCost = 2;

/// Keeps the buckets few. A longer wait is as bad as this.
constexpr int longestWait = 200;

/// After the first branch arrives, the search goes on for so many moves, or until so many have arrived.
constexpr int patience = 16;
constexpr int mostArrivals = 8;

/// Judging an arrival looks at every place, so the largest boards compare fewer.
constexpr int arrivalsTimesPlaces = 300'000;

/// Moves to the next apple count for a little more than moves to this one: what slows that one slows those after it.
constexpr int moveWeight = 16;
constexpr int outlookWeight = 20;

} // namespace

Planner::Planner(Track track)
    : m_track(std::move(track)),
      m_width(std::clamp(beamTimesPlaces / m_track.size(), 2, widestBeam)),
      m_offerAt(m_track.size(), Track::none),
      m_pool(m_width, Stamps(m_track.ringCount())) {}

std::vector<Cell> Planner::plan(std::span<const Cell> body, Cell behind, Cell apple) {
    const int head = m_track.placeOf(body.back());
    m_apple = m_track.placeOf(apple);
    m_behind = m_track.placeOf(behind);
    stampBody(body);
    findDistances(head);
    m_steps = {{head}};
    m_beam = {{head}};

    int best = Track::none;
    int bestScore = never;
    int lastMove = never;
    int arrivalsLeft = std::clamp(arrivalsTimesPlaces / m_track.size(), 1, mostArrivals);
    for (int moves = 0; !m_beam.empty() && moves < lastMove && arrivalsLeft > 0; ++moves) {
        m_offers.clear();
        for (const Branch& branch : m_beam) {
            extend(branch, moves);
        }
        keepBest(moves + 1);
        const auto arrived = std::ranges::find(m_beam, m_apple, &Branch::place);
        if (arrived == m_beam.end()) {
            continue;
        }
        if (const int score = outlook(*arrived, moves + 1); score < bestScore) {
            bestScore = score;
            best = arrived->step;
        }
        --arrivalsLeft;
        lastMove = std::min(lastMove, moves + patience);
        m_beam.erase(arrived);
    }

    std::vector<Cell> path;
    for (int step = best; step > 0; step = m_steps[step].before) {
        path.push_back(m_track[m_steps[step].place].cell);
    }
    std::ranges::reverse(path);
    return path;
}

void Planner::stampBody(std::span<const Cell> body) {
    Stamps& stamps = m_pool.front();
    std::ranges::fill(stamps, 0);
    m_cellStamps.assign(m_track.size(), 0);
    m_length = 0;
    m_stray = 0;
    int last = Track::none;
    for (const Cell cell : body) {
        const int place = m_track.placeOf(cell);
        if (last != Track::none) {
            const int way = m_track[last].next[0] == place ? 0 : 1;
            if (m_track[last].next[way] != place || opensAt(stamps, last, way) > m_stray) {
                m_stray = m_length;
            }
        }
        m_cellStamps[place] = ++m_length;
        touch(stamps, place, m_length);
        last = place;
    }
}

void Planner::touch(Stamps& stamps, int place, int stamp) const {
    for (const int ring : m_track[place].rings) {
        stamps[ring] = stamp;
    }
}

/// After how many moves a way may be taken. Entering a ring that the body touches would close a loop in its tree,
/// unless that is going back the way the body came, and then it is the older of the two rings ahead.
int Planner::opensAt(const Stamps& stamps, int place, int way) const {
    const Track::Place& here = m_track[place];
    const int stamp = stamps[here.entered[way]];
    return here.ways() == 1 || stamp < stamps[here.entered[1 - way]] ? 0 : stamp;
}

/// Dijkstra's search with a bucket for each time. `relax(place, way, time)` gives a neighbour and its later time.
template <class Relax>
void Planner::spread(int from, std::vector<int>& times, Relax relax) {
    times.assign(m_track.size(), never);
    int latest = 0;
    const auto reach = [&](int place, int time) {
        times[place] = time;
        latest = std::max(latest, time);
        if (std::ssize(m_buckets) <= time) {
            m_buckets.resize(time + 1);
        }
        m_buckets[time].push_back(place);
    };
    reach(from, 0);
    for (int time = 0; time <= latest; ++time) {
        while (!m_buckets[time].empty()) {
            const int place = m_buckets[time].back();
            m_buckets[time].pop_back();
            for (int way = 0; way < 2 && times[place] == time; ++way) {
                if (const auto [other, later] = relax(place, way, time); later < times[other]) {
                    reach(other, later);
                }
            }
        }
    }
    m_work += m_track.size();
}

/// How soon each place could be reached if the snake could wait, and were never in its own new way.
void Planner::findArrivals(const Stamps& stamps, const std::vector<int>& cells, int from, int moves) {
    spread(from, m_arrivals, [&](int place, int way, int time) {
        const int next = m_track[place].next[way];
        return std::pair(next, 1 + std::max(time, std::max(opensAt(stamps, place, way), cells[next]) - moves));
    });
}

/// How far each place is from the apple, counting the wait at ways that would not be open in time.
void Planner::findDistances(int head) {
    const Stamps& stamps = m_pool.front();
    findArrivals(stamps, m_cellStamps, head, 0);
    const int deadline = m_arrivals[m_apple];
    spread(m_apple, m_distances, [&](int place, int way, int distance) {
        const int from = m_track[place].previous[way];
        const int opens = std::max(opensAt(stamps, from, way), m_cellStamps[place]);
        const int wait = std::max(0, opens - std::max(0, deadline - distance - 1));
        return std::pair(from, distance + 1 + std::min(wait, longestWait));
    });
}

void Planner::extend(const Branch& branch, int moves) {
    // A search that drags on stops counting on the tail to move. Every branch then fills the board, apple and all.
    const int freed = std::max(m_stray, std::min(moves, m_track.size()));
    const Stamps& stamps = m_pool[branch.stamps];
    const Track::Place& here = m_track[branch.place];
    for (int way = 0; way < here.ways(); ++way) {
        const int next = here.next[way];
        if (opensAt(stamps, branch.place, way) > freed || m_cellStamps[next] > moves ||
            (moves == 0 && next == m_behind) || (next == m_apple && moves < m_stray)) {
            continue;
        }
        const int cost = branch.cost + (stamps[here.entered[way]] <= freed ? ringCost : 0);
        offer({next, branch.step, branch.stamps, cost, cost + m_distances[next]});
    }
    ++m_work;
}

/// Only the cheapest branch to each place goes on.
void Planner::offer(const Branch& branch) {
    int& index = m_offerAt[branch.place];
    if (index == Track::none) {
        index = static_cast<int>(m_offers.size());
        m_offers.push_back(branch);
    } else if (branch.cost < m_offers[index].cost) {
        m_offers[index] = branch;
    }
}

void Planner::keepBest(int moves) {
    for (const Branch& branch : m_offers) {
        m_offerAt[branch.place] = Track::none;
    }
    std::ranges::sort(m_offers, {},
                      [](const Branch& branch) { return std::int64_t{branch.rank} * Track::mostCells + branch.place; });
    m_offers.resize(std::min(m_offers.size(), m_width));

    // Stamps are copied only where a branch forks.
    m_users.assign(m_width, 0);
    for (const Branch& branch : m_offers) {
        ++m_users[branch.stamps];
    }
    m_spare.clear();
    for (int index = 0; index < std::ssize(m_users); ++index) {
        if (m_users[index] == 0) {
            m_spare.push_back(index);
        }
    }
    for (Branch& branch : m_offers) {
        if (--m_users[branch.stamps] > 0) {
            m_pool[m_spare.back()] = m_pool[branch.stamps];
            branch.stamps = m_spare.back();
            m_spare.pop_back();
        }
        touch(m_pool[branch.stamps], branch.place, m_length + moves);
        m_steps.push_back({branch.place, branch.step});
        branch.step = static_cast<int>(m_steps.size()) - 1;
    }
    m_beam.swap(m_offers);
}

/// The moves to this apple and the mean moves to the next, wherever that appears, weighted.
int Planner::outlook(const Branch& arrived, int moves) {
    m_laterStamps = m_cellStamps;
    for (int step = arrived.step, stamp = m_length + moves; step > 0; step = m_steps[step].before, --stamp) {
        int& later = m_laterStamps[m_steps[step].place];
        later = std::max(later, stamp);
    }
    findArrivals(m_pool[arrived.stamps], m_laterStamps, m_apple, moves - 1);
    std::int64_t sum = 0;
    for (int place = 0; place < m_track.size(); ++place) {
        sum += m_laterStamps[place] < moves ? m_arrivals[place] : 0;
    }
    const int free = std::max(1, m_track.size() - m_length - 1);
    return moveWeight * moves + static_cast<int>(outlookWeight * sum / free);
}

} // namespace cellblock::snake
