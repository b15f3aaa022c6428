#include "games/prison/Prison.h"

namespace cellblock::prison {

const Game& game() {
    static const Game description{
        .key = "prison",
        .name = Phrase::tr("Prison"),
        .layers = {{"tiles",
                    Phrase::tr("Tiles"),
                    {{emptyTile, "floor", Phrase::tr("Floor"), {}, {"prison/floor"}, TileStyle::Varied}}}},
    };
    return description;
}

} // namespace cellblock::prison
