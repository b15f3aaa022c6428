#include "games/maze/MazeSimulation.h"
#include "sim/Archive.h"
#include "sim/InputLog.h"

namespace cellblock::maze {

void MazeSimulation::persistState(Archive& archive) {
    archive.tiles("tiles", m_tiles, archive.level().tiles());
    std::vector<bool> taken(m_taken.size());
    for (qsizetype index = 0; index < m_taken.size(); ++index) {
        taken[index] = m_taken.testBit(index);
    }
    archive.numbers("taken", taken, 0, 1);
    for (qsizetype index = 0; index < m_taken.size(); ++index) {
        m_taken.setBit(index, taken[index]);
    }
    archive.bits("changes", m_changes);

    archive.cell("cell", m_cell);
    archive.require("cell", !isWall(m_tiles, m_cell), Phrase::tr("this cell is not free"));
    archive.number("facing", m_facing, 0, std::ssize(sideSteps) - 1);
    archive.number("stepTicks", m_stepTicks, 1, InputLog::maxTicks);
    archive.number("ticksLeft", m_ticksLeft, 0, m_stepTicks);
    archive.number("lastMoved", m_lastMoved, -1, ticks());
    archive.number("held", m_held.buttons, 0, UINT8_MAX);
    archive.number("tapped", m_tapped.buttons, 0, UINT8_MAX);
    archive.number("character", m_character, 0, characterCount - 1);

    archive.count("steps", m_steps);
    archive.number("coins", m_coins, 0, m_layout->coinCount);
    archive.number("axes", m_axes, 0, std::ssize(m_layout->things));
    archive.flag("hasBigCoin", m_hasBigCoin);
}

} // namespace cellblock::maze
