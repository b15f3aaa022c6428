#pragma once

#include "play/sound/Band.h"
#include "play/sound/Reverb.h"

#include <optional>
#include <span>

namespace cellblock {

/// Turns requests for effects and music into samples. It knows no device, thread or clock.
class Mixer {
public:
    /// Each from 0 to 100.
    void setVolumes(int effectsPercent, int musicPercent);

    /// Plays the game's effect with that key, or else the one that all games share.
    void playEffect(const QString& game, const QString& key);

    /// Goes on where the music stopped, if that was the same game's.
    void playMusic(const QString& game);
    void stopMusic() { m_wantedMusic = nullptr; }

    /// From 0 to 1. The music follows a rise at once, and calms down slowly.
    void setTension(double tension) { m_wantedTension = tension; }

    /// For when nobody renders: forgets what would be stale by the time that somebody does. Music stays wanted.
    void dropSounds();

    /// Whether anything sounds, or is about to.
    bool isSounding() const { return hasSources() || m_tailSeconds > 0; }

    /// Fills `samples` with what comes next, left and right in turn.
    void render(std::span<std::int16_t> samples);

private:
    const Tune* find(const QString& game, const QString& key);
    bool wantsMusic() const { return m_wantedMusic != nullptr && m_musicVolume > 0; }
    bool hasSources() const { return wantsMusic() || m_musicGain > 0 || !m_effects.empty(); }
    void mixBlock();
    void mixMusic();

    std::map<QString, Score> m_scores;
    double m_effectsVolume = 1;
    double m_musicVolume = 1;

    std::vector<Voice> m_effects;
    std::map<const Tune*, double> m_secondsOfLastStart;
    Random m_random;

    const Tune* m_wantedMusic = nullptr;
    std::optional<Band> m_band;
    double m_musicGain = 0;
    double m_wantedTension = 0;
    double m_tension = 0;

    Reverb m_reverb;
    double m_seconds = 0;
    double m_tailSeconds = 0;
    SoundBlock m_block{};
    std::size_t m_taken = m_block.size();
};

} // namespace cellblock
