#include "io/DataFolder.h"
#include "io/SaveFile.h"
#include "play/PackPlayer.h"
#include "play/SaveDialog.h"
#include "play/campaign/Background.h"
#include "play/campaign/CampaignScreen.h"
#include "scene/Theme.h"

#include <QDir>
#include <QFileDialog>
#include <QSettings>

namespace cellblock {
namespace {

constexpr auto lastPlayedSetting = "play/last";
constexpr auto folderSetting = "play/savesFolder";

QString savesFolder() {
    const QString own = dataFolder(QStringLiteral("saves"));
    QDir().mkpath(own);
    const QString last = QSettings().value(folderSetting).toString();
    return QFileInfo(last).isDir() ? last : own;
}

void rememberFolderOf(const QString& path) {
    QSettings().setValue(folderSetting, QFileInfo(path).absolutePath());
}

/// A slot that cannot be loaded is freed, or else Continue would meet it again and again.
Failure damaged(const QString& path, const QString& error) {
    const Hash key = QFileInfo(path).baseName().toULongLong(nullptr, 16);
    if (path != slotPath(Slot::Automatic, key) || !QFileInfo::exists(path)) {
        return {error};
    }
    const Result<QString> kept = setAside(path);
    return {error + QStringLiteral("\n\n") + (kept ? *kept : kept.error())};
}

} // namespace

QString CampaignScreen::lastPlayed() {
    const QString path = QSettings().value(lastPlayedSetting).toString();
    return QFileInfo::exists(path) ? path : QString();
}

void CampaignScreen::rememberAsLast(const QString& path) {
    QSettings().setValue(lastPlayedSetting, path);
}

void CampaignScreen::pause() {
    if (Session* session = m_player->session()) {
        session->pause();
    }
}

void CampaignScreen::saveAs() {
    pause();
    const std::optional<SavedGame> saved = m_player->savedGame();
    if (!saved) {
        return;
    }
    const QString name = toFileName(saved->level.titleOr(saved->level.game->name.text())) + u'.' + saveSuffix;
    const QString path =
        askFileToSave(this, tr("Save Game"), {tr("Saved games"), saveSuffix}, QDir(savesFolder()).filePath(name));
    if (path.isEmpty()) {
        return;
    }
    rememberFolderOf(path);
    if (const Result<> written = saveGame(*saved, path); written) {
        m_player->showNotice(tr("Saved"));
    } else {
        showError(this, tr("The game was not saved"), written.error());
    }
}

void CampaignScreen::quickSave() {
    const std::optional<SavedGame> saved = m_player->savedGame();
    if (!saved) {
        return;
    }
    runInBackground(*this, [this, key = m_player->slotKey(), saved] {
        return [this, note = fillSlot(Slot::Quick, key, *saved)] {
            if (reportSlot(note)) {
                m_player->showNotice(tr("Saved. F9 loads it."));
            }
        };
    });
}

void CampaignScreen::saveAutomatically() {
    pause();
    const std::optional<SavedGame> saved = m_player->savedGame();
    if (!saved || m_player->isWatching()) {
        return;
    }
    const Hash key = m_player->slotKey();
    const Result<QString> note = fillSlot(Slot::Automatic, key, *saved);
    if (note) {
        rememberAsLast(slotPath(Slot::Automatic, key));
    }
    reportSlot(note);
}

bool CampaignScreen::reportSlot(const Result<QString>& note) {
    if (note && note->isEmpty()) {
        return true;
    }
    pause();
    showError(this, note ? tr("Saved") : tr("The game was not saved"), note ? *note : note.error());
    return false;
}

void CampaignScreen::loadFrom(QString path) {
    pause();
    if (path.isEmpty()) {
        path = QFileDialog::getOpenFileName(this, tr("Load Game"), savesFolder(),
                                            QStringLiteral("%1 (*.%2)").arg(tr("Saved games"), saveSuffix));
        if (path.isEmpty()) {
            return;
        }
        rememberFolderOf(path);
    }
    readInBackground([this, path] {
        return [this, path, saved = loadSavedGame(path)] {
            if (const Result<> resumed = resume(path, saved); !resumed) {
                showError(this, tr("The game cannot be loaded"), resumed.error());
            }
        };
    });
}

void CampaignScreen::quickLoad() {
    awaitWrites();
    const bool inPack = m_campaign->isPack() || m_player->session() == nullptr;
    const QString path = inPack ? m_campaign->newestSave(Slot::Quick) : slotPath(Slot::Quick, m_player->slotKey());
    if (QFileInfo::exists(path)) {
        loadFrom(path);
    } else if (m_player->session() != nullptr) {
        m_player->showNotice(tr("There is no quick save yet. F6 makes one."));
    }
}

Result<> CampaignScreen::load(const QString& path) {
    return resume(path, loadSavedGame(path));
}

Result<> CampaignScreen::resume(const QString& path, const Result<SavedGame>& saved) {
    if (!saved) {
        return damaged(path, saved.error());
    }
    resume(*saved);
    return {};
}

void CampaignScreen::resume(const SavedGame& saved) {
    // The pack that is open comes first, because the one that the save names may have been moved.
    if (m_licences || (!saved.origin.endless && m_campaign->find(saved.level.fingerprint(), saved.origin.index))) {
        m_player->stop();
    } else {
        const Result<std::shared_ptr<Campaign>> named =
            saved.origin.path.isEmpty() ? Failure() : Campaign::open(saved.origin.path);
        adopt(named && QFileInfo::exists((*named)->path()) ? *named : std::make_shared<Campaign>());
    }
    m_player->resume(saved);
}

} // namespace cellblock
