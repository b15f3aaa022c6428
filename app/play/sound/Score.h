#pragma once

#include <QString>

#include <map>
#include <vector>

namespace cellblock {

/// A timbre: sine waves at multiples of the note's frequency, and noise in a band around it.
struct Instrument {
    struct Partial {
        double ratio = 1;
        double level = 1;
    };

    std::vector<Partial> partials;
    double noise = 0;
    double attackSeconds = 0.004;
    double decaySeconds = 0; ///< In which a held note falls to 1/e. With 0 it does not fall.
    double releaseSeconds = 0.05;

    /// How much sooner higher partials die, as they do on anything struck or plucked.
    double damping = 0;
    double vibratoSemitones = 0;
};

struct Note {
    int start = 0; ///< In steps, as is the length.
    int length = 1;
    int pitch = 0;    ///< As in MIDI: 69 is 440 Hz.
    int endPitch = 0; ///< Where it has slid to by its end.
};

/// A run of notes in the order of their starts.
struct Passage {
    std::vector<Note> notes;
    int steps = 0;
};

/// What one instrument plays in a tune.
struct Part {
    Instrument instrument;
    Passage passage;
    double level = 0.1;
    double pan = 0; ///< From -1, left, to 1.

    /// The part is heard between these tensions, which run from 0 to 1.
    double from = 0;
    double until = 1;
};

/// An effect, or a game's music.
struct Tune {
    std::vector<Part> parts;
    double stepSeconds = 0.05;
    int steps = 0; ///< Of the longest part.

    /// An effect does not start again sooner than this.
    double gapSeconds = 0.04;

    /// An effect is played up to this much higher or lower, so that one heard often does not wear.
    double varySemitones = 0;

    double seconds() const { return steps * stepSeconds; }
};

/// What score files define, by name.
struct Score {
    std::map<QString, Instrument> instruments;
    std::map<QString, Passage> passages;
    std::map<QString, Tune> tunes;
};

} // namespace cellblock
