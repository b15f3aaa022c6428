#include "games/Medals.h"

#include "model/CommonProperties.h"

#include <algorithm>

namespace cellblock {

const Medal timeMedal{
    .key = "time",
    .label = Phrase::tr("Swift"),
    .goal = Phrase::tr("Win within %1"),
    .art = {"medals/time"},
    .isOffered = [](const Level& level) { return parOf(level) > 0; },
    .isEarned = [](const Level& level, const Simulation& won) { return isWithinPar(won.ticks(), parOf(level)); }};

Ticks parOf(const Level& level) {
    return toTicks(level.about.get(common::par));
}

std::vector<const Medal*> medalsOnOffer(const Level& level) {
    std::vector<const Medal*> medals{&timeMedal};
    for (const Medal& medal : level.game->medals) {
        medals.push_back(&medal);
    }
    std::erase_if(medals, [&](const Medal* medal) { return medal->isOffered != nullptr && !medal->isOffered(level); });
    return medals;
}

bool countsNo(const Simulation& simulation, std::string_view statistic) {
    return std::ranges::any_of(simulation.statistics(),
                               [&](const Statistic& each) { return each.key == statistic && each.value == 0; });
}

} // namespace cellblock
