#pragma once

#include "tools/Pen.h"

#include <map>

namespace cellblock {

/// The tool in hand and what the palette has chosen for it, remembered for each game.
class ToolBox : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    static std::span<const Tool* const> all();

    /// Null when no level is being edited.
    const Game* game() const { return m_game; }
    void setGame(const Game* game);

    /// Whether the game gives that tool anything to do.
    bool offers(const Tool& tool) const;

    const Tool& tool() const { return *m_tool; }
    void setTool(const Tool& tool);

    Mirror mirror() const { return m_mirror; }
    void setMirror(Mirror mirror);

    Pen pen() const { return {m_choices.at(m_game).layer, m_choices.at(m_game).tile, m_mirror}; }
    const EntityType& entityType() const { return *m_choices.at(m_game).entityType; }

    /// Each also takes up a tool that uses the choice, unless the one in hand does.
    void chooseTile(int layer, Tile tile);
    void chooseEntityType(const EntityType& type);

Q_SIGNALS:
    void changed();

private:
    struct Choices {
        int layer = 0;
        Tile tile = emptyTile;
        const EntityType* entityType = nullptr;
    };

    const Game* m_game = nullptr;
    const Tool* m_tool = &tools::brush;
    Mirror m_mirror;
    std::map<const Game*, Choices> m_choices;
};

} // namespace cellblock
