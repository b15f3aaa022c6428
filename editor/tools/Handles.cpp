#include "tools/Handles.h"

#include "document/EntityEdits.h"

#include <cmath>

namespace cellblock {
namespace {

struct Handle {
    const PropertySpec* spec;
    QPointF place;
};

double valueOf(const Entity& entity, Role role, double fallback) {
    const PropertySpec* spec = entity.type->withRole(role);
    return spec != nullptr ? std::get<double>(entity.properties.value(*spec)) : fallback;
}

const Entity* soleEntity(const Document& document) {
    const std::optional<EntityId> id = document.selection().single();
    return id && !document.objectsState().hidden ? document.level().entities.find(*id) : nullptr;
}

std::vector<Handle> handlesOf(const Entity& entity) {
    const double facing = valueOf(entity, Role::Facing, 0);
    const double radius = valueOf(entity, Role::Radius, 2.5);
    // Half a turn to one side would be the same place as to the other.
    const double halfSpread = std::min(valueOf(entity, Role::Spread, 0) / 2, 170.0);
    std::vector<Handle> handles;
    const auto add = [&](Role role, double degrees, double distance) {
        if (const PropertySpec* spec = entity.type->withRole(role); spec != nullptr && spec->is<double>()) {
            handles.push_back({spec, entity.cell.centre() + QLineF::fromPolar(distance, -degrees).p2()});
        }
    };
    add(Role::Facing, facing, std::max(radius / 2, 0.9));
    add(Role::Radius, facing, std::max(radius, 1.6));
    add(Role::Spread, facing - std::max(halfSpread, 12.0), std::max(radius * 0.8, 1.3));
    add(Role::Spread, facing + std::max(halfSpread, 12.0), std::max(radius * 0.8, 1.3));
    return handles;
}

QString signOf(Role role) {
    if (role == Role::Facing) {
        return QStringLiteral("↻");
    }
    return role == Role::Radius ? QStringLiteral("±") : QStringLiteral("∠");
}

/// Round figures, or finer ones with Shift.
double valueAt(const Entity& entity, const PropertySpec& spec, const Pointer& pointer) {
    const QLineF ray(entity.cell.centre(), pointer.place);
    const double degrees = 360 - ray.angle();
    const double fineness = pointer.modifiers.testFlag(Qt::ShiftModifier) ? 5 : 1;
    const auto snapped = [&](double value, double step) {
        return std::round(value * fineness / step) * step / fineness;
    };
    if (spec.role == Role::Facing) {
        return std::fmod(snapped(degrees, 5), 360);
    }
    const double value =
        spec.role == Role::Radius
            ? snapped(ray.length(), 0.25)
            : snapped(2 * std::abs(std::remainder(degrees - valueOf(entity, Role::Facing, 0), 360)), 5);
    return std::clamp(value, spec.bounds.min, spec.bounds.max);
}

} // namespace

Drag pressHandle(const ToolContext& context, const Pointer& pointer) {
    constexpr double reachPixels = 9;
    const Entity* entity = soleEntity(context.document);
    if (entity == nullptr || pointer.cell == entity->cell) {
        return {};
    }
    for (const Handle& handle : handlesOf(*entity)) {
        if (QLineF(handle.place, pointer.place).length() * pointer.zoom > reachPixels) {
            continue;
        }
        context.document.setGestureText(Text::tr("Change %1").arg(handle.spec->label.text()));
        const auto follow = [context, id = entity->id, &spec = *handle.spec,
                             start = pointer.place](const Pointer& now) {
            // A click alone changes nothing.
            if (now.place != start) {
                context.document.redoGesture([&](Level& level) {
                    changeEntity(level, id,
                                 [&](Entity& owner) { owner.properties.setValue(spec, valueAt(owner, spec, now)); });
                });
            }
        };
        return {.follow = follow, .withinCells = true};
    }
    return {};
}

void drawHandles(const Document& document, Frame& frame) {
    if (const Entity* entity = soleEntity(document)) {
        for (const Handle& handle : handlesOf(*entity)) {
            frame.over.emplace_back(shape::Label{handle.place, signOf(handle.spec->role), 0xff14161c, 0xffffffff});
        }
    }
}

} // namespace cellblock
