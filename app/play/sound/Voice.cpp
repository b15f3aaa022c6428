#include "play/sound/Voice.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace cellblock {
namespace {

using std::numbers::pi;

constexpr int tableBits = 12;
constexpr double inaudible = 0.001;

/// Partials above this would only be shrill.
constexpr double highestHertz = 10'000;

/// The noise filter is stable up to about here.
constexpr double highestNoiseHertz = 7'000;

const float* sineTable() {
    static const auto table = [] {
        std::array<float, 1 << tableBits> values{};
        for (std::size_t index = 0; index < values.size(); ++index) {
            values[index] = std::sin(2 * pi * index / values.size());
        }
        return values;
    }();
    return table.data();
}

} // namespace

Voice::Voice(const Part& part, const Note& note, double stepSeconds, double delaySeconds, double semitones)
    : m_part(&part),
      m_pitch(note.pitch + semitones),
      m_slideSemitones(note.endPitch - note.pitch),
      m_heldSeconds(note.length * stepSeconds),
      m_ageSeconds(-delaySeconds),
      m_oscillators(part.instrument.partials.size()),
      m_random(note.start, static_cast<std::uint32_t>(m_pitch * 100)) {}

double Voice::envelope(double ratio) const {
    const Instrument& instrument = m_part->instrument;
    double fall = std::max(0.0, m_ageSeconds - m_heldSeconds) / instrument.releaseSeconds;
    if (instrument.decaySeconds > 0) {
        fall += m_ageSeconds / instrument.decaySeconds * (1 + instrument.damping * (ratio - 1));
    }
    return std::min(1.0, m_ageSeconds / instrument.attackSeconds) * std::exp(-fall);
}

double Voice::hertz() const {
    constexpr double vibratoHertz = 5;
    constexpr double vibratoOnsetSeconds = 0.4;
    const double vibrato = m_part->instrument.vibratoSemitones * std::min(1.0, m_ageSeconds / vibratoOnsetSeconds) *
                           std::sin(2 * pi * vibratoHertz * m_ageSeconds);
    const double pitch = m_pitch + m_slideSemitones * std::min(1.0, m_ageSeconds / m_heldSeconds) + vibrato;
    return 440 * std::exp2((pitch - 69) / 12);
}

void Voice::addTo(SoundBlock& block, double gain) {
    m_ageSeconds += blockSeconds;
    if (m_ageSeconds <= 0) {
        return;
    }
    m_over = m_ageSeconds > m_part->instrument.attackSeconds && envelope(1) < inaudible;
    const double level = m_over ? 0 : gain * m_part->level;
    Mono mono{};
    addPartials(mono, level);
    addNoise(mono, level);

    const float left = std::sqrt(1 - m_part->pan);
    const float right = std::sqrt(1 + m_part->pan);
    float* out = block.data();
    for (const float sample : mono) {
        *out++ += sample * left;
        *out++ += sample * right;
    }
}

void Voice::addPartials(Mono& mono, double gain) {
    const float* sine = sineTable();
    const double fundamental = hertz();
    for (std::size_t index = 0; index < m_oscillators.size(); ++index) {
        const Instrument::Partial& partial = m_part->instrument.partials[index];
        const double frequency = std::min(fundamental * partial.ratio, highestHertz);
        const float goal = frequency < highestHertz ? gain * partial.level * envelope(partial.ratio) : 0;
        auto [phase, level] = m_oscillators[index];
        if (level == 0 && goal == 0) {
            continue;
        }
        const auto turn = static_cast<std::uint32_t>(std::ldexp(frequency / framesPerSecond, 32));
        const float slope = (goal - level) / blockFrames;
        for (float& sample : mono) {
            level += slope;
            phase += turn;
            sample += level * sine[phase >> (32 - tableBits)];
        }
        // Arithmetic on what is left of a dead partial, a denormal number, would be slow.
        m_oscillators[index] = {phase, goal < 1e-6F ? 0 : goal};
    }
}

/// White noise through a state-variable band-pass filter.
void Voice::addNoise(Mono& mono, double gain) {
    if (m_part->instrument.noise == 0) {
        return;
    }
    const float tuning = 2 * std::sin(pi * std::min(hertz(), highestNoiseHertz) / framesPerSecond);
    // A lower band is narrower, and would be quieter.
    const float goal = gain * m_part->instrument.noise * envelope(1) / std::sqrt(tuning);
    const float slope = (goal - m_noiseLevel) / blockFrames;
    for (float& sample : mono) {
        const float white = m_random.next() * 0x1p-31F - 1;
        m_lowPass += tuning * m_bandPass;
        m_bandPass += tuning * (white - m_lowPass - m_bandPass);
        m_noiseLevel += slope;
        sample += m_noiseLevel * m_bandPass;
    }
}

} // namespace cellblock
