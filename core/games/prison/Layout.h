#pragma once

#include "base/Result.h"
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
};

struct Exit {
    Cell cell;
};

struct Sign {
    Cell cell;
    QString text;
};

/// What the things that the player holds let them through.
class Access {
public:
    static Access everything();

    bool opens(KeyColour colour) const { return m_keys.test(static_cast<int>(colour)); }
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

    /// A door in that cell that `access` does not open, or null.
    const Door* lockAt(Cell cell, Access access) const;

    const Level level;
    std::vector<Item> items;
    std::vector<Door> doors;
    std::vector<Exit> exits;
    std::vector<Sign> signs;
    std::vector<Sprite> scenery;
};

/// Those of one of a layout's lists that are in a cell.
template <class Thing>
auto thingsAt(const std::vector<Thing>& things, Cell cell) {
    return std::span<const Thing>(std::ranges::equal_range(things, cell, {}, &Thing::cell));
}

/// Where the player starts, or why they cannot.
Result<Cell> startCell(const Level& level, const StartOptions& options);

} // namespace cellblock::prison
