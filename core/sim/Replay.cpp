#include "sim/Replay.h"

#include "games/Game.h"
#include "model/CommonProperties.h"

#include <algorithm>

namespace cellblock {

std::optional<Ticks> Replay::divergence(const Replay& rerun) const {
    const auto first = std::ranges::mismatch(checkpoints, rerun.checkpoints).in1;
    return first == checkpoints.end() ? std::nullopt : std::optional(first->tick);
}

StartOptions defaultStart(const Level& level) {
    return {.seed = level.about.get(common::seed)};
}

Rerun rerun(const Level& level, const Playthrough& play, const std::stop_token& stop) {
    Rerun run{level.game->start(level, play.start), {level.game, level.fingerprint(), play}};
    Simulation& simulation = *run.end;
    GameEvents events;
    for (const InputLog::Run& held : play.inputs.runs()) {
        while (simulation.ticks() < held.end && simulation.outcome() == Outcome::Unfinished && !stop.stop_requested()) {
            if (simulation.ticks() > 0 && simulation.ticks() % Replay::checkpointInterval == 0) {
                run.replay.checkpoints.push_back({simulation.ticks(), simulation.hash()});
            }
            events.clear();
            simulation.step(held.input, events);
        }
    }
    run.replay.play.inputs.truncate(simulation.ticks());
    run.replay.checkpoints.push_back({simulation.ticks(), simulation.hash()});
    return run;
}

std::optional<Replay> faithfulReplay(const Level& level, const Playthrough& play, const Simulation& end,
                                     const std::stop_token& stop) {
    Rerun run = rerun(level, play, stop);
    return run.end->hash() == end.hash() ? std::optional(std::move(run.replay)) : std::nullopt;
}

} // namespace cellblock
