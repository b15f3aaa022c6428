#pragma once

#include "games/snake/Track.h"

#include <span>

namespace cellblock::snake {

/// Finds short ways to the apple on which the body is always part of a cycle through the whole track, so that the snake
/// can never be trapped. It is a beam search over the moves that keep both of the track's trees.
///
/// Time is counted in stamps: the tail is 1, the head is the snake's length, and each planned move adds one. So what
/// is stamped `s` is free after `s` moves.
class Planner {
public:
    explicit Planner(Track track);

    const Track& track() const { return m_track; }

    /// The cells to go through, the apple last. `body` starts at the tail, and the first move is not to `behind`.
    /// A body that is off the track is first led onto it. Only that, or `behind`, can fail, which gives no cells.
    std::vector<Cell> plan(std::span<const Cell> body, Cell behind, Cell apple);

    /// How many places have been looked at so far.
    std::int64_t work() const { return m_work; }

private:
    /// When each ring was last touched.
    using Stamps = std::vector<int>;

    struct Step {
        int place = 0;
        int before = Track::none; ///< In `m_steps`.
    };

    /// One of the ways that the search is following.
    struct Branch {
        int place = 0;
        int step = 0;
        int stamps = 0; ///< In `m_pool`.
        int cost = 0;
        int rank = 0;
    };

    void stampBody(std::span<const Cell> body);
    void touch(Stamps& stamps, int place, int stamp) const;
    int opensAt(const Stamps& stamps, int place, int way) const;

    template <class Relax>
    void spread(int from, std::vector<int>& times, Relax relax);
    void findArrivals(const Stamps& stamps, const std::vector<int>& cells, int from, int moves);
    void findDistances(int head);

    void extend(const Branch& branch, int moves);
    void offer(const Branch& branch);
    void keepBest(int moves);
    int outlook(const Branch& arrived, int moves);

    Track m_track;
    std::size_t m_width;
    std::int64_t m_work = 0;

    int m_length = 0;
    int m_apple = 0;
    int m_behind = 0;

    /// The body up to this stamp is off the track, and only an obstacle.
    int m_stray = 0;
    std::vector<int> m_cellStamps;
    std::vector<int> m_laterStamps;

    std::vector<int> m_arrivals;
    std::vector<int> m_distances;
    std::vector<std::vector<int>> m_buckets;

    std::vector<Step> m_steps;
    std::vector<Branch> m_beam;
    std::vector<Branch> m_offers;
    std::vector<int> m_offerAt;
    std::vector<Stamps> m_pool;
    std::vector<int> m_users;
    std::vector<int> m_spare;
};

} // namespace cellblock::snake
