#include "games/Medals.h"
#include "model/CommonProperties.h"
#include "play/PackPlayer.h"
#include "scene/Theme.h"

namespace cellblock {
namespace {

void addMedals(Card& card, const std::vector<ShownMedal>& medals, const Level& level) {
    if (!medals.empty()) {
        card.extra = [medals, par = parOf(level)] { return makeMedalStrip(medals, par); };
    }
}

void addNotes(Card& card, const QStringList& notes, const char* gap) {
    card.text = (card.text + QLatin1String(gap) + notes.join(u'\n')).trimmed();
}

} // namespace

Card::Choice PackPlayer::choice(const QString& text, void (PackPlayer::*take)()) {
    return {text, [this, take] { (this->*take)(); }};
}

void PackPlayer::restart() {
    session()->restart();
}

void PackPlayer::refreshCard() {
    if (session() != nullptr) {
        showCard(cardFor(session()->state()));
    }
}

void PackPlayer::addWaysOut(Card& card) {
    if (m_campaign->isPack()) {
        card.choices.push_back(choice(tr("Level select"), &PackPlayer::menuRequested));
    } else if (m_campaign->count() > 0) {
        card.choices.push_back(choice(tr("High scores"), &PackPlayer::scoresRequested));
    }
    card.choices.push_back(choice(tr("Quit"), &PackPlayer::finished));
}

std::optional<Card> PackPlayer::cardFor(Session::State state) {
    switch (state) {
    case Session::State::Playing:
        break;
    case Session::State::Ready:
        return session()->simulation().ticks() > 0 ? pauseCard() : briefingCard();
    case Session::State::Paused:
        return pauseCard();
    case Session::State::Won:
    case Session::State::Lost:
        // The card waits until the game has been judged.
        return m_award ? std::optional(overCard()) : std::nullopt;
    }
    return std::nullopt;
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
    if (isFilled(Slot::Automatic, slotKey())) {
        const QString saved = slotPath(Slot::Automatic, slotKey());
        card.choices.push_back({tr("Continue"), [this, saved] { Q_EMIT loadRequested(saved); }});
    }
    for (const BotKind& bot : level.game->bots) {
        card.choices.push_back({modeText(&bot), startWith(&bot)});
    }
    addWaysOut(card);

    const Scores scores = Scores::load(level.fingerprint());
    std::vector<ShownMedal> medals;
    for (const Medal* medal : medalsOnOffer(level)) {
        medals.push_back({medal, scores.holds(*medal, parOf(level))});
    }
    addMedals(card, medals, level);
    addNotes(card, scores.damage, "\n\n");
    return card;
}

Card PackPlayer::pauseCard() {
    Card card{isJustLoaded() ? tr("Game loaded") : tr("Paused"), ink::accent, m_loadNote};
    card.choices.push_back({tr("Resume"), [this] { session()->play(); }});
    if (m_watching) {
        card.choices.push_back(choice(tr("Back"), &PackPlayer::scoresRequested));
        return card;
    }
    card.choices.push_back(choice(tr("Save…"), &PackPlayer::saveRequested));
    card.choices.push_back({tr("Load…"), [this] { Q_EMIT loadRequested({}); }});
    card.choices.push_back(choice(tr("Restart"), &PackPlayer::restart));
    card.choices.push_back(choice(tr("Settings…"), &PackPlayer::settingsRequested));
    addWaysOut(card);
    return card;
}

Card PackPlayer::overCard() {
    Card card = resultCard();
    if (m_watching) {
        card.choices.push_back(choice(tr("Back"), &PackPlayer::scoresRequested));
        return card;
    }
    addNotes(card, m_award->notes, "\n");
    addMedals(card, m_award->medals, session()->level());
    if (session()->state() == Session::State::Lost) {
        card.choices.push_back(choice(tr("Try again"), &PackPlayer::restart));
        card.choices.push_back({tr("Load…"), [this] { Q_EMIT loadRequested({}); }});
    } else {
        const bool last = m_index + 1 >= m_campaign->count() && !m_endless;
        if (last && !m_campaign->about().get(pack::ending).isEmpty()) {
            card.choices.push_back(choice(tr("Read the ending"), &PackPlayer::showEnding));
        } else if (!last || isArcade()) {
            card.choices.push_back(choice(tr("Next level"), &PackPlayer::nextLevel));
        }
        card.choices.push_back(choice(tr("Play again"), &PackPlayer::restart));
    }
    addWaysOut(card);
    return card;
}

void PackPlayer::showEnding() {
    Card card{tr("The end"), ink::good, m_campaign->about().get(pack::ending)};
    if (isArcade()) {
        card.choices.push_back(choice(tr("Next level"), &PackPlayer::nextLevel));
    }
    addWaysOut(card);
    showCard(card);
}

} // namespace cellblock
