#include "games/prison/proof/Plan.h"

#include "games/prison/proof/Sprint.h"

namespace cellblock::prison {

namespace {

constexpr double longestDelaySeconds = 30;

bool isUnseenWhenLate(Setting& setting, const Plan& plan, Beat delay) {
    Beat beat = 0;
    for (const Plan::Errand& errand : plan.errands) {
        for (; beat < errand.end; ++beat) {
            if (setting.budget.isSpent() ||
                !errand.stages.at(beat).allows(setting, plan.cells[beat], plan.cells[beat + 1], beat + delay, 0)) {
                return false;
            }
        }
    }
    return true;
}

} // namespace

InputLog Plan::inputs(const Setting& setting) const {
    Player player(setting.layout, cells.front());
    InputLog log;
    GameEvents events;
    const Ticks beatTicks = setting.watch.beatTicks();
    for (Ticks tick = 0; tick < std::max(beats(), 1) * beatTicks && !player.hasEscaped(); ++tick) {
        const Input input = steerTowards(player, cells[std::min(tick / beatTicks + 1, beats())], false);
        events.clear();
        player.step(input, events);
        log.append(input);
    }
    return log;
}

std::optional<Ticks> Plan::slack(Setting& setting) const {
    for (Beat delay = 1; delay <= setting.watch.beatsIn(longestDelaySeconds); ++delay) {
        if (!isUnseenWhenLate(setting, *this, delay)) {
            return (delay - 1) * setting.watch.beatTicks();
        }
    }
    return std::nullopt;
}

} // namespace cellblock::prison
