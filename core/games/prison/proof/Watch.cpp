#include "games/prison/proof/Watch.h"

#include "games/prison/Player.h"
#include "games/prison/Tiles.h"

namespace cellblock::prison {

namespace {

constexpr int unitsPerLook = 16;
constexpr int unitsPerPose = 8;

QRect cellsWalked(const PatrolSchedule& schedule) {
    QRect cells = schedule.plan().start.rect();
    for (const PatrolLeg& leg : schedule.legs()) {
        for (const Cell corner : leg.trip ? std::span<const Cell>(leg.trip->corners) : std::span<const Cell>()) {
            cells |= corner.rect();
        }
    }
    return cells;
}

} // namespace

Watch::Watch(const Layout& layout, const Roster& roster, Budget& budget)
    : m_seeThrough(roster.seeThrough), m_budget(budget), m_hiding(layout.level.tiles().cellsWith({&hidingTile, 1})) {
    const Fixed stride = perTick(layout.level.rules.get(property::playerSpeed));
    // Walking into a fence to cut it takes a tick.
    const bool cuts = std::ranges::count(layout.items, ItemKind::Tool, &Item::kind) > 0;
    m_beatTicks = (oneCell + stride - 1) / stride + int{cuts};
    m_drift = stride / 2 + 1;
    m_poses.resize(m_beatTicks);
    for (const Duty& duty : roster.duties) {
        m_watchers.push_back({duty.id, duty.eyes, [&duty](Ticks tick) { return duty.schedule.poseAt(tick); },
                              cellsInRange(cellsWalked(duty.schedule), duty.eyes.range)});
    }
    int camera = 0;
    for (const CameraMount& mount : roster.cameras) {
        m_watchers.push_back({mount.id, mount.eyes, [&mount](Ticks tick) { return mount.poseAt(tick); },
                              cellsInRange(mount.rest.position.cell().rect(), mount.eyes.range), camera++});
    }
}

const std::vector<Watch::Watcher*>& Watch::watchersNear(QRect area) {
    constexpr int withinBlock = 31;
    const QRect blocks(QPoint(area.left() & ~withinBlock, area.top() & ~withinBlock),
                       QPoint(area.right() | withinBlock, area.bottom() | withinBlock));
    if (blocks != m_neighbourhood) {
        m_neighbourhood = blocks;
        m_near.clear();
        for (Watcher& watcher : m_watchers) {
            if (watcher.territory.intersects(blocks)) {
                m_near.push_back(&watcher);
            }
        }
        m_budget.spend(std::ssize(m_watchers));
    } else {
        m_budget.spend(std::ssize(m_near));
    }
    return m_near;
}

Watch::View*& Watch::slotOf(Watcher& watcher, Beat beat) {
    QList<View*>& views = watcher.viewOfBeat;
    const qsizetype before = views.size();
    if (views.isEmpty()) {
        watcher.firstBeat = beat;
    }
    for (; watcher.firstBeat > beat; --watcher.firstBeat) {
        views.prepend(nullptr);
    }
    while (watcher.firstBeat + views.size() <= beat) {
        views.append(nullptr);
    }
    m_budget.spend((views.size() - before) * std::int64_t{sizeof(std::uintptr_t)});
    return views[beat - watcher.firstBeat];
}

Watch::View& Watch::viewOf(Watcher& watcher, Beat beat) {
    View*& view = slotOf(watcher, beat);
    if (view != nullptr) {
        return *view;
    }
    for (Ticks tick = 0; tick < m_beatTicks; ++tick) {
        m_poses[tick] = watcher.poseAt(beat * m_beatTicks + tick + 1);
    }
    m_budget.spend(std::int64_t{m_beatTicks} * unitsPerPose);
    const Sweep sweep = Sweep::over(m_poses);
    auto known = watcher.views.find(sweep.key());
    if (known == watcher.views.end()) {
        const SweptSight sight(sweep, watcher.eyes);
        const CellSet blank(sight.cells() & QRect(QPoint(), m_seeThrough.size()));
        known = watcher.views.emplace(sweep.key(), View{sight, {blank, blank, blank}, {blank, blank, blank}}).first;
        m_budget.spend(6 * blank.bytes() + std::int64_t{sizeof(View)});
    }
    view = &known->second;
    return *view;
}

bool Watch::mayNotice(const View& view, MoveKind kind, Cell cell) const {
    const Cell step{int{kind == East}, int{kind == South}};
    const bool startsHidden = m_hiding.test(cell);
    const bool endsHidden = m_hiding.test(cell + step);
    // Someone who was never seen is safe from the tick in which their centre is in a hiding place.
    const Vec half{step.x * halfCell, step.y * halfCell};
    const Vec from = centreOf(cell) + (startsHidden ? half : Vec());
    const Vec to = centreOf(cell + step) - (endsHidden ? half : Vec());
    const Vec drift{m_drift, m_drift};
    return !(startsHidden && endsHidden) && view.sight.mayNotice(m_seeThrough, {from - drift, to + drift});
}

CellSet::Word Watch::noticedOf(View& view, MoveKind kind, int column, int y, CellSet::Word moves) {
    CellSet::Word& asked = view.asked[kind].at(column, y);
    CellSet::Word& noticed = view.noticed[kind].at(column, y);
    CellSet::forBits(moves & ~asked & view.asked[kind].within(column), column, y, [&](Cell cell) {
        m_budget.spend(unitsPerLook + view.asked[kind].area().width() / 2);
        noticed |= mayNotice(view, kind, cell) ? CellSet::bitOf(cell) : 0;
    });
    asked |= moves;
    return noticed & moves;
}

void Watch::keepUnseen(Moves& moves, Beat beat, const std::vector<bool>& camerasOff) {
    const QRect area = moves[Stay].area();
    for (Watcher* watcher : watchersNear(area)) {
        if (!watcher->territory.intersects(area) || !watcher->isOn(camerasOff)) {
            continue;
        }
        if (m_budget.isSpent()) {
            moves.fill(CellSet(area));
            return;
        }
        View& view = viewOf(*watcher, beat);
        const QRect words = CellSet::wordsOf(view.asked[Stay].area() & area);
        m_budget.spend(std::int64_t{2} * words.width() * words.height());
        for (const MoveKind kind : {Stay, East, South}) {
            if (!moves[kind].isEmpty()) {
                CellSet::forWords(words, [&](int column, int y) {
                    CellSet::Word& word = moves[kind].at(column, y);
                    word &= word != 0 ? ~noticedOf(view, kind, column, y, word) : 0;
                });
            }
        }
    }
}

std::optional<EntityId> Watch::whoNotices(Cell from, Cell to, Beat beat, const std::vector<bool>& camerasOff) {
    const Cell cell = std::min(from, to);
    const MoveKind kind = from.x != to.x ? East : (from.y != to.y ? South : Stay);
    for (Watcher* watcher : watchersNear(cell.rect())) {
        if (watcher->territory.contains(cell.x, cell.y) && watcher->isOn(camerasOff)) {
            View& view = viewOf(*watcher, beat);
            if (view.asked[kind].area().contains(cell.x, cell.y) &&
                noticedOf(view, kind, cell.x / CellSet::wordBits, cell.y, CellSet::bitOf(cell)) != 0) {
                return watcher->id;
            }
        }
    }
    return std::nullopt;
}

} // namespace cellblock::prison
