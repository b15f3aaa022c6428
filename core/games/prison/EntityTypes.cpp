#include "games/prison/EntityTypes.h"

#include "games/prison/Tiles.h"

#include <algorithm>
#include <utility>

namespace cellblock::prison {
namespace {

void dressKey(Sprite& sprite, const Entity& key, const Level& /*level*/) {
    sprite.art.frame = static_cast<int>(key.properties.get(property::colour));
}

void dressDoor(Sprite& sprite, const Entity& door, const Level& level) {
    sprite.art = {door.properties.get(property::solid) ? "prison/door" : "prison/gate",
                  static_cast<int>(door.properties.get(property::colour))};
    sprite.degrees = spanDegrees(level.tiles(), door.cell);
}

void dressExit(Sprite& sprite, const Entity& /*exit*/, const Level& level) {
    // Remembered, or a level full of exits would be searched once for each.
    thread_local Entities searched;
    thread_local bool isOpen = true;
    if (std::exchange(searched, level.entities) != level.entities) {
        isOpen = std::ranges::none_of(level.entities, [](const Entity& entity) {
            return std::ranges::count(entity.type->properties, &property::required) > 0 &&
                   entity.properties.get(property::required);
        });
    }
    sprite.art.frame = int{isOpen};
}

void dressWatcher(Sprite& sprite, const Entity& watcher, const Level& /*level*/) {
    sprite.degrees = watcher.properties.get(property::face);
}

bool opensDoor(const Entity& key, const Entity& other) {
    const KeyColour colour = key.properties.get(property::colour);
    return colour != KeyColour::None && other.is(doorType) && other.properties.get(property::colour) == colour;
}

} // namespace

const EntityType playerType{.key = "player",
                            .label = Phrase::tr("Player"),
                            .help = Phrase::tr("Where the prisoner starts."),
                            .art = {"prison/player"},
                            .properties = {&common::name},
                            .single = true};

const EntityType exitType{.key = "exit",
                          .label = Phrase::tr("Exit"),
                          .help = Phrase::tr("The way out. It opens once the player holds every required item."),
                          .art = {"prison/exit"},
                          .properties = {&common::name},
                          .dress = dressExit};

const EntityType keyType{.key = "key",
                         .label = Phrase::tr("Key"),
                         .help = Phrase::tr("Opens every door of its colour, and is kept."),
                         .art = {"prison/key"},
                         .properties = {&property::colour, &property::required, &common::name},
                         .dress = dressKey,
                         .works = opensDoor};

const EntityType doorType{
    .key = "door",
    .label = Phrase::tr("Door"),
    .help = Phrase::tr("Guards pass any door. The player needs the key of its colour, or its switch."),
    .art = {"prison/gate"},
    .properties = {&property::colour, &property::solid, &common::name},
    .dress = dressDoor};

const EntityType toolType{.key = "tool",
                          .label = Phrase::tr("Tool"),
                          .help = Phrase::tr("Cuts any fence that the player walks into."),
                          .art = {"prison/tool"},
                          .properties = {&property::required, &common::name}};

const EntityType documentType{.key = "document",
                              .label = Phrase::tr("Document"),
                              .help = Phrase::tr("Papers to take before leaving."),
                              .art = {"prison/document"},
                              .properties = {&property::required, &common::name}};

const EntityType guardType{.key = "guard",
                           .label = Phrase::tr("Guard"),
                           .help = Phrase::tr("Stands or patrols, and chases the player on sight."),
                           .art = {"prison/guard"},
                           .properties = {&property::face, &property::speed, &property::chaseSpeed, &property::range,
                                          &property::fov, &common::patrolMode, &property::startDelay, &property::jitter,
                                          &property::alertRise, &property::alertFall, &property::turnRate,
                                          &property::hearing, &property::callRadius, &property::searchTime,
                                          &property::patrol, &common::name},
                           .dress = dressWatcher};

const EntityType cameraType{.key = "camera",
                            .label = Phrase::tr("Camera"),
                            .help = Phrase::tr("Sweeps from side to side. Its alarm sends the guards within call."),
                            .art = {"prison/camera"},
                            .properties = {&property::face, &property::sweep, &property::period, &property::range,
                                           &property::fov, &property::alertRise, &property::alertFall,
                                           &property::callRadius, &common::name},
                            .dress = dressWatcher};

const EntityType switchType{.key = "switch",
                            .label = Phrase::tr("Switch"),
                            .help = Phrase::tr("Opens doors and turns cameras off when the player steps on it."),
                            .art = {"prison/switch"},
                            .properties = {&property::targets, &property::duration, &common::name}};

const EntityType stoneType{.key = "stone",
                           .label = Phrase::tr("Stone"),
                           .help = Phrase::tr("Picked up and thrown, to draw guards away with its noise."),
                           .art = {"prison/stone"},
                           .properties = {&common::name}};

bool isItem(const Entity& entity) {
    return entity.is(keyType) || entity.is(toolType) || entity.is(documentType);
}

QString colourName(KeyColour colour) {
    return property::colour.options[static_cast<int>(colour)].label.text().toLower();
}

} // namespace cellblock::prison
