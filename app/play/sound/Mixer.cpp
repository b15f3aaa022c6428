#include "play/sound/Mixer.h"

#include "play/sound/ScoreReader.h"

#include <algorithm>
#include <cmath>

namespace cellblock {
namespace {

constexpr std::size_t mostEffectVoices = 96;
constexpr double musicFadeSeconds = 0.15;
constexpr double tensionRiseSeconds = 0.4;

/// Guards lose their alert within a second, but search for much longer.
constexpr double tensionFallSeconds = 12;

/// The ear hears ratios, so the lower half of a slider needs finer steps.
double gainOf(int percent) {
    return std::pow(std::clamp(percent, 0, 100) / 100.0, 1.5);
}

double approach(double value, double goal, double riseSeconds, double fallSeconds) {
    return std::clamp(goal, value - blockSeconds / fallSeconds, value + blockSeconds / riseSeconds);
}

/// Leaves ordinary sound as it is, and bends the peaks of a pile-up so that they never reach full scale.
std::int16_t limited(float sample) {
    constexpr float knee = 0.6F;
    constexpr float room = 0.35F;
    if (const float excess = std::abs(sample) - knee; excess > 0) {
        sample = std::copysign(knee + room * std::tanh(excess / room), sample);
    }
    return static_cast<std::int16_t>(sample * 32767);
}

} // namespace

void Mixer::setVolumes(int effectsPercent, int musicPercent) {
    m_effectsVolume = gainOf(effectsPercent);
    m_musicVolume = gainOf(musicPercent);
}

const Tune* Mixer::find(const QString& game, const QString& key) {
    const auto [entry, isNew] = m_scores.try_emplace(game);
    Score& score = entry->second;
    if (isNew) {
        if (Result<Score> loaded = loadScore(game)) {
            score = std::move(*loaded);
        }
    }
    const auto tune = score.tunes.find(key);
    return tune == score.tunes.end() ? nullptr : &tune->second;
}

void Mixer::playEffect(const QString& game, const QString& key) {
    const Tune* tune = m_effectsVolume > 0 && m_effects.size() < mostEffectVoices ? find(game, key) : nullptr;
    if (tune == nullptr) {
        return;
    }
    const auto [last, isFirst] = m_secondsOfLastStart.try_emplace(tune);
    if (!isFirst && !m_effects.empty() && m_seconds - last->second < tune->gapSeconds) {
        return;
    }
    last->second = m_seconds;
    const double semitones = tune->varySemitones * m_random.between(-100, 100) / 100;
    for (const Part& part : tune->parts) {
        for (const Note& note : part.passage.notes) {
            m_effects.emplace_back(part, note, tune->stepSeconds, note.start * tune->stepSeconds, semitones);
        }
    }
}

void Mixer::playMusic(const QString& game) {
    m_wantedMusic = find(game, QStringLiteral("music"));
}

void Mixer::dropSounds() {
    m_effects.clear();
    m_musicGain = 0;
    m_tailSeconds = 0;
}

void Mixer::render(std::span<std::int16_t> samples) {
    for (std::int16_t& sample : samples) {
        if (m_taken == m_block.size()) {
            mixBlock();
            m_taken = 0;
        }
        sample = limited(m_block[m_taken++]);
    }
}

void Mixer::mixBlock() {
    m_block.fill(0);
    m_seconds += blockSeconds;
    m_tailSeconds = hasSources() ? Reverb::tailSeconds : m_tailSeconds - blockSeconds;
    mixMusic();
    for (Voice& voice : m_effects) {
        voice.addTo(m_block, m_effectsVolume);
    }
    std::erase_if(m_effects, [](const Voice& voice) { return voice.isOver(); });
    m_reverb.apply(m_block);
}

void Mixer::mixMusic() {
    const auto isWanted = [this] { return m_band && &m_band->tune() == m_wantedMusic; };
    if (m_musicGain == 0) {
        if (!wantsMusic()) {
            return;
        }
        // After a restart, the last chase is forgotten.
        m_tension = m_wantedTension;
        if (!isWanted()) {
            m_band.emplace(*m_wantedMusic);
        }
    }
    m_musicGain = approach(m_musicGain, isWanted() ? m_musicVolume : 0, musicFadeSeconds, musicFadeSeconds);
    m_tension = approach(m_tension, m_wantedTension, tensionRiseSeconds, tensionFallSeconds);
    m_band->addTo(m_block, m_musicGain, m_tension);
}

} // namespace cellblock
