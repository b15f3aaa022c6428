#include "play/sound/ScoreReader.h"

#include "io/Files.h"
#include "play/sound/SoundBlock.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>

namespace cellblock {
namespace {

constexpr int stepsPerBar = 8;
constexpr double longestSeconds = 60;
constexpr double octaveSemitones = 12;

Failure unexpected(const QString& word) {
    return {QStringLiteral("unexpected \"%1\"").arg(word)};
}

/// "A4" is 69.
std::optional<int> pitchOf(const QString& name) {
    static const QRegularExpression pattern(QStringLiteral("^([A-G])([#b]?)([0-9])$"));
    const QRegularExpressionMatch match = pattern.match(name);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    const int natural = static_cast<int>(QStringLiteral("C D EF G A B").indexOf(match.captured(1)));
    const int accidental = int{match.captured(2) == u"#"} - int{match.captured(2) == u"b"};
    return 12 * (match.captured(3).toInt() + 1) + natural + accidental;
}

void append(Passage& passage, const Passage& more, int semitones = 0) {
    for (const Note& note : more.notes) {
        passage.notes.push_back(
            {passage.steps + note.start, note.length, note.pitch + semitones, note.endPitch + semitones});
    }
    passage.steps += more.steps;
}

/// "C4", "C4>G4" or "C4+E4+G4".
bool addChord(Passage& passage, const QString& word) {
    for (const QString& note : word.split(u'+')) {
        const std::optional<int> from = pitchOf(note.section(u'>', 0, 0));
        const std::optional<int> to = note.contains(u'>') ? pitchOf(note.section(u'>', 1)) : from;
        if (!from || !to) {
            return false;
        }
        passage.notes.push_back({passage.steps, 1, *from, *to});
    }
    ++passage.steps;
    return true;
}

/// "verse", "verse@-5" or "verse@2*4".
bool addQuotation(Passage& passage, const QString& word, const Score& score) {
    static const QRegularExpression pattern(QStringLiteral(R"(^([a-z]\w*)(?:@(-?\d\d?))?(?:\*([1-9]\d?))?$)"));
    const QRegularExpressionMatch match = pattern.match(word);
    const auto quoted = score.passages.find(match.captured(1));
    if (quoted == score.passages.end()) {
        return false;
    }
    // A copy, since a passage may quote itself.
    const Passage more = quoted->second;
    for (int times = std::max(1, match.captured(3).toInt()); times > 0; --times) {
        append(passage, more, match.captured(2).toInt());
    }
    return true;
}

void hold(Passage& passage) {
    for (Note& note : passage.notes) {
        note.length += int{note.start + note.length == passage.steps};
    }
    ++passage.steps;
}

Result<> addNotes(Passage& passage, const QStringList& words, const Score& score) {
    for (const QString& word : words) {
        if (word == u"|") {
            if (passage.steps % stepsPerBar != 0) {
                return Failure{QStringLiteral("bar %1 is not whole").arg(passage.steps / stepsPerBar + 1)};
            }
        } else if (word == u".") {
            ++passage.steps;
        } else if (word == u"-") {
            hold(passage);
        } else if (!addQuotation(passage, word, score) && !addChord(passage, word)) {
            return unexpected(word);
        }
    }
    return {};
}

/// Where a setting goes, and the values that a voice can play.
struct Field {
    double* value;
    double least = 0;
    double most = 1;
};

/// Such a time is divided by, and one shorter than a block could not be kept.
Field duration(double& seconds) {
    return {&seconds, blockSeconds, longestSeconds};
}

/// Reads words such as "level=0.2" into the fields of those names.
Result<> readSettings(const QStringList& words, const std::map<QString, Field>& fields) {
    for (const QString& word : words) {
        const auto named = fields.find(word.section(u'=', 0, 0));
        bool isNumber = false;
        const double value = word.section(u'=', 1).toDouble(&isNumber);
        if (named == fields.end() || !isNumber) {
            return unexpected(word);
        }
        const Field& field = named->second;
        if (std::isnan(value) || value < field.least || value > field.most) {
            return Failure{
                QStringLiteral("%1 must be from %2 to %3").arg(named->first).arg(field.least).arg(field.most)};
        }
        *field.value = value;
    }
    return {};
}

/// "KEYWORD NAME SETTINGS : BODY"
struct Statement {
    QString keyword;
    QString name;
    QStringList settings;
    QStringList body;

