#pragma once

#include "base/Result.h"
#include "games/ByCell.h"
#include "games/prison/EntityTypes.h"
#include "sim/Simulation.h"

#include <algorithm>

namespace cellblock::prison {

enum class ItemKind { Key, Tool, Document };
constexpr int itemKindCount = 3;

struct Item {
    Cell cell;
    ItemKind kind = ItemKind::Key;
    KeyColour colour = KeyColour::None;
    bool required = true;
    const Entity* entity = nullptr;
    Sprite sprite;
};

struct Door {
    Cell cell;
    KeyColour colour = KeyColour::None;
    Sprite sprite;
    const Entity* entity = nullptr;

    /// Some switch targets it, so it is shut even if it has no colour. With one, its key opens it too.
    bool switched = false;
};

/// On from the tick in which the player's centre enters its cell.
struct Switch {
    Cell cell;
    Ticks duration = 0;       ///< Counted from the last tick on its cell. 0 is for good.
    std::vector<int> doors;   ///< Indices in Layout::doors.
    std::vector<int> cameras; ///< Indices in Layout::cameras, and so in Roster::cameras.
    const Entity* entity = nullptr;
};

struct Stone {
    Cell cell;
};

struct Exit {
    Cell cell;
};

/// What the things that the player holds let them through.
class Access {
public:
    static Access everything();

    bool opens(KeyColour colour) const { return m_keys.test(static_cast<int>(colour)); }

    /// With no switch on.
    bool opens(const Door& door) const { return door.colour == KeyColour::None ? !door.switched : opens(door.colour); }
    bool cutsFences() const { return m_tool; }
    Access with(const Item& item) const;

    friend bool operator==(const Access&, const Access&) = default;

private:
    std::bitset<keyColourCount> m_keys{1}; ///< An unlocked door needs nothing.
    bool m_tool = false;
};

/// What stands still in a level, read once into the form that play and the solver need. Lists are sorted by cell.
struct Layout {
    explicit Layout(Level source);
    Q_DISABLE_COPY_MOVE(Layout)

    /// A door in that cell that `access` does not open with no switch on, or null.
    const Door* lockAt(Cell cell, Access access) const;

    const Level level;
    std::vector<Item> items;
    std::vector<Door> doors;
    std::vector<Switch> switches;
    std::vector<Stone> stones;
    std::vector<Exit> exits;
    common::Signs signs;
    std::vector<Sprite> scenery;
    std::vector<const Entity*> cameras; ///< In the order of the file.
};

/// Whether it is a camera that takes part in play: one inside the level.
bool isWorkingCamera(const Entity& entity, const Level& level);

} // namespace cellblock::prison
