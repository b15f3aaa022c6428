#include "games/snake/SnakeSimulation.h"
#include "sim/Archive.h"
#include "sim/InputLog.h"

namespace cellblock::snake {

void SnakeSimulation::persistState(Archive& archive) {
    persistBody(archive);
    archive.optional("apple", m_apple, [&](const char* key, Cell& apple) {
        archive.cell(key, apple);
        archive.require(key, m_free.test(apple), Phrase::tr("this cell is not free"));
    });
    archive.oneOf("heading", m_heading, sideSteps);
    archive.list("turns", m_turns, mostQueuedTurns, [&](Cell& turn) { archive.oneOf("heading", turn, sideSteps); });
    archive.cell("lastTail", m_lastTail);
    archive.number("held", m_held.buttons, 0, UINT8_MAX);
    archive.flag("started", m_started);
    archive.number("progress", m_progress, 0, wholeMove);
    archive.number("steps", m_steps, 0, InputLog::maxTicks);
    archive.number("lastMeal", m_lastMeal, 0, m_steps);
    archive.count("movesPerApple", m_movesPerApple);
    archive.bits("trail", m_trail);
    archive.bits("random", m_random);
}

void SnakeSimulation::persistBody(Archive& archive) {
    std::vector<Cell> body(m_body.begin(), m_body.end());
    archive.cells("body", body);
    archive.require("body", !body.empty(), Phrase::tr("there must be at least one cell"));
    m_body.clear();
    m_free = m_board->floor;
    for (const Cell cell : body) {
        const bool joined = m_body.empty() || std::ranges::count(sideSteps, cell - m_body.back()) > 0;
        archive.require("body", joined && m_free.test(cell),
                        Phrase::tr("the snake is in pieces, in a wall or on top of itself"));
        m_body.push_back(cell);
        m_free.set(cell, false);
    }
}

} // namespace cellblock::snake
