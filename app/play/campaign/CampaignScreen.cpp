#include "play/campaign/CampaignScreen.h"

#include "io/GameFile.h"
#include "io/ReplayFile.h"
#include "io/SaveFile.h"
#include "play/PackPlayer.h"
#include "play/campaign/Background.h"
#include "play/campaign/CampaignMenu.h"
#include "play/campaign/FullScreen.h"
#include "play/campaign/ScoresPage.h"
#include "play/input/Gamepads.h"
#include "play/settings/SettingsDialog.h"
#include "play/standalone/AboutGame.h"
#include "scene/Theme.h"

#include <QScreen>
#include <QShortcut>

namespace cellblock {
namespace {

/// Later, because one of its own buttons may be the cause.
template <class Page>
void discard(Page*& page) {
    if (Page* old = std::exchange(page, nullptr)) {
        old->deleteLater();
    }
}

} // namespace

CampaignScreen::CampaignScreen(QWidget* parent)
    : QStackedWidget(parent), m_campaign(std::make_shared<Campaign>()), m_player(new PackPlayer) {
    addWidget(m_player);
    setFocusProxy(m_player);
    connectPlayer();
    addShortcuts();
    offerFullScreen(*this);
    Gamepads::shared().serve(*this);
}

void CampaignScreen::connectPlayer() {
    connect(m_player, &PackPlayer::finished, this, &CampaignScreen::finish);
    connect(m_player, &PackPlayer::menuRequested, this, [this] { showMenu(m_player->levelIndex()); });
    connect(m_player, &PackPlayer::scoresRequested, this, [this] { showScores(m_player->levelIndex()); });
    connect(m_player, &PackPlayer::settingsRequested, this, &CampaignScreen::showSettings);
    connect(m_player, &PackPlayer::saveRequested, this, &CampaignScreen::saveAs);
    connect(m_player, &PackPlayer::loadRequested, this, &CampaignScreen::loadFrom);
    connect(m_player, &PackPlayer::failed, this, [this](const QString& title, const QString& message) {
        pause();
        showError(this, title, message);
    });
    connect(m_player, &PackPlayer::levelBegun, this, [this] {
        showPage(*m_player);
        if (m_campaign->isPack()) {
            rememberAsLast(m_campaign->path());
        }
    });
}

void CampaignScreen::addShortcuts() {
    const auto add = [this](const QKeySequence& keys, const auto& run) {
        (new QShortcut(keys, this, this, run))->setAutoRepeat(false);
    };
    add(Qt::CTRL | Qt::Key_S, [this] { saveAs(); });
    add(Qt::CTRL | Qt::Key_O, [this] { loadFrom({}); });
    add(Qt::Key_F6, [this] { quickSave(); });
    add(Qt::Key_F9, [this] { quickLoad(); });
    add(Qt::CTRL | Qt::Key_Q, [this] { window()->close(); });
}

Result<> CampaignScreen::open(const QString& path, std::optional<int> index) {
    if (hasSuffix(path, saveSuffix)) {
        adopt(std::make_shared<Campaign>());
        return load(path);
    }
    if (Result<> adopted = adoptFile(path); !adopted) {
        return adopted;
    }
    if (index || !m_campaign->isPack()) {
        return m_player->start(index.value_or(0));
    }
    showMenu(0);
    return {};
}

void CampaignScreen::openEndless(const Recipe& recipe) {
    adopt(std::make_shared<Campaign>());
    m_player->startEndless(recipe);
}

Result<> CampaignScreen::openLevel(const Level& level, const QString& path) {
    Result<> adopted = adoptFile(path);
    if (adopted) {
        m_player->startOnly(level);
    }
    return adopted;
}

void CampaignScreen::openExported(const ExportedGame& game) {
    m_licences = game.licences;
    adopt(Campaign::of(game));
    showMenu(0);
}

void CampaignScreen::showAsWindow() {
    connect(this, &CampaignScreen::finished, this, &QWidget::close);
    resize(QSize(1280, 800).boundedTo(screen()->availableSize() * 0.9));
    show();
}

Result<> CampaignScreen::continueLast() {
    const QString path = lastPlayed();
    const Result<> opened = open(path);
    return opened && !hasSuffix(path, saveSuffix) ? continuePack() : opened;
}

void CampaignScreen::leave() {
    m_reading.reset();
    awaitWrites();
    saveAutomatically();
    m_player->stop();
}

void CampaignScreen::finish() {
    leave();
    Q_EMIT finished();
}

void CampaignScreen::closeEvent(QCloseEvent* /*event*/) {
    leave();
}

void CampaignScreen::adopt(std::shared_ptr<Campaign> campaign) {
    leave();
    m_campaign = std::move(campaign);
    m_player->setCampaign(m_campaign);
    showPage(*m_player);
    showTitle();
}

Result<> CampaignScreen::adoptFile(const QString& path) {
    const Result<std::shared_ptr<Campaign>> campaign = Campaign::open(path);
    if (!campaign) {
        return campaign.failure();
    }
    adopt(*campaign);
    return {};
}

void CampaignScreen::showTitle() {
    // Qt takes "[*]" for the place of the modified mark, unless it is doubled.
    setWindowTitle(m_campaign->title().replace("[*]", "[*][*]"));
    if (isWindow()) {
        setWindowIcon(m_campaign->icon());
    }
}

/// The menu and the table are made afresh each time, and so are always up to date and in the user's language.
void CampaignScreen::showPage(QWidget& page) {
    m_reading.reset();
    if (indexOf(&page) < 0) {
        addWidget(&page);
    }
    setFocusProxy(&page);
    setCurrentWidget(&page);
    if (isVisible()) {
        page.setFocus();
    }
    if (&page != m_menu) {
        discard(m_menu);
    }
    if (&page != m_scores) {
        discard(m_scores);
    }
}

void CampaignScreen::showMenu(int current) {
    leave();
    discard(m_menu);
    m_menu = new CampaignMenu(m_campaign, isWindow() ? tr("Quit") : tr("Back"), m_licences.has_value());
    connect(m_menu, &CampaignMenu::continueRequested, this, [this] { reportUnplayable(continuePack()); });
    connect(m_menu, &CampaignMenu::levelChosen, this, [this](int index) { reportUnplayable(m_player->start(index)); });
    connect(m_menu, &CampaignMenu::loadRequested, this, [this] { loadFrom({}); });
    connect(m_menu, &CampaignMenu::scoresRequested, this, [this] { showScores(m_menu->currentLevel()); });
    connect(m_menu, &CampaignMenu::settingsRequested, this, &CampaignScreen::showSettings);
    connect(m_menu, &CampaignMenu::aboutRequested, this,
            [this] { showAboutGame(*this, m_campaign->about(), *m_licences); });
    connect(m_menu, &CampaignMenu::leaveRequested, this, &CampaignScreen::finish);
    showPage(*m_menu);
    m_menu->setCurrentLevel(current);
}

void CampaignScreen::showScores(int index) {
    leave();
    awaitReplays();
    m_scores = new ScoresPage(m_campaign);
    connect(m_scores, &ScoresPage::watchRequested, this, &CampaignScreen::watch);
    connect(m_scores, &ScoresPage::backRequested, this, [this, index] {
        if (m_campaign->isPack()) {
            showMenu(index);
        } else if (const Result<> again = m_player->start(0); !again) {
            reportUnplayable(again);
            finish();
        }
    });
    m_scores->showLevel(index);
    showPage(*m_scores);
}

void CampaignScreen::showSettings() {
    SettingsDialog(this).exec();
}

void CampaignScreen::changeEvent(QEvent* event) {
    QStackedWidget::changeEvent(event);
    if (event->type() == QEvent::LanguageChange) {
        // Later, because the event is still on its way through the pages.
        QMetaObject::invokeMethod(this, &CampaignScreen::reword, Qt::QueuedConnection);
    }
}

void CampaignScreen::reword() {
    if (!isVisible()) {
        return;
    }
    reportUnplayable(m_campaign->reread());
    showTitle();
    if (m_menu != nullptr) {
        showMenu(m_menu->currentLevel());
    } else {
        m_player->changeLanguage();
    }
}

Result<> CampaignScreen::continuePack() {
    const QString saved = m_campaign->newestSave(Slot::Automatic);
    return saved.isEmpty() ? m_player->start(m_campaign->nextToWin()) : load(saved);
}

void CampaignScreen::watch(int index, const QString& replayPath) {
    readInBackground([this, index, replayPath] {
        return [this, index, replayPath, replay = loadReplay(replayPath)] {
            if (const Result<> begun = replay ? m_player->watch(index, *replay, replayPath) : replay.failure();
                !begun) {
                showError(this, tr("The replay cannot be shown"), begun.error());
            }
        };
    });
}

void CampaignScreen::readInBackground(Errand read) {
    runInBackground(m_reading.emplace(), std::move(read));
}

void CampaignScreen::reportUnplayable(const Result<>& result) {
    if (!result) {
        showError(this, tr("This cannot be played"), result.error());
    }
}

} // namespace cellblock
