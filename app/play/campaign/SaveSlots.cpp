#include "play/campaign/SaveSlots.h"

#include "io/DataFolder.h"
#include "io/PackFile.h"
#include "io/SaveFile.h"
#include "play/campaign/Background.h"

#include <QDir>

namespace cellblock {
namespace {

QString folderOf(Slot slot) {
    return dataFolder(slot == Slot::Quick ? QStringLiteral("saves/quick") : QStringLiteral("saves/automatic"));
}

} // namespace

QString slotPath(Slot slot, Hash key) {
    return folderOf(slot) + u'/' + toHex(key) + u'.' + saveSuffix;
}

bool isFilled(Slot slot, Hash key) {
    awaitWrites();
    return QFileInfo::exists(slotPath(slot, key));
}

std::vector<Hash> filledSlots(Slot slot) {
    awaitWrites();
    std::vector<Hash> keys;
    for (const QFileInfo& file : QDir(folderOf(slot)).entryInfoList(QDir::Files, QDir::Time)) {
        if (const Hash key = file.baseName().toULongLong(nullptr, 16); file.filePath() == slotPath(slot, key)) {
            keys.push_back(key);
        }
    }
    return keys;
}

Result<QString> fillSlot(Slot slot, Hash key, const SavedGame& saved) {
    const QString path = slotPath(slot, key);
    QDir().mkpath(folderOf(slot));
    Result<QString> note = QFileInfo::exists(path) && !loadSavedGame(path) ? setAside(path) : QString();
    if (!note) {
        return note;
    }
    const Result<> written = saveGame(saved, path);
    return written ? note : written.failure();
}

void emptySlot(Slot slot, Hash key) {
    if (const QString path = slotPath(slot, key); loadSavedGame(path)) {
        QFile::remove(path);
    }
}

Result<QString> setAside(const QString& path) {
    const QFileInfo file(path);
    const QString kept = unusedPath(file.path(), file.baseName() + QStringLiteral("-damaged"), u'.' + saveSuffix);
    if (!QFile::rename(path, kept)) {
        return failureIn(path, Text::tr("is damaged, and cannot be moved aside"));
    }
    return Text::tr("A damaged saved game is kept as %1").arg(QDir::toNativeSeparators(kept));
}

} // namespace cellblock
