#include "shell/Playtest.h"

#include "io/ReplayFile.h"
#include "play/PlayView.h"
#include "scene/Theme.h"
#include "shell/FileDialogs.h"

#include <QWheelEvent>

#include <cmath>

namespace cellblock {

Playtest::Playtest(QWidget* parent) : PlayScreen(parent) {
    connect(&m_botChoice, &BotChoice::changed, this, [this] { letBotPlay(hasBot()); });
}

void Playtest::letBotPlay(bool plays) {
    if (!plays) {
        setBot(nullptr);
        return;
    }
    const Level& level = session()->level();
    setBot(m_botChoice.kind(*level.game).make(level, {session()->playthrough().start.seed, m_botChoice.skill()}));
}

void Playtest::start(const Level& level, const StartOptions& options) {
    begin(level, options);
    session()->play();
}

void Playtest::saveReplay() {
    session()->pause();
    const Level& level = session()->level();
    const QString path = askFileToSave(this, tr("Save Replay"), {tr("Cellblock replays"), replaySuffix},
                                       suggestedPath(level.titleOr(tr("Playtest")), replaySuffix));
    if (path.isEmpty()) {
        return;
    }
    if (const Result<> saved = cellblock::saveReplay(rerun(level, session()->playthrough()).replay, path); !saved) {
        showError(this, tr("The replay was not saved"), saved.error());
    }
}

std::optional<Card> Playtest::cardFor(Session::State /*state*/) {
    if (!session()->isOver()) {
        return std::nullopt;
    }
    Card card = resultCard();
    card.choices = {{tr("Back to the editor"), [this] { onEscape(); }},
                    {tr("Play again"), [this] { session()->restart(); }},
                    {tr("Save replay…"), [this] { saveReplay(); }}};
    return card;
}

QString Playtest::ownControls() const {
    return tr("P: pause  ·  R: restart  ·  Wheel: zoom  ·  Esc: back to the editor");
}

void Playtest::wheelEvent(QWheelEvent* event) {
    view().zoomBy(std::pow(1.25, event->angleDelta().y() / 120.0));
}

} // namespace cellblock
