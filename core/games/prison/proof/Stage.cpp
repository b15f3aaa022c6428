#include "games/prison/proof/Stage.h"

#include "sim/Replay.h"

namespace cellblock::prison {

namespace {

using Word = CellSet::Word;
constexpr int lastBit = CellSet::wordBits - 1;

/// For each cell of a word, whether the cell east of it is in the set.
Word eastOf(const CellSet& cells, int column, int y) {
    return cells.word(column, y) >> 1 | cells.word(column + 1, y) << lastBit;
}

Word westOf(const CellSet& cells, int column, int y) {
    return cells.word(column, y) << 1 | cells.word(column - 1, y) >> lastBit;
}

Moves movesFrom(const CellSet& from, const BitGrid& passable) {
    const CellSet blank(from.area().adjusted(-1, -1, 1, 1) & QRect(QPoint(), passable.size()));
    Moves moves{blank, blank, blank};
    CellSet::forWords(blank.words(), [&](int column, int y) {
        const std::span<const Word> row = passable.row(y);
        const Word here = from.word(column, y);
        const Word openEast = row[column] >> 1 | (column + 1 < std::ssize(row) ? row[column + 1] << lastBit : 0);
        const Word openSouth = y + 1 < passable.height() ? passable.row(y + 1)[column] : 0;
        moves[Stay].at(column, y) = here;
        moves[East].at(column, y) = (here & openEast) | (eastOf(from, column, y) & row[column]);
        moves[South].at(column, y) = (here & openSouth) | (from.word(column, y + 1) & row[column]);
    });
    return moves;
}

} // namespace

Setting::Setting(const Level& level, const std::stop_token& stop)
    : layout(level), roster(level, defaultStart(level).seed), budget(stop), watch(layout, roster, budget) {}

CellSet Stage::spread(Setting& setting, const CellSet& from, Beat beat, Beat slack) const {
    if (from.isEmpty()) {
        return {};
    }
    Moves moves = movesFrom(from, passable);
    for (Beat late = 0; late <= slack; ++late) {
        setting.watch.keepUnseen(moves, beat + late, camerasOff);
    }
    CellSet next = std::move(moves[Stay]);
    CellSet::forWords(next.words(), [&](int column, int y) {
        const Word walkedInto = (westOf(from, column, y) & westOf(moves[East], column, y)) |
                                (eastOf(from, column, y) & moves[East].word(column, y)) |
                                (from.word(column, y - 1) & moves[South].word(column, y - 1)) |
                                (from.word(column, y + 1) & moves[South].word(column, y));
        next.at(column, y) |= walkedInto & passable.row(y)[column];
    });
    setting.budget.spend(next.bytes() + std::int64_t{sizeof(Moves)});
    next.trim();
    return next;
}

bool Stage::allows(Setting& setting, Cell from, Cell to, Beat beat, Beat slack) const {
    bool allowed = from == to || passable.test(to);
    for (Beat late = 0; allowed && late <= slack; ++late) {
        allowed = !setting.watch.whoNotices(from, to, beat + late, camerasOff);
    }
    return allowed;
}

} // namespace cellblock::prison
