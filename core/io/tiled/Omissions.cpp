#include "base/Text.h"
#include "io/tiled/Map.h"

namespace cellblock::tiled {

void Omissions::add(const QString& what) {
    constexpr int mostLines = 500;
    constexpr int longestLine = 400;
    // A name from the file must not break the line, nor steer a terminal.
    QString line = what.left(longestLine);
    for (QChar& letter : line) {
        letter = letter.category() == QChar::Other_Control ? u' ' : letter;
    }
    if (m_order.size() == mostLines && !m_counts.contains(line)) {
        ++m_unlisted;
    } else if (++m_counts[line] == 1) {
        m_order << line;
    }
}

QStringList Omissions::lines() const {
    QStringList all;
    for (const QString& line : m_order) {
        all << (m_counts[line] == 1 ? line : Text::tr("%1 (%2 times)").arg(line, QString::number(m_counts[line])));
    }
    if (m_unlisted > 0) {
        all << Text::tr("%1 more things").arg(m_unlisted);
    }
    return all;
}

} // namespace cellblock::tiled
