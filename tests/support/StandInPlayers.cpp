#include "support/StandInPlayers.h"

#include "io/Files.h"

#include <QDir>
#include <QTest>

namespace cellblock::test {

StandInPlayers::StandInPlayers() {
    QDir(m_folder.path()).mkdir("licences");
    const QByteArray plain = QCoreApplication::applicationDirPath().toUtf8() + "/cellblock-player";
    QVERIFY(writeFile(path("cellblock-player"), "#!/bin/sh\nCELLBLOCK_GAME=$0 exec '" + plain + "'\n"));
    QVERIFY(writeFile(path("cellblock-player.exe"), "MZCELLBLOCK: THE GAME'S ICON HERE." + QByteArray(270'304, 0)));
    QVERIFY(writeFile(path("licences/linux.txt"), "Licences for Linux"));
    QVERIFY(writeFile(path("licences/windows.txt"), "Licences for Windows"));
    qputenv("CELLBLOCK_PLAYERS", m_folder.path().toUtf8());
}

StandInPlayers::~StandInPlayers() {
    qunsetenv("CELLBLOCK_PLAYERS");
}

} // namespace cellblock::test
