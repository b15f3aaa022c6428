#include "play/PackPlayer.h"

#include "io/ReplayFile.h"
#include "io/SaveFile.h"
#include "play/campaign/Background.h"
#include "play/sound/Sound.h"
#include "scene/Theme.h"

#include <QKeyEvent>

namespace cellblock {
namespace {

QString staleReplay() {
    return PackPlayer::tr("the level or the game's rules have changed since it was recorded");
}

/// Moves the game to a level that plays the same. A simulation has its own copy of the signs, so it is made anew.
void reword(SavedGame& saved, const Level& level) {
    if (std::exchange(saved.level, level) == level) {
        return;
    }
    const Result<QByteArray> bytes = serialiseSavedGame(saved);
    if (const Result<SavedGame> again = bytes ? parseSavedGame(*bytes) : bytes.failure()) {
        saved.state = again->state;
    }
}

} // namespace

void PackPlayer::setCampaign(std::shared_ptr<Campaign> campaign) {
    stop();
    m_campaign = std::move(campaign);
    m_endless.reset();
}

Result<> PackPlayer::start(int index) {
    m_run = {};
    Result<> loaded = load(std::clamp(index, 0, m_campaign->count() - 1));
    if (const QString opening = m_campaign->about().get(pack::opening); loaded && m_index == 0 && !opening.isEmpty()) {
        showCard(Card{m_campaign->title(), ink::accent, opening, {choice(tr("Begin"), &PackPlayer::refreshCard)}});
    }
    return loaded;
}

void PackPlayer::startOnly(const Level& level) {
    m_run = {};
    m_index = 0;
    beginLevel(Timeline(level, {defaultStart(level)}));
}

void PackPlayer::startEndless(const Recipe& recipe) {
    m_endless = recipe;
    m_run = {};
    advanceTo(0);
}

void PackPlayer::resume(SavedGame saved) {
    const SaveOrigin& origin = saved.origin;
    m_endless = origin.endless;
    m_run = {origin.scoreBefore, origin.ranked};
    // The pack may have been reordered, and the language changed.
    const std::optional<int> found = m_campaign->find(saved.level.fingerprint(), origin.index);
    const Result<Level> present = found ? m_campaign->level(*found) : Failure();
    const bool same = present && present->fingerprint() == saved.level.fingerprint();
    if (same) {
        reword(saved, *present);
    }
    m_index = found.value_or(m_endless ? origin.index : std::min(origin.index, std::max(m_campaign->count() - 1, 0)));
    m_run.ranked = m_run.ranked && same;
    beginLevel(saved.resume());
    m_assisted = origin.assisted;
    m_loaded = true;
    if (!same && !m_endless) {
        m_loadNote = tr("This level has changed or gone since the game was saved. You play it as it was then.");
    }
    refreshCard();
}

void PackPlayer::changeLanguage() {
    if (std::optional<SavedGame> game = savedGame(); game && !m_watching) {
        const bool loaded = isJustLoaded();
        resume(std::move(*game));
        m_loaded = loaded;
    }
    refreshCard();
}

Result<> PackPlayer::watch(int index, const Replay& replay, const QString& replayPath) {
    const Result<Level> level = m_campaign->level(index);
    if (!level) {
        return level.failure();
    }
    if (replay.level != level->fingerprint()) {
        return failureIn(replayPath, staleReplay());
    }
    m_index = index;
    m_run = {};
    beginLevel(Timeline(*level, replay.play));
    m_watching = true;
    showControls();
    checkReplay(replay, replayPath);
    session()->play();
    showNotice(tr("Replay"));
    return {};
}

/// As it plays, because playing a long one through beforehand would freeze the window.
void PackPlayer::checkReplay(const Replay& replay, const QString& path) {
    const auto giveUp = [this, path] {
        Q_EMIT scoresRequested();
        Q_EMIT failed(tr("The replay cannot be shown"), failureIn(path, staleReplay()).message);
    };
    const auto check = connect(session(), &Session::ticked, this, [this, checkpoints = replay.checkpoints, giveUp] {
        const Simulation& now = session()->simulation();
        const auto due = std::ranges::lower_bound(checkpoints, now.ticks(), {}, &Checkpoint::tick);
        if (due != checkpoints.end() && (due->tick == now.ticks() || now.outcome() != Outcome::Unfinished) &&
            due->state != now.hash()) {
            disconnect(session(), &Session::ticked, this, nullptr);
            // Later, because it ends the session that is calling.
            QMetaObject::invokeMethod(this, giveUp, Qt::QueuedConnection);
        }
    });
    // The watcher may take over.
    connect(session(), &Session::truncated, this, [check] { disconnect(check); });
}

std::optional<SavedGame> PackPlayer::savedGame() const {
    if (session() == nullptr || session()->isOver() || session()->simulation().ticks() == 0) {
        return std::nullopt;
    }
    return SavedGame::of(*session(), {.path = m_campaign->path(),
                                      .index = m_index,
                                      .scoreBefore = m_run.scoreBefore,
                                      .ranked = m_run.ranked,
                                      .endless = m_endless,
                                      .assisted = isAssisted()});
}

Hash PackPlayer::slotKey() const {
    return m_endless ? endlessKey : session()->level().fingerprint();
}

Result<> PackPlayer::load(int index) {
    m_index = index;
    const Result<Level> level = m_endless ? m_endless->make(index) : m_campaign->level(index);
    if (!level) {
        return level.failure();
    }
    beginLevel(Timeline(*level, {defaultStart(*level)}));
    if (m_endless) {
        session()->play();
    }
    return {};
}

void PackPlayer::beginLevel(Timeline timeline) {
    m_assisted = m_watching = m_loaded = false;
    m_loadNote.clear();
    m_award.reset();
    begin(std::move(timeline));
    hud().setProgress(progress());
    connect(session(), &Session::stateChanged, this, &PackPlayer::onOver);
    connect(session(), &Session::truncated, this, &PackPlayer::onRestart);
    Q_EMIT levelBegun();
}

Hud::Progress PackPlayer::progress() {
    Hud::Progress shown{m_index, m_campaign->count(), m_run.scoreBefore};
    if (!m_endless) {
        const std::optional<int> best = Scores::load(isArcade() ? m_campaign->runKey() : slotKey()).best();
        shown.highScore = session()->level().game->lossesScore ? best.value_or(0) : best;
    }
    return shown;
}

void PackPlayer::advanceTo(int index) {
    if (const Result<> loaded = load(index); !loaded) {
        stop();
        Card card{tr("This level cannot be played"), ink::bad, loaded.error()};
        if (index + 1 < m_campaign->count()) {
            card.choices.push_back({tr("Skip it"), [this, index] { advanceTo(index + 1); }});
        }
        addWaysOut(card);
        showCard(card);
    }
}

void PackPlayer::nextLevel() {
    m_run.scoreBefore += session()->simulation().score();
    m_run.ranked = m_run.ranked && session()->state() == Session::State::Won;
    advanceTo(m_endless ? m_index + 1 : (m_index + 1) % m_campaign->count());
}

bool PackPlayer::isArcade() const {
    return session() != nullptr && session()->level().game->arcade && m_campaign->count() > 1;
}

void PackPlayer::onRestart() {
    if (session()->length() == 0) {
        m_assisted = m_watching = false;
        hud().setProgress(progress());
        showControls();
    }
}

void PackPlayer::onOver() {
    m_award.reset();
    if (!session()->isOver()) {
        return;
    }
    m_award = m_watching ? Award() : judgeGame();
    if (!m_watching) {
        keepRecords();
    }
    if (std::ranges::any_of(m_award->medals, &ShownMedal::held)) {
        playMedalSound();
    }
    if (session()->state() == Session::State::Lost) {
        m_run = {};
    }
    refreshCard();
}

Award PackPlayer::judgeGame() {
    if (isAssisted() || (m_campaign->isPack() && m_campaign->isLocked(m_index))) {
        m_run.ranked = false;
        return {.notes = {isAssisted() ? tr("A bot played, so this game is not recorded.")
                                       : tr("This level is locked, so this game is not recorded.")}};
    }
    Award award = m_endless ? judge(*session()) : judgeAndRank(*session());
    if (isArcade()) {
        m_run.rank(m_campaign->runKey(), session()->simulation().score(), award);
    }
    return award;
}

void PackPlayer::keepRecords() {
    if (m_award->level && m_index < m_campaign->count()) {
        m_campaign->setScores(m_index, m_award->level->key, m_award->level->table);
    }
    store(*m_award, *session(), *this, [this](const QString& message) {
        if (m_award && session() != nullptr) {
            m_award->notes << message;
            refreshCard();
        } else {
            Q_EMIT failed(tr("High scores"), message);
        }
    });
    runInBackground(*this, [key = slotKey()] {
        emptySlot(Slot::Automatic, key);
        return nullptr;
    });
}

void PackPlayer::keyPressEvent(QKeyEvent* event) {
    const bool fresh = !event->isAutoRepeat() && session() != nullptr && !m_watching;
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    const bool skip = fresh && enter && isArcade() && session()->state() == Session::State::Playing;
    // A key that the player has bound to something else is that first.
    PlayScreen::keyPressEvent(event);
    if (!event->isAccepted() && (skip || (fresh && event->key() == Qt::Key_N && m_endless))) {
        event->accept();
        nextLevel();
    }
}

void PackPlayer::onEscape() {
    const Session* game = session();
    if (game != nullptr && m_watching) {
        Q_EMIT scoresRequested();
    } else if (game != nullptr && !game->isOver() &&
               (game->state() != Session::State::Ready || game->simulation().ticks() > 0)) {
        session()->togglePause();
    } else if (m_campaign->isPack()) {
        Q_EMIT menuRequested();
    } else {
        Q_EMIT finished();
    }
}

QString PackPlayer::ownControls() const {
    if (m_watching) {
        return ControlsLine::joined({pauseControls(false), tr("Esc: back to the high scores")});
    }
    return ControlsLine::joined({m_endless ? tr("N: a new one") : QString(), pauseControls(true),
                                 isArcade() ? tr("Enter: skip the level") : QString()});
}

} // namespace cellblock
