#include "games/bricks/LBreakout.h"

#include "games/Game.h"
#include "games/bricks/Bricks.h"
#include "model/CommonProperties.h"

#include <QTextStream>

#include <algorithm>

namespace cellblock::bricks {
namespace {

constexpr QSize gridSize(14, 18);

/// Keeps the memory that a set takes, and the pack that it becomes, within their limits.
constexpr std::size_t mostLevels = 10'000;

class SetReader {
public:
    explicit SetReader(const QByteArray& bytes) : m_stream(bytes) { m_stream.setEncoding(QStringConverter::Latin1); }

    Result<std::vector<Level>> read() {
        std::vector<Level> levels;
        try {
            while (advance()) {
                if (QStringView(m_line).trimmed().isEmpty() || isVersionLine()) {
                    continue;
                }
                if (levels.size() == mostLevels) {
                    refuse(Text::tr("the set has more than the limit of %L1 levels").arg(mostLevels));
                }
                levels.push_back(readLevel());
            }
        } catch (const Failure& failure) {
            return failure;
        }
        return levels;
    }

private:
    /// A file whose lines end in a bare CR is all one line, which must not be skipped.
    bool isVersionLine() const {
        return m_lineNumber == 1 && m_line.startsWith(u"Version:") && !m_line.contains(u'\r');
    }

    Level readLevel() {
        Level level = Level::blank(game(), gridSize);
        expectMarker(m_line, u"Level:");
        level.about.set(common::author, nextLine());
        level.about.set(common::title, nextLine());
        expectMarker(nextLine(), u"Bricks:");
        readGrid(level.layers[0], game().layers[0], Phrase::tr("“%1” in column %2 is not a brick's letter"));
        expectMarker(nextLine(), u"Bonus:");
        readGrid(level.layers[1], game().layers[1], Phrase::tr("“%1” in column %2 is not a bonus's letter"));
        return level;
    }

    void readGrid(TileLayer& layer, const TileSet& known, Phrase unknownLetter) {
        for (int y = 0; y < gridSize.height(); ++y) {
            const QString& letters = nextLine();
            if (letters.size() < gridSize.width()) {
                refuse(
                    Text::tr("a row needs %1 letters, and this one has %2").arg(gridSize.width()).arg(letters.size()));
            }
            const std::span<Tile> row = layer.editRow(y);
            for (int x = 0; x < gridSize.width(); ++x) {
                row[x] = letters[x] == u' ' ? emptyTile : letters[x].unicode();
                if (known.find(row[x]) == nullptr) {
                    refuse(unknownLetter.text().arg(printable(letters[x]), QString::number(x + 1)));
                }
            }
        }
    }

    void expectMarker(const QString& line, QStringView marker) const {
        if (!line.startsWith(marker)) {
            refuse(Text::tr("expected “%1”, found “%2”").arg(marker, printable(line)));
        }
    }

    /// The start of a line that may be anything, fit for a message.
    static QString printable(const QString& text) {
        constexpr int longest = 30;
        QString shown = text.left(longest);
        std::ranges::replace_if(
            shown, [](QChar letter) { return !letter.isPrint(); }, QChar(QChar::ReplacementCharacter));
        return shown;
    }

    bool advance() {
        const bool found = m_stream.readLineInto(&m_line);
        m_lineNumber += found ? 1 : 0;
        return found;
    }

    const QString& nextLine() {
        if (!advance()) {
            refuse(Text::tr("the file is cut off in the middle of a level"));
        }
        return m_line;
    }

    [[noreturn]] void refuse(const QString& cause) const {
        throw Failure{Text::tr("line %1: %2").arg(m_lineNumber).arg(cause)};
    }

    QTextStream m_stream;
    QString m_line;
    int m_lineNumber = 0;
};

} // namespace

Result<std::vector<Level>> readLBreakout(const QByteArray& bytes) {
    return SetReader(bytes).read();
}

} // namespace cellblock::bricks