    explicit Statement(const QString& text)
        : settings(wordsOf(text.section(u':', 0, 0))), body(wordsOf(text.section(u':', 1))) {
        keyword = settings.value(0);
        name = settings.value(1);
        settings = settings.mid(2);
    }

    static QStringList wordsOf(const QString& text) { return text.simplified().split(u' ', Qt::SkipEmptyParts); }
};

/// Adds statements to a score, and remembers the tune that parts belong to.
class Reader {
public:
    explicit Reader(Score& score) : m_score(score) {}

    Result<> read(const Statement& statement) {
        if (statement.keyword == u"instrument") {
            return readInstrument(statement, m_score.instruments[statement.name] = {});
        }
        if (statement.keyword == u"passage") {
            return statement.settings.isEmpty() ? addNotes(m_score.passages[statement.name], statement.body, m_score)
                                                : unexpected(statement.settings.first());
        }
        if (statement.keyword == u"tune") {
            return statement.body.isEmpty() ? readTune(statement) : unexpected(statement.body.first());
        }
        if (statement.keyword == u"part" && m_tune != nullptr) {
            return readPart(statement);
        }
        return unexpected(statement.keyword);
    }

private:
    static Result<> readInstrument(const Statement& statement, Instrument& instrument) {
        for (const QString& word : statement.body) {
            const Instrument::Partial partial{word.section(u'=', 0, 0).toDouble(), word.section(u'=', 1).toDouble()};
            if (partial.ratio <= 0 || partial.level <= 0) {
                return unexpected(word);
            }
            instrument.partials.push_back(partial);
        }
        return readSettings(statement.settings, {{"noise", {&instrument.noise}},
                                                 {"attack", duration(instrument.attackSeconds)},
                                                 {"decay", {&instrument.decaySeconds, 0, longestSeconds}},
                                                 {"release", duration(instrument.releaseSeconds)},
                                                 {"damping", {&instrument.damping, 0, 2}},
                                                 {"vibrato", {&instrument.vibratoSemitones, 0, octaveSemitones}}});
    }

    Result<> readTune(const Statement& statement) {
        m_tune = &(m_score.tunes[statement.name] = {});
        return readSettings(statement.settings, {{"step", duration(m_tune->stepSeconds)},
                                                 {"gap", {&m_tune->gapSeconds, 0, longestSeconds}},
                                                 {"vary", {&m_tune->varySemitones, 0, octaveSemitones}}});
    }

    Result<> readPart(const Statement& statement) {
        const auto instrument = m_score.instruments.find(statement.name);
        if (instrument == m_score.instruments.end()) {
            return unexpected(statement.name);
        }
        Part& part = m_tune->parts.emplace_back(Part{instrument->second});
        if (Result<> added = addNotes(part.passage, statement.body, m_score); !added) {
            return added;
        }
        if (part.passage.steps == 0) {
            return Failure{QStringLiteral("a part needs notes")};
        }
        m_tune->steps = std::max(m_tune->steps, part.passage.steps);
        return readSettings(
            statement.settings,
            {{"level", {&part.level}}, {"pan", {&part.pan, -1, 1}}, {"from", {&part.from}}, {"until", {&part.until}}});
    }

    Score& m_score;
    Tune* m_tune = nullptr;
};

} // namespace

Result<Score> readScore(const QString& text, Score score) {
    Reader reader(score);
    const QStringList lines = text.split(u'\n');
    for (int index = 0; index < lines.size(); ++index) {
        const QString line = lines[index].trimmed();
        if (line.isEmpty() || line.startsWith(u'#')) {
            continue;
        }
        if (const Result<> read = reader.read(Statement(line)); !read) {
            return Failure{QStringLiteral("line %1: %2").arg(index + 1).arg(read.error())};
        }
    }
    return score;
}

Result<Score> loadScore(const QString& game) {
    QStringList names{QStringLiteral("common/instruments"), QStringLiteral("common/effects")};
    if (!game.isEmpty()) {
        names << game + QStringLiteral("/effects") << game + QStringLiteral("/music");
    }
    Result<Score> score;
    for (const QString& name : names) {
        const QString path = QStringLiteral(":/sounds/%1.score").arg(name);
        const Result<QByteArray> bytes = readFile(path, megabyte);
        if (!bytes) {
            return bytes.failure();
        }
        score = readScore(QString::fromUtf8(*bytes), std::move(*score));
        if (!score) {
            return failureIn(path, score.error());
        }
    }
    return score;
}

} // namespace cellblock
