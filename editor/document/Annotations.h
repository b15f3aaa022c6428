#pragma once

#include "sim/Shapes.h"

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

Q_SIGNALS:
    void changed();

private:
    std::map<Kind, Shapes> m_shapes;
};

} // namespace cellblock
