#pragma once

#include <QObject>
#include <QSettings>

#include <functional>

namespace cellblock {

/// Calls `react` after any preference has changed, for as long as `context` lives.
void onPreferenceChange(QObject* context, std::function<void()> react);
void announcePreferenceChange();

/// A choice of the user's that outlasts the program. Reading one asks QSettings, so keep it out of a frame's work.
template <class T>
struct Preference {
    const char* key;
    T fallback;

    T get() const { return QSettings().value(key, QVariant::fromValue(fallback)).template value<T>(); }

    void set(const T& value) const {
        if (value != get()) {
            QSettings().setValue(key, QVariant::fromValue(value));
            announcePreferenceChange();
        }
    }
};

namespace preference {

inline constexpr Preference<int> effectsPercent{"sound/effects", 80};
inline constexpr Preference<int> musicPercent{"sound/music", 50};
inline constexpr Preference<bool> muted{"sound/muted", false};

inline constexpr Preference<bool> fullScreen{"play/fullScreen", false};
inline constexpr Preference<bool> reducedMotion{"play/reducedMotion", false};
inline constexpr Preference<bool> colourBlind{"play/colourBlind", false};

} // namespace preference
} // namespace cellblock
