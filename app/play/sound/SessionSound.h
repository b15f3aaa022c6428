#pragma once

#include "play/sound/Sound.h"
#include "sim/Session.h"

namespace cellblock {

/// Makes a session heard: an effect for each event, and the game's music while time runs. The session owns it.
class SessionSound : public QObject {
public:
    explicit SessionSound(Session& session, std::function<void(MixerRequest)> ask = askMixer);
    ~SessionSound() override;

private:
    void onEvent(const GameEvent& event);
    void onStateChanged(Session::State state);
    void onJump();
    void onAdvanced();
    void followAlert();
    void setMusic(bool playing);
    void playEffect(const char* key);

    const Session& m_session;
    std::function<void(MixerRequest)> m_ask;
    QString m_game;
    bool m_music = false;
    bool m_jumping = false;
    double m_tension = -1;
    std::vector<const EventKind*> m_heardInFrame;
    Ticks m_quietUntil = 0;
};

} // namespace cellblock
