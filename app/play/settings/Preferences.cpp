#include "play/settings/Preferences.h"

namespace cellblock {
namespace {

class Announcer : public QObject {
    Q_OBJECT

Q_SIGNALS:
    void changed();
};

Announcer& announcer() {
    static Announcer one;
    return one;
}

} // namespace

void onPreferenceChange(QObject* context, std::function<void()> react) {
    QObject::connect(&announcer(), &Announcer::changed, context, std::move(react));
}

void announcePreferenceChange() {
    Q_EMIT announcer().changed();
}

} // namespace cellblock

#include "Preferences.moc"
