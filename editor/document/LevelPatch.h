#pragma once

#include "model/Level.h"

#include <optional>

namespace cellblock {

/// Which parts of a level an edit touched.
struct Change {
    QRect tiles;
    bool entities = false;
    bool settings = false;
    bool size = false;

    bool isEmpty() const { return tiles.isEmpty() && !entities && !settings; }
};

/// What turns one state of a level into another, and no more.
class LevelPatch {
public:
    LevelPatch() = default;

    /// Rows and lists that the two states share are skipped unread.
    LevelPatch(const Level& from, const Level& to);

    void applyTo(Level& level) const;

    /// The way back, given the two states that this patch is between. It is found without comparing their tiles.
    LevelPatch inverse(const Level& from, const Level& to) const;

    const Change& change() const { return m_change; }

    /// About the most memory that it can keep in use.
    qint64 bytes() const;

private:
    struct Run {
        int layer = 0;
        Cell start;
        TileLayer::Row tiles;
    };

    void diffLayers(const Level& from, const Level& to);
    void diffAllButLayers(const Level& from, const Level& to);
    void diffEntities(const Entities& from, const Entities& to);

    Change m_change;
    std::vector<Run> m_runs;
    QList<TileLayer> m_resizedLayers;
    std::vector<EntityId> m_removed; ///< Changed entities are removed and put back.
    std::vector<Entity> m_put;
    std::optional<Properties> m_about;
    std::optional<Properties> m_rules;
    std::optional<std::shared_ptr<const InputLog>> m_solution;
};

} // namespace cellblock
