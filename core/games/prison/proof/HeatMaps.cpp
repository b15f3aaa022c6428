#include "games/prison/proof/HeatMaps.h"

#include "analysis/HeatColour.h"
#include "games/prison/Tiles.h"
#include "games/prison/Validators.h"
#include "games/prison/proof/Search.h"
#include "games/prison/proof/Sprint.h"

namespace cellblock::prison {

namespace {

constexpr std::int64_t heatBudget = 400'000'000;
constexpr double watchedSeconds = 120;
constexpr int washAlpha = 130;

/// How often each cell of an area was counted.
class Tally {
public:
    explicit Tally(QRect area) : m_area(area), m_counts(static_cast<std::size_t>(area.width()) * area.height()) {}

    void count(Cell cell) { ++m_counts[(cell.y - m_area.top()) * m_area.width() + cell.x - m_area.left()]; }
    int most() const { return std::ranges::max(m_counts); }

    /// Cells that were never counted stay clear.
    Shapes wash(int hottest) const {
        shape::Wash wash{m_area, {}};
        wash.colours.reserve(std::ssize(m_counts));
        for (const int count : m_counts) {
            wash.colours << (count == 0 ? 0 : heatColour(static_cast<double>(count) / hottest, washAlpha));
        }
        return {std::move(wash)};
    }

private:
    QRect m_area;
    std::vector<int> m_counts;
};

Shapes drawWatched(const Level& level, const std::stop_token& stop) {
    Setting setting(level, stop);
    const CellSet floor = CellSet::of(level.tiles().cellsWithout(tilesThatStopPlayerWithTool));
    if (!setting.watch.hasWatchers() || floor.isEmpty()) {
        return {};
    }
    setting.budget.allow(heatBudget);
    const std::vector<bool> camerasOff(setting.layout.cameras.size());
    Tally tally(floor.area());
    Beat beat = 0;
    for (; beat < setting.watch.beatsIn(watchedSeconds); ++beat) {
        Moves moves{floor};
        setting.watch.keepUnseen(moves, beat, camerasOff);
        setting.budget.spend(floor.bytes() / 4);
        if (setting.budget.isSpent()) {
            break;
        }
        CellSet::forWords(floor.words(), [&](int column, int y) {
            CellSet::forBits(floor.word(column, y) & ~moves[Stay].word(column, y), column, y,
                             [&](Cell cell) { tally.count(cell); });
        });
    }
    return tally.wash(beat);
}

/// For each errand of a plan and each beat, some cells.
using Layers = std::vector<std::vector<CellSet>>;

/// Where a player who runs the plan's errands in its order can be, unseen.
Layers spreadForwards(Setting& setting, const Plan& plan, Beat last) {
    Layers layers;
    for (std::size_t index = 0; index < plan.errands.size() && !setting.budget.isSpent(); ++index) {
        const Plan::Errand& errand = plan.errands[index];
        std::vector<CellSet>& own = layers.emplace_back(last + 1);
        setting.budget.spend(last * std::int64_t{sizeof(CellSet)});
        const Cell start = index == 0 ? plan.cells.front() : plan.errands[index - 1].goal;
        // A timer runs from the beat in which the plan starts it, so no other start will do.
        const bool pinned = index == 0 || errand.stages.timed;
        const Beat planned = index == 0 ? 0 : plan.errands[index - 1].end;
        for (Beat beat = 0; beat <= last && !setting.budget.isSpent(); ++beat) {
            if (beat > 0) {
                own[beat] = errand.stages.at(beat - 1).spread(setting, own[beat - 1], beat - 1, 0);
            }
            if (pinned ? beat == planned : layers[index - 1][beat].test(start)) {
                own[beat].add(start);
            }
        }
    }
    return layers;
}

/// Keeps only the cells from which the rest of the errands can still be run in time.
void keepWinning(Setting& setting, const Plan& plan, Beat last, Layers& layers) {
    for (std::size_t index = layers.size(); index-- > 0;) {
        const Plan::Errand& errand = plan.errands[index];
        const auto goesOn = [&](Beat beat) {
            return index + 1 == layers.size() || (layers[index + 1][beat].test(errand.goal) &&
                                                  (!plan.errands[index + 1].stages.timed || beat == errand.end));
        };
        CellSet winning;
        for (Beat beat = last; beat >= 0 && !setting.budget.isSpent(); --beat) {
            winning = errand.stages.at(beat).spread(setting, winning, beat, 0);
            if (goesOn(beat)) {
                winning.add(errand.goal);
            }
            winning.keepOnly(layers[index][beat]);
            winning.trim();
            layers[index][beat] = winning;
        }
    }
}

Shapes drawRoutes(const Level& level, const std::stop_token& stop) {
    const Result<Cell> start = placement.startCell(level);
    Setting setting(level, stop);
    if (!start || !findReach(setting.layout, *start).allowsEscape(setting.layout)) {
        return {};
    }
    const std::optional<Plan> plan =
        Search(setting, *start, horizonFor(setting, planSprint(setting.layout, *start, stop))).run();
    if (!plan) {
        return {};
    }
    setting.budget.allow(heatBudget);
    const Beat last = plan->beats() + setting.watch.beatsIn(10);
    Layers layers = spreadForwards(setting, *plan, last);
    keepWinning(setting, *plan, last, layers);
    if (setting.budget.isSpent()) {
        layers.clear();
    }
    Tally tally(level.tiles().rect());
    std::ranges::for_each(plan->cells, [&](Cell cell) { tally.count(cell); });
    for (const std::vector<CellSet>& errand : layers) {
        for (const CellSet& cells : errand) {
            cells.forCells([&](Cell cell) { tally.count(cell); });
        }
    }
    return tally.wash(tally.most());
}

} // namespace

std::vector<HeatMap> heatMaps() {
    return {{"watched", Phrase::tr("Watched cells"),
             Phrase::tr("How much of the first two minutes each cell is watched: blue for seldom, red for always, "
                        "clear for never."),
             drawWatched},
            {"routes", Phrase::tr("Unseen routes"),
             Phrase::tr("The cells on some unseen escape that takes up to ten seconds longer than the solution: blue "
                        "where the timing is tight, red where there is most time."),
             drawRoutes}};
}

} // namespace cellblock::prison
