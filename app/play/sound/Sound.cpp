#include "play/sound/Sound.h"

#include "play/settings/Preferences.h"
#include "play/sound/Speaker.h"

#include <QCoreApplication>
#include <QThread>

#include <atomic>

namespace cellblock {
namespace {

thread_local bool onSoundThread = false;

/// Qt warns of a missing device, server or media plugin, with no category to switch off. None is a fault here.
void dropSoundWarnings() {
    static std::atomic<QtMessageHandler> next = nullptr;
    next = qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& text) {
        // A lost device is reported from PulseAudio's own thread.
        const bool ofSound = onSoundThread || text.contains(u"Stream error: ");
        if (const QtMessageHandler handler = next; handler != nullptr && (!ofSound || type == QtFatalMsg)) {
            handler(type, context, text);
        }
    });
}

void applyPreferences(Mixer& mixer) {
    const bool muted = preference::muted.get();
    mixer.setVolumes(muted ? 0 : preference::effectsPercent.get(), muted ? 0 : preference::musicPercent.get());
}

/// Lasts as long as the application, since Qt's link to the sound server belongs to the first thread that uses it.
class SoundThread : public QThread {
public:
    SoundThread() {
        setObjectName(QStringLiteral("sound"));
        if (!Speaker::isSwitchedOff()) {
            dropSoundWarnings();
        }
        m_inbox.moveToThread(this);
        post(applyPreferences);
        onPreferenceChange(this, [this] { post(applyPreferences); });
        start(TimeCriticalPriority);
    }

    ~SoundThread() override {
        quit();
        wait();
    }

    void post(MixerRequest request) {
        QMetaObject::invokeMethod(
            &m_inbox, [this, request = std::move(request)] { m_speaker->carryOut(request); }, Qt::QueuedConnection);
    }

private:
    void run() override {
        onSoundThread = true;
        m_speaker = std::make_unique<Speaker>();
        exec();
        m_speaker.reset();
    }

    QObject m_inbox;
    std::unique_ptr<Speaker> m_speaker;
};

std::unique_ptr<SoundThread> soundThread;

void playShared(const QString& key) {
    askMixer([key](Mixer& mixer) { mixer.playEffect({}, key); });
}

} // namespace

void askMixer(MixerRequest request) {
    if (!soundThread) {
        soundThread = std::make_unique<SoundThread>();
        qAddPostRoutine([] { soundThread.reset(); });
    }
    soundThread->post(std::move(request));
}

void playChoiceSound() {
    playShared(QStringLiteral("choice"));
}

void playMedalSound() {
    playShared(QStringLiteral("medal"));
}

} // namespace cellblock
