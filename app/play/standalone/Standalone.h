#pragma once

#include "play/campaign/CampaignScreen.h"

#include <memory>

namespace cellblock {

/// The window of `cellblock-player`, with the game that it plays.
class Standalone {
public:
    /// Opens the game at the end of the file `program`, and names the application after it, so that it has saves and
    /// settings of its own. If there is none, opens the pack, level or saved game `argument`.
    Result<> open(const QString& program, const QString& argument);

    /// Only after `open` has succeeded.
    CampaignScreen& screen() const { return *m_screen; }

private:
    std::unique_ptr<CampaignScreen> m_screen;
};

} // namespace cellblock
