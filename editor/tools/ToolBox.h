#pragma once

#include "tools/Filling.h"
#include "tools/Pen.h"
#include "tools/Previews.h"
#include "tools/RegionFinder.h"

#include <map>

namespace cellblock {

/// Whether any of the game's entity types can have a patrol.
bool hasPatrols(const Game& game);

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

    const Tool& tool() const { return m_floating ? tools::paste : *m_tool; }
    void setTool(const Tool& tool);

    Mirror mirror() const { return m_mirror; }
    void setMirror(Mirror mirror);

    Pen pen() const {
        return {m_choices.at(m_game).layer, m_choices.at(m_game).tile, m_mirror, m_choices.at(m_game).stamp};
    }
    const EntityType& entityType() const { return *m_choices.at(m_game).entityType; }

    /// Each also takes up a tool that uses the choice, unless the one in hand does.
    void chooseTile(int layer, Tile tile);
    void chooseStamp(Piece stamp);
    void chooseEntityType(const EntityType& type);

    /// A paste that follows the pointer until it is put down, or null. Another tool or game drops it.
    const Piece* floating() const { return m_floating ? &*m_floating : nullptr; }
    void setFloating(Piece piece);
    void dropFloating() { setTool(*m_tool); }

    /// The floating paste, or else the stamp if the tool in hand paints with it, or else null.
    const Piece* pieceInHand() const;
    void turnPieceInHand(Reorientation turn);

    RegionFinder& regions() { return m_regions; }
    Prefetch<Filling>& nextFill() { return m_nextFill; }

Q_SIGNALS:
    void changed();

    /// The tool has more to show under the pointer.
    void previewChanged();

private:
    struct Choices {
        int layer = 0;
        Tile tile = emptyTile;
        const EntityType* entityType = nullptr;
        std::shared_ptr<const Piece> stamp;
    };

    const Game* m_game = nullptr;
    const Tool* m_tool = &tools::brush;
    Mirror m_mirror;
    std::map<const Game*, Choices> m_choices;
    std::optional<Piece> m_floating;
    RegionFinder m_regions{[this] { Q_EMIT previewChanged(); }};
    Prefetch<Filling> m_nextFill;
};

} // namespace cellblock
