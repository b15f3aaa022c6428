#include "model/Entity.h"

#include "model/CommonProperties.h"

#include <algorithm>

namespace cellblock {

const EntityType unknownEntityType{
    .key = "", .label = Phrase::tr("Unknown object"), .art = unknownArt, .properties = {&common::name}};

const PropertySpec* EntityType::route() const {
    const auto found = std::ranges::find_if(properties, &PropertySpec::is<Route>);
    return found == properties.end() ? nullptr : *found;
}

const PropertySpec* EntityType::withRole(Role role) const {
    const auto found = std::ranges::find(properties, role, &PropertySpec::role);
    return found == properties.end() ? nullptr : *found;
}

Route Entity::route() const {
    const PropertySpec* spec = type->route();
    return spec == nullptr ? Route() : std::get<Route>(properties.value(*spec));
}

void Entity::setRoute(Route route) {
    if (route.isEmpty()) {
        properties.reset(*type->route());
    } else {
        properties.setValue(*type->route(), std::move(route));
    }
}

bool Entity::leadsTo(const Entity& other) const {
    if (const PropertySpec* links = type->withRole(Role::Links)) {
        return std::get<QStringList>(properties.value(*links)).contains(other.properties.get(common::name));
    }
    return type->works != nullptr && type->works(*this, other);
}

QString Entity::displayName() const {
    const QString name = properties.get(common::name);
    return name.isEmpty() ? Text::tr("%1 at %2").arg(type->label.text(), Text::place(cell)) : name;
}

Sprite Entity::sprite(const Level& level) const {
    Sprite look{type->art, cell.centre()};
    if (type->dress != nullptr) {
        type->dress(look, *this, level);
    }
    return look;
}

const Entity* Entities::find(EntityId id) const {
    const auto found = std::ranges::lower_bound(m_list, id, {}, &Entity::id);
    return found != m_list.end() && found->id == id ? &*found : nullptr;
}

const Entity* Entities::first(const EntityType& type) const {
    const auto found = std::ranges::find(m_list, &type, &Entity::type);
    return found == m_list.end() ? nullptr : &*found;
}

const Entity* Entities::topAt(Cell cell) const {
    const auto found = std::ranges::find(m_list.rbegin(), m_list.rend(), cell, &Entity::cell);
    return found == m_list.rend() ? nullptr : &*found;
}

EntityId Entities::add(Entity entity) {
    entity.id = EntityId{m_nextId++};
    m_list.append(std::move(entity));
    return m_list.last().id;
}

void Entities::put(Entity entity) {
    const auto place = std::ranges::lower_bound(m_list, entity.id, {}, &Entity::id);
    if (place != m_list.end() && place->id == entity.id) {
        *place = std::move(entity);
    } else {
        m_list.insert(place, std::move(entity));
    }
}

void Entities::remove(EntityId id) {
    m_list.removeIf([&](const Entity& entity) { return entity.id == id; });
}

void Entities::replace(const std::vector<EntityId>& removed, const std::vector<Entity>& entities) {
    m_list.removeIf([&](const Entity& entity) { return std::ranges::binary_search(removed, entity.id); });
    const qsizetype kept = m_list.size();
    std::ranges::copy(entities, std::back_inserter(m_list));
    std::ranges::inplace_merge(m_list, m_list.begin() + kept, {}, &Entity::id);
}

} // namespace cellblock
