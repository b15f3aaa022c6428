#include "tools/ToolBox.h"

#include "games/Game.h"

namespace cellblock {

std::span<const Tool* const> ToolBox::all() {
    static constexpr std::array list{&tools::select, &tools::brush,  &tools::line,  &tools::rectangle, &tools::room,
                                     &tools::fill,   &tools::eraser, &tools::place, &tools::patrol};
    return list;
}

void ToolBox::setGame(const Game* game) {
    if (game == m_game) {
        return;
    }
    m_game = game;
    if (game != nullptr) {
        m_choices.try_emplace(game, Choices{0, game->layers.front().kinds().at(1).symbol,
                                            game->entityTypes.empty() ? nullptr : game->entityTypes.front()});
        m_tool = offers(*m_tool) ? m_tool : &tools::brush;
    }
    Q_EMIT changed();
}

bool ToolBox::offers(const Tool& tool) const {
    if (m_game == nullptr) {
        return false;
    }
    if (&tool == &tools::patrol) {
        return std::ranges::any_of(m_game->entityTypes, &EntityType::route);
    }
    return &tool != &tools::place || !m_game->entityTypes.empty();
}

void ToolBox::setTool(const Tool& tool) {
    m_tool = &tool;
    Q_EMIT changed();
}

void ToolBox::setMirror(Mirror mirror) {
    m_mirror = mirror;
    Q_EMIT changed();
}

void ToolBox::chooseTile(int layer, Tile tile) {
    m_choices.at(m_game).layer = layer;
    m_choices.at(m_game).tile = tile;
    setTool(m_tool->usesTile ? *m_tool : tools::brush);
}

void ToolBox::chooseEntityType(const EntityType& type) {
    m_choices.at(m_game).entityType = &type;
    setTool(tools::place);
}

} // namespace cellblock
