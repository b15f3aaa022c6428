#include "grid/Pathfinder.h"

#include "grid/paths/CornerSearch.h"
#include "grid/paths/Legs.h"
#include "grid/paths/Regions.h"

#include <QThreadStorage>

#include <mutex>

namespace cellblock {

using namespace paths;

namespace {

/// Ends this close are first tried without tables, for a path no longer than `nearbyCostLimit`. That is so whether
/// or not the tables exist yet, or the choice among equally short paths would depend on it.
constexpr PathCost nearbyDistance = 32 * straightCost;
constexpr PathCost nearbyCostLimit = 64 * straightCost;

/// With more corners the tables would take too much time and memory, and every search scans instead.
constexpr std::uint32_t maxCornersInTables = 1 << 19;

/// Built by the first thread that asks.
template <typename Value>
class Lazy {
public:
    template <typename Source>
    const Value& get(const Source& source) {
        std::call_once(m_once, [&] { m_value.emplace(source); });
        return *m_value;
    }

private:
    std::once_flag m_once;
    std::optional<Value> m_value;
};

/// A direct path is found without a search, so its own turns are all there is to show.
SearchTrace traceOf(const Path& direct) {
    SearchTrace trace;
    Cell parent = direct.corners.front();
    for (const Cell cell : direct.corners) {
        const PathCost g = octileCost(cell - direct.corners.front());
        trace.push_back({cell, std::exchange(parent, cell), g, direct.cost - g, true});
    }
    return trace;
}

std::optional<Path> search(const Query& query, SearchTrace* trace) {
    // MinGW's GCC 12 frees a thread_local before it runs the destructor. This is never destroyed, because a
    // thread may end after the program's statics.
    static auto* const searchers = new QThreadStorage<CornerSearch>;
    CornerSearch& searcher = searchers->localData();
    std::optional<Path> path = searcher.run(query);
    if (trace) {
        *trace = searcher.trace();
    }
    return path;
}

} // namespace

struct Pathfinder::Data {
    explicit Data(BitGrid open) : map(std::move(open)) {}

    const Regions& regions() { return lazyRegions.get(map.open()); }
    const SearchTables* tables() {
        return map.corners().count() <= maxCornersInTables ? &lazyTables.get(map) : nullptr;
    }

    const CornerMap map;
    Lazy<Regions> lazyRegions;
    Lazy<SearchTables> lazyTables;
};

Pathfinder::Pathfinder(BitGrid open) : m_data(std::make_shared<Data>(std::move(open))) {}

const BitGrid& Pathfinder::open() const {
    return m_data->map.open();
}

void Pathfinder::prepare() const {
    m_data->regions();
    m_data->tables();
}

std::optional<Path> Pathfinder::find(Cell start, Cell goal, SearchTrace* trace) const {
    if (trace) {
        trace->clear();
    }
    if (!open().test(start) || !open().test(goal)) {
        return std::nullopt;
    }
    if (std::optional<Path> path = directPath(open(), start, goal)) {
        if (trace) {
            *trace = traceOf(*path);
        }
        return path;
    }
    if (octileCost(goal - start) <= nearbyDistance) {
        if (std::optional<Path> path = search({&m_data->map, nullptr, start, goal, nearbyCostLimit}, trace)) {
            return path;
        }
    }
    if (!m_data->regions().areJoined(start, goal)) {
        return std::nullopt;
    }
    return search({&m_data->map, m_data->tables(), start, goal}, trace);
}

} // namespace cellblock
