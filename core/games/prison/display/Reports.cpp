#include "games/prison/display/Reports.h"

#include "games/prison/Tiles.h"

namespace cellblock::prison {
namespace {

QString tiles(Fixed distance) {
    return QString::number(toCells(distance), 'f', 1);
}

QString word(const Reason& reason, const Level& level) {
    const QString place = Text::place(reason.place);
    switch (reason.cause) {
    case Cause::Glimpsed:
        return Text::tr("saw something at %1").arg(place);
    case Cause::Recognised:
        return Text::tr("saw the player at %1").arg(place);
    case Cause::HeardRunning:
        return Text::tr("heard running at %1").arg(place);
    case Cause::HeardStone:
        return Text::tr("heard a stone at %1").arg(place);
    case Cause::Called:
        return Text::tr("called to %1 by %2").arg(place, level.entities.find(reason.caller)->displayName());
    case Cause::Curious:
        return Text::tr("went to look at %1").arg(place);
    case Cause::CalmedDown:
        return Text::tr("saw nothing more at %1").arg(place);
    case Cause::FoundNothing:
        return Text::tr("found nobody at %1").arg(place);
    case Cause::LostTrack:
        return Text::tr("lost the player at %1").arg(place);
    case Cause::GaveUp:
        return Text::tr("gave up the search around %1").arg(place);
    case Cause::BackOnPatrol:
        return Text::tr("took up its patrol at %1").arg(place);
    case Cause::SwitchedOff:
        return Text::tr("a switch turned it off");
    case Cause::SwitchedOn:
        break;
    }
    return Text::tr("its switch ran out");
}

std::vector<AgentLogEntry> word(const Journal& journal, const Level& level) {
    std::vector<AgentLogEntry> log;
    for (const Journal::Entry& entry : journal.entries()) {
        log.push_back({entry.tick, entry.transition, word(entry.reason, level)});
    }
    return log;
}

QString whatItWatches(const Eyes& eyes, const Pose& pose, const BitGrid& seeThrough) {
    const Cone cone = eyes.cone(pose);
    int watched = 0;
    forEachCell(eyes.around(pose), [&](Cell cell) { watched += int{seesCell(cone, seeThrough, cell)}; });
    return Text::tr("Watches %1 of the level's cells from %2, facing %3°")
        .arg(watched)
        .arg(Text::place(pose.position.cell()))
        .arg(qRound(toDegrees(pose.heading)) % 360);
}

QString whyUnseen(const Glance& glance, Fixed distance, Fixed range, const Level& level) {
    if (glance.ray && glance.ray->blocker) {
        const Cell blocker = *glance.ray->blocker;
        return (holds(level.tiles(), blocker, tilesThatStopSight) ? Text::tr("wall at %1")
                                                                  : Text::tr("solid door at %1"))
            .arg(Text::place(blocker));
    }
    return distance > range ? Text::tr("out of range, %1 tiles away when it sees %2").arg(tiles(distance), tiles(range))
                            : Text::tr("outside the cone");
}

QString sightOf(const Eyes& eyes, const Pose& pose, const Lookout& lookout, const PrisonSimulation& prison) {
    const Player* player = prison.player();
    if (player == nullptr) {
        return whatItWatches(eyes, pose, prison.roster().seeThrough);
    }
    const Vec position = player->pose().position;
    const QString place = Text::place(position.cell());
    const Fixed distance = length(position - pose.position);
    const Glance glance = eyes.look(prison.roster().seeThrough, pose, position);
    if (glance.noticed && !lookout.isFooledBy(*player)) {
        return (player->isHiding() ? Text::tr("Watched the player hide at %1, %2 tiles away")
                                   : Text::tr("Sees the player at %1, %2 tiles away"))
            .arg(place, tiles(distance));
    }
    return Text::tr("Does not see the player: %1")
        .arg(glance.noticed ? Text::tr("hidden at %1").arg(place)
                            : whyUnseen(glance, distance, eyes.range, prison.layout().level));
}

QString hearingOf(const Guard& guard, const PrisonSimulation& prison) {
    if (guard.duty().hearing == 0) {
        return {};
    }
    const QString reach = tiles(guard.duty().hearing);
    const std::optional<Guard::Lead>& heard = guard.lastHeard();
    if (!heard) {
        return Text::tr("Hears up to %1 tiles; nothing so far").arg(reach);
    }
    return Text::tr("Hears up to %1 tiles; %2, %3 s ago")
        .arg(reach, word(heard->reason, prison.layout().level),
             QString::number(toSeconds(prison.ticks() - heard->tick), 'f', 1));
}

} // namespace

AgentReport reportOn(const Guard& guard, const PrisonSimulation& prison) {
    return {.graph = &guardGraph(),
            .status = guard.status(),
            .sight = sightOf(guard.duty().eyes, guard.pose(), guard.lookout(), prison),
            .hearing = hearingOf(guard, prison),
            .log = word(guard.journal(), prison.layout().level)};
}

AgentReport reportOn(const Camera& camera, const PrisonSimulation& prison) {
    return {.graph = &cameraGraph(),
            .status = camera.status(),
            .sight = camera.state() == Camera::State::Off
                         ? Text::tr("Sees nothing: switched off")
                         : sightOf(camera.mount().eyes, camera.pose(), camera.lookout(), prison),
            .log = word(camera.journal(), prison.layout().level)};
}

} // namespace cellblock::prison
