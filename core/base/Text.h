#pragma once

#include "base/Cell.h"

#include <QCoreApplication>

namespace cellblock {

/// Gives `tr()` to code outside any QObject.
class Text {
    Q_DECLARE_TR_FUNCTIONS(cellblock::Text)

public:
    /// A cell as every message writes it: "12,7".
    static QString place(Cell cell) { return QStringLiteral("%1,%2").arg(cell.x).arg(cell.y); }
};

/// Wording in a static description, translated each time that it is shown.
class Phrase {
public:
    constexpr Phrase() = default;
    static constexpr Phrase tr(const char* source) { return Phrase(source); }

    constexpr bool isEmpty() const { return m_source == nullptr; }
    QString text() const { return QCoreApplication::translate("cellblock::Phrase", m_source); }

    friend constexpr bool operator==(Phrase, Phrase) = default;

private:
    constexpr explicit Phrase(const char* source) : m_source(source) {}

    const char* m_source = nullptr;
};

} // namespace cellblock
