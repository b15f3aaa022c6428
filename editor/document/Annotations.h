#pragma once

#include "document/PlaytestRecord.h"

#include <QObject>

#include <map>

namespace cellblock {

/// What docks and playtests leave on a document's canvas. It is no part of the level.
class Annotations : public QObject {
    Q_OBJECT

public:
    /// In the order in which they are drawn.
    enum class Kind { AutoplayHeat };

    void set(Kind kind, Shapes shapes) {
        if (!shapes.empty() || !m_shapes[kind].empty()) {
            m_shapes[kind] = std::move(shapes);
            Q_EMIT changed();
        }
    }

    void appendTo(Shapes& shapes) const {
        for (const auto& [kind, own] : m_shapes) {
            shapes.insert(shapes.end(), own.begin(), own.end());
        }
    }

    const std::optional<PlaytestRecord>& lastPlaytest() const { return m_lastPlaytest; }
    void setLastPlaytest(std::optional<PlaytestRecord> record) {
        m_lastPlaytest = std::move(record);
        Q_EMIT changed();
    }

Q_SIGNALS:
    void changed();

private:
    std::map<Kind, Shapes> m_shapes;
    std::optional<PlaytestRecord> m_lastPlaytest;
};

} // namespace cellblock
