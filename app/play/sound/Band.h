#pragma once

#include "play/sound/Voice.h"

namespace cellblock {

/// Plays a tune round and round. A part shorter than the tune repeats within it.
class Band {
public:
    /// The tune must outlive the band.
    explicit Band(const Tune& tune) : m_tune(&tune) {}

    const Tune& tune() const { return *m_tune; }

    /// Adds the next block. The tension, from 0 to 1, decides which parts are heard.
    void addTo(SoundBlock& block, double gain, double tension);

private:
    void startNotes();

    const Tune* m_tune;
    int m_step = 0;
    double m_secondsToStep = 0;
    std::vector<Voice> m_voices;
};

} // namespace cellblock
