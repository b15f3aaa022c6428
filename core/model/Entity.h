#pragma once

#include "base/Art.h"
#include "model/Properties.h"

namespace cellblock {

struct Entity;
struct Level;

/// Identifies an entity for as long as its level is open. Not stored in files.
enum class EntityId : int {};

struct EntityType {
    const char* key;
    Phrase label;
    Phrase help;
    Art art;
    PropertyList properties;

    /// Placing a second one moves the first.
    bool single = false;

    /// Adjusts the sprite, which starts as `art` in the entity's cell, to the entity's properties and surroundings.
    void (*dress)(Sprite&, const Entity&, const Level&) = nullptr;

    /// Whether the first, of this type, works the second, as a key does its doors. Links by name need none.
    bool (*works)(const Entity&, const Entity&) = nullptr;

    /// The property that holds the entity's patrol, or null.
    const PropertySpec* route() const;
    const PropertySpec* withRole(Role role) const;
};

/// Stands for every type that the game does not know. The name from the file is among the foreign keys.
extern const EntityType unknownEntityType;

struct Entity {
    const EntityType* type = &unknownEntityType;
    Cell cell;
    Properties properties;
    EntityId id{};

    bool is(const EntityType& other) const { return type == &other; }

    /// Empty for a type that has none.
    Route route() const;
    void setRoute(Route route);

    /// Whether it works the other, by its type or by naming it.
    bool leadsTo(const Entity& other) const;

    /// Its name, or else its type and place.
    QString displayName() const;

    /// How it looks before the game starts.
    Sprite sprite(const Level& level) const;

    friend bool operator==(const Entity&, const Entity&) = default;
};

/// A level's entities in file order, which is also the order of their ids. Copies are free.
class Entities {
public:
    auto begin() const { return m_list.begin(); }
    auto end() const { return m_list.end(); }
    int size() const { return static_cast<int>(m_list.size()); }
    const Entity& operator[](int index) const { return m_list[index]; }

    const Entity* find(EntityId id) const;
    const Entity* first(const EntityType& type) const;

    /// The one drawn last in that cell.
    const Entity* topAt(Cell cell) const;

    /// Appends it with an id that this list has never used.
    EntityId add(Entity entity);

    /// Replaces the entity that has its id, or puts it back where that id belongs.
    void put(Entity entity);
    void remove(EntityId id);

    /// Removes the entities with `removed` ids, then puts `entities`, in one pass. Both are in the order of their ids.
    void replace(const std::vector<EntityId>& removed, const std::vector<Entity>& entities);

    template <class Predicate>
    void removeIf(Predicate predicate) {
        m_list.removeIf(predicate);
    }

    friend bool operator==(const Entities& a, const Entities& b) { return a.m_list == b.m_list; }

private:
    QList<Entity> m_list;
    int m_nextId = 1;
};

} // namespace cellblock
