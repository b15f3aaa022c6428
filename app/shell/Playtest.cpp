#include "shell/Playtest.h"

#include "document/LiveAnalysis.h"
#include "io/ReplayFile.h"
#include "play/PlayView.h"
#include "scene/Theme.h"
#include "shell/files/FileDialogs.h"

#include <QLabel>
#include <QWheelEvent>

#include <cmath>

namespace cellblock {

Playtest::Playtest(QWidget* parent) : PlayScreen(parent) {
    connect(&m_botChoice, &BotChoice::changed, this, [this] {
        if (hasBot()) {
            letBotPlay(true);
        }
    });
}

void Playtest::letBotPlay(bool plays) {
    setBot(plays ? &m_botChoice.kind(*session()->level().game) : nullptr, m_botChoice.skill());
}

void Playtest::chooseBot(int index) {
    m_botChoice.setKind(*session()->level().game, index);
    if (!hasBot()) {
        letBotPlay(true);
    }
}

void Playtest::start(Document& document, const Playthrough& play, Purpose purpose) {
    finish();
    m_document = &document;
    m_purpose = purpose;
    m_before = purpose == Purpose::Compare ? *document.annotations().lastPlaytest() : PlaytestRecord();
    begin(document.analysis().startPlay(play));
    m_record = {};
    m_record.add(session()->simulation(), {});
    connect(session(), &Session::ticked, this,
            [this](const GameEvents& events) { m_record.add(session()->simulation(), events); });
    connect(session(), &Session::truncated, this, [this] {
        m_record.truncate(session()->simulation());
        m_purpose = Purpose::Play;
    });
    if (purpose == Purpose::Compare) {
        // The new curves are there at once, as far as that takes no noticeable time.
        constexpr Ticks runAhead = 120 * ticksPerSecond;
        session()->seek(runAhead);
        session()->seek(0);
    }
    session()->play();
}

void Playtest::finish() {
    if (session() != nullptr && m_document && m_purpose != Purpose::Watch && session()->length() > 0) {
        m_record.play = session()->playthrough();
        m_document->annotations().setLastPlaytest(m_record);
    }
    stop();
}

InputLog Playtest::inputsSoFar() const {
    InputLog inputs = session()->playthrough().inputs;
    inputs.truncate(session()->simulation().ticks());
    return inputs;
}

bool Playtest::canKeepSolution() const {
    return session() != nullptr && session()->state() == Session::State::Won &&
           session()->playthrough().start == defaultStart(session()->level()) && !isKept();
}

bool Playtest::isKept() const {
    const auto& kept = m_document->level().solution;
    return kept && *kept == inputsSoFar();
}

void Playtest::keepSolution() {
    m_document->edit(tr("Keep as solution"),
                     [this](Level& level) { level.solution = std::make_shared<const InputLog>(inputsSoFar()); });
    showCard(cardFor(session()->state()));
}

bool Playtest::clickAgent(QPointF place) {
    constexpr double reachCells = 0.7;
    for (const AgentStatus& agent : session()->simulation().agents()) {
        if (QLineF(agent.position, place).length() < reachCells) {
            Q_EMIT agentClicked(agent.id);
            return true;
        }
    }
    return false;
}

bool Playtest::eventFilter(QObject* watched, QEvent* event) {
    const auto place = [&] { return view().placeAt(static_cast<QMouseEvent*>(event)->position()); };
    if (event->type() == QEvent::MouseMove || event->type() == QEvent::Leave) {
        view().setHover(event->type() == QEvent::Leave ? std::nullopt : std::optional(place()));
    }
    if (event->type() == QEvent::MouseButtonPress && session() != nullptr && clickAgent(place())) {
        return true;
    }
    return PlayScreen::eventFilter(watched, event);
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
    if (canKeepSolution()) {
        card.choices.push_back({tr("Keep as solution"), [this] { keepSolution(); }});
    } else if (session()->state() == Session::State::Lost) {
        constexpr Ticks rewind = 3 * ticksPerSecond;
        card.choices.push_back({tr("Rewind"), [this] { session()->seek(session()->length() - rewind); }});
    } else if (isKept()) {
        card.extra = [] {
            QLabel* note = plainLabel(tr("Kept as the level's solution."));
            note->setObjectName(QStringLiteral("kept"));
            note->setAlignment(Qt::AlignCenter);
            return note;
        };
    }
    return card;
}

QString Playtest::ownControls() const {
    return ControlsLine::joined({pauseControls(false), tr("Wheel: zoom  ·  Esc: back to the editor")});
}

void Playtest::wheelEvent(QWheelEvent* event) {
    view().zoomBy(std::pow(1.25, event->angleDelta().y() / 120.0));
}

} // namespace cellblock
