#include "tools/ToolBox.h"

#include "games/Game.h"

namespace cellblock {

bool hasPatrols(const Game& game) {
    return std::ranges::any_of(game.entityTypes, &EntityType::route);
}

std::span<const Tool* const> ToolBox::all() {
    static constexpr std::array list{&tools::select,     &tools::area,   &tools::wand,  &tools::sameTile,
                                     &tools::brush,      &tools::random, &tools::line,  &tools::rectangle,
                                     &tools::ellipse,    &tools::room,   &tools::fill,  &tools::eraser,
                                     &tools::eyedropper, &tools::place,  &tools::patrol};
    return list;
}

void ToolBox::setGame(const Game* game) {
    if (game == m_game) {
        return;
    }
    m_game = game;
    m_floating.reset();
    m_regions.clear();
    m_nextFill.clear();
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
        return hasPatrols(*m_game);
    }
    return &tool != &tools::place || !m_game->entityTypes.empty();
}

void ToolBox::setTool(const Tool& tool) {
    m_tool = &tool;
    m_regions.clear();
    m_nextFill.clear();
    m_floating.reset();
    Q_EMIT changed();
}

void ToolBox::setMirror(Mirror mirror) {
    m_mirror = mirror;
    Q_EMIT changed();
}

void ToolBox::chooseTile(int layer, Tile tile) {
    m_choices.at(m_game).layer = layer;
    m_choices.at(m_game).tile = tile;
    m_choices.at(m_game).stamp = nullptr;
    setTool(m_tool->usesTile ? *m_tool : tools::brush);
}

void ToolBox::chooseStamp(Piece stamp) {
    // The stamp takes the place of the tile, so that the palette marks none and any can be chosen again.
    m_choices.at(m_game).tile = Tile{};
    m_choices.at(m_game).stamp = std::make_shared<const Piece>(std::move(stamp));
    setTool(m_tool->usesTile ? *m_tool : tools::brush);
}

void ToolBox::setFloating(Piece piece) {
    m_floating = std::move(piece);
    Q_EMIT changed();
}

const Piece* ToolBox::pieceInHand() const {
    return tool().usesTile && m_game != nullptr ? m_choices.at(m_game).stamp.get() : floating();
}

void ToolBox::turnPieceInHand(Reorientation turn) {
    if (m_floating) {
        setFloating(m_floating->turned(turn));
    } else {
        chooseStamp(pieceInHand()->turned(turn));
    }
}

void ToolBox::chooseEntityType(const EntityType& type) {
    m_choices.at(m_game).entityType = &type;
    setTool(tools::place);
}

} // namespace cellblock
