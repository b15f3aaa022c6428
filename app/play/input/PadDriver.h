#pragma once

#include "play/SdlSubsystem.h"
#include "play/input/KeyBindings.h"

#include <bitset>
#include <memory>
#include <vector>

namespace cellblock {

/// What is held, by GameAction.
using PadButtons = std::bitset<gameActionCount>;

/// SDL's game controllers. Where SDL cannot start, there are none.
class PadDriver {
public:
    PadDriver();
    ~PadDriver();
    Q_DISABLE_COPY_MOVE(PadDriver)

    struct News {
        /// What was held after each change, so that a tap between two reads is not lost.
        std::vector<PadButtons> states;
        bool plugged = false;
        bool unplugged = false;
    };

    /// What has happened since the last call.
    News read();

    int padCount() const { return static_cast<int>(m_pads.size()); }

private:
    class Pad;

    PadButtons held() const;

    SdlSubsystem m_controllers;
    std::vector<std::unique_ptr<Pad>> m_pads;
};

} // namespace cellblock
