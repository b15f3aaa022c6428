#include "play/sound/Band.h"

#include <algorithm>

namespace cellblock {
namespace {

/// A part fades in over this much tension before its range, and out over as much after it.
constexpr double fadeTension = 0.2;

double presence(const Part& part, double tension) {
    return std::clamp(1 - std::max(part.from - tension, tension - part.until) / fadeTension, 0.0, 1.0);
}

} // namespace

void Band::addTo(SoundBlock& block, double gain, double tension) {
    if (m_secondsToStep <= 0) {
        startNotes();
        m_step = (m_step + 1) % m_tune->steps;
        m_secondsToStep += m_tune->stepSeconds;
    }
    m_secondsToStep -= blockSeconds;
    for (Voice& voice : m_voices) {
        voice.addTo(block, gain * presence(voice.part(), tension));
    }
    std::erase_if(m_voices, [](const Voice& voice) { return voice.isOver(); });
}

void Band::startNotes() {
    for (const Part& part : m_tune->parts) {
        const int step = m_step % part.passage.steps;
        for (const Note& note : std::ranges::equal_range(part.passage.notes, step, {}, &Note::start)) {
            m_voices.emplace_back(part, note, m_tune->stepSeconds);
        }
    }
}

} // namespace cellblock
