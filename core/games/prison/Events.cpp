#include "games/prison/Events.h"

#include "games/prison/display/Colours.h"

namespace cellblock::prison::event {

const EventKind fenceCut{"fence-cut", Effect::Burst, Phrase::tr("You cut through the fence.")};
const EventKind needsTool{"needs-tool", Effect::None, Phrase::tr("You need a tool to cut this fence.")};
const EventKind exitOpened{"exit-opened", Effect::Ring, Phrase::tr("You have everything. Get to the exit!")};
const EventKind switchedOn{"switch-on", Effect::Ring, Phrase::tr("The switch clicks.")};
const EventKind switchedOff{"switch-off", Effect::Ring, Phrase::tr("The switch has run out.")};
const EventKind stoneTaken{"stone-taken", Effect::Sparkle,
                           Phrase::tr("You picked up a stone. Space or a click throws it.")};
const EventKind stoneThrown{"stone-thrown"};
const EventKind stoneLanded{"stone-landed", Effect::Burst};
const EventKind footstep{"footstep"};
const EventKind hid{"hid"};
const EventKind noticed{"noticed", Effect::None, {}, {"prison/alert", 0}};
const EventKind spotted{"spotted", Effect::Ring, Phrase::tr("You have been spotted!"), {"prison/alert", 1}};
const EventKind filmed{"filmed", Effect::Ring, Phrase::tr("A camera has raised the alarm!"), {"prison/alert", 1}};
const EventKind lockdown{
    "lockdown", Effect::Burst, Phrase::tr("The alarm went off, and the prison is locked down."), {"prison/ghost"}};
const EventKind caught{"caught", Effect::Burst, Phrase::tr("A guard caught you."), {"prison/ghost"}};
const EventKind escaped{"escaped", Effect::Confetti, Phrase::tr("You are out!")};

GameEvent pickedUp(const Item& item) {
    const auto kind = [](Phrase notice) { return EventKind{"pickup", Effect::Sparkle, notice}; };
    static const std::array<EventKind, keyColourCount> keys{
        kind(Phrase::tr("You found a key.")), kind(Phrase::tr("You found the red key.")),
        kind(Phrase::tr("You found the green key.")), kind(Phrase::tr("You found the blue key.")),
        kind(Phrase::tr("You found the yellow key."))};
    static const EventKind tool = kind(Phrase::tr("You found a tool. It cuts fences."));
    static const EventKind document = kind(Phrase::tr("You found a document."));
    if (item.kind != ItemKind::Key) {
        return {item.kind == ItemKind::Tool ? &tool : &document, item.cell.centre()};
    }
    const auto colour = static_cast<int>(item.colour);
    return {&keys[colour], item.cell.centre(), colours::ofKeys[colour]};
}

GameEvent locked(const Door& door) {
    const auto kind = [](Phrase notice) { return EventKind{"locked", Effect::Ring, notice}; };
    static const std::array<EventKind, keyColourCount> kinds{
        kind(Phrase::tr("Shut. A switch opens this door.")), kind(Phrase::tr("Locked. You need the red key.")),
        kind(Phrase::tr("Locked. You need the green key.")), kind(Phrase::tr("Locked. You need the blue key.")),
        kind(Phrase::tr("Locked. You need the yellow key."))};
    const auto colour = static_cast<int>(door.colour);
    return {&kinds[colour], door.cell.centre(), colours::ofKeys[colour]};
}

GameEvent exitShut(Cell exit, std::bitset<itemKindCount> missing) {
    const auto kind = [](Phrase notice) { return EventKind{"exit-shut", Effect::Ring, notice}; };
    static const std::array<EventKind, (1 << itemKindCount) - 1> kinds{
        kind(Phrase::tr("The exit is shut. You still need a key.")),
        kind(Phrase::tr("The exit is shut. You still need a tool.")),
        kind(Phrase::tr("The exit is shut. You still need a key and a tool.")),
        kind(Phrase::tr("The exit is shut. You still need a document.")),
        kind(Phrase::tr("The exit is shut. You still need a key and a document.")),
        kind(Phrase::tr("The exit is shut. You still need a tool and a document.")),
        kind(Phrase::tr("The exit is shut. You still need a key, a tool and a document."))};
    return {&kinds[missing.to_ulong() - 1], exit.centre(), colours::steel};
}

} // namespace cellblock::prison::event
