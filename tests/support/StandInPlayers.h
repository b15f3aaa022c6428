#pragma once

#include <QTemporaryDir>

namespace cellblock::test {

/// While it lives, exports take their players from a folder of its own. The Linux one is made as the real one is: a
/// script that runs the plain executable. The Windows one is just an icon's slot.
class StandInPlayers {
public:
    static constexpr qsizetype iconOffset = 2;

    StandInPlayers();
    ~StandInPlayers();
    Q_DISABLE_COPY_MOVE(StandInPlayers)

    QString path(const QString& name) const { return m_folder.filePath(name); }

private:
    QTemporaryDir m_folder;
};

} // namespace cellblock::test
