#include "play/PackPlayer.h"

#include "games/Game.h"
#include "io/LevelFile.h"
#include "io/PackFile.h"
#include "model/CommonProperties.h"
#include "scene/Theme.h"

#include <QKeyEvent>

namespace cellblock {

Result<> PackPlayer::open(const QString& path, int index) {
    const Result<QStringList> paths = levelPathsIn(path);
    if (!paths) {
        return paths.failure();
    }
    m_paths = *paths;
    m_endless.reset();
    m_scoreBefore = 0;
    return load(std::clamp(index, 0, static_cast<int>(m_paths.size()) - 1));
}

void PackPlayer::openEndless(const Recipe& recipe) {
    m_paths.clear();
    m_endless = recipe;
    m_scoreBefore = 0;
    advanceTo(0);
}

Result<> PackPlayer::load(int index) {
    m_index = index;
    if (m_endless) {
        const Level made = m_endless->make(index);
        begin(made, {defaultStart(made)}, {.scoreBefore = m_scoreBefore});
        session()->play();
        return {};
    }
    const Result<Level> level = loadLevel(m_paths[index]);
    if (!level) {
        return level.failure();
    }
    const StartOptions start = defaultStart(*level);
    if (const QString reason = level->game->whyUnplayable(*level, start); !reason.isEmpty()) {
        return failureIn(m_paths[index], reason);
    }
    begin(*level, {start}, {index, static_cast<int>(m_paths.size()), m_scoreBefore});
    return {};
}

void PackPlayer::advanceTo(int index) {
    if (const Result<> loaded = load(index); !loaded) {
        stop();
        Card card{tr("This level cannot be played"), ink::bad, loaded.error()};
        if (index + 1 < m_paths.size()) {
            card.choices.push_back({tr("Skip it"), [this, index] { advanceTo(index + 1); }});
        }
        card.choices.push_back(quitChoice());
        showCard(card);
    }
}

bool PackPlayer::isArcade() const {
    return session() != nullptr && session()->level().game->arcade && m_paths.size() > 1;
}

void PackPlayer::nextLevel() {
    m_scoreBefore += session()->simulation().score();
    advanceTo(m_endless ? m_index + 1 : static_cast<int>((m_index + 1) % m_paths.size()));
}

void PackPlayer::keyPressEvent(QKeyEvent* event) {
    const bool enter = (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && !event->isAutoRepeat();
    const bool another = event->key() == Qt::Key_N && !event->isAutoRepeat() && m_endless && session() != nullptr;
    if (another || (enter && isArcade() && session()->state() == Session::State::Playing)) {
        nextLevel();
    } else {
        PlayScreen::keyPressEvent(event);
    }
}

Card::Choice PackPlayer::quitChoice() {
    return {tr("Quit"), [this] {
                stop();
                Q_EMIT finished();
            }};
}

Card PackPlayer::briefingCard() {
    const Level& level = session()->level();
    const auto startWith = [this](const BotKind* bot) {
        return [this, bot] {
            setBot(bot);
            session()->play();
        };
    };
    Card card{level.titleOr(level.game->name.text()),
              ink::accent,
              level.about.get(common::briefing),
              {{tr("Start"), startWith(nullptr)}}};
    for (const BotKind& bot : level.game->bots) {
        card.choices.push_back({modeText(&bot), startWith(&bot)});
    }
    return card;
}

std::optional<Card> PackPlayer::cardFor(Session::State state) {
    const auto play = [this] { session()->play(); };
    const auto restart = [this] { session()->restart(); };
    Card card;
    switch (state) {
    case Session::State::Playing:
        return std::nullopt;
    case Session::State::Ready:
        card = briefingCard();
        break;
    case Session::State::Paused:
        card = {tr("Paused"), ink::accent, {}, {{tr("Resume"), play}, {tr("Restart"), restart}}};
        break;
    case Session::State::Won:
        card = resultCard();
        if (m_index + 1 < m_paths.size() || isArcade() || m_endless) {
            card.choices.push_back({tr("Next level"), [this] { nextLevel(); }});
        }
        card.choices.push_back({tr("Play again"), restart});
        break;
    case Session::State::Lost:
        card = resultCard();
        card.choices.push_back({tr("Try again"), restart});
        break;
    }
    card.choices.push_back(quitChoice());
    return card;
}

void PackPlayer::onEscape() {
    if (session() != nullptr &&
        (session()->state() == Session::State::Playing || session()->state() == Session::State::Paused)) {
        session()->togglePause();
    } else {
        quitChoice().take();
    }
}

QString PackPlayer::ownControls() const {
    if (m_endless) {
        return tr("N: a new one  ·  P or Esc: pause  ·  R: restart");
    }
    return isArcade() ? tr("P or Esc: pause  ·  R: restart  ·  Enter: skip the level")
                      : tr("P or Esc: pause  ·  R: restart");
}

} // namespace cellblock
