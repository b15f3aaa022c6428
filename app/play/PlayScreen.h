#pragma once

#include "play/CardWidget.h"
#include "play/Hud.h"
#include "play/PlayControls.h"
#include "play/input/ControlsLine.h"
#include "sim/Bot.h"
#include "sim/Session.h"

#include <QPointer>

class QLabel;

namespace cellblock {

class PadEvent;
class PlayView;

/// A game as its player meets it: view, HUD, controls, notices and cards. What the cards offer is up to a subclass.
class PlayScreen : public QWidget {
    Q_OBJECT

public:
    explicit PlayScreen(QWidget* parent = nullptr);
    ~PlayScreen() override;

    /// Null when nothing is being played.
    Session* session() const { return m_session.get(); }
    PlayView& view() const { return *m_view; }
    Hud& hud() const { return *m_hud; }

    /// Hands the running game to a bot, or with null back to the person.
    void setBot(const BotKind* kind, int skill = BotOptions::fullSkill);
    bool hasBot() const { return m_bot != nullptr; }

    /// Whether a bot has played any tick since the game began or was restarted.
    bool botHasPlayed() const { return m_botHasPlayed; }

    /// Ends the session, if there is one.
    void stop();

    /// A few words over the game, for a moment.
    void showNotice(const QString& text);

Q_SIGNALS:
    void botChanged();

protected:
    /// Replaces the session by one that the keys and the mouse control. It starts in the Ready state, with the
    /// inputs of `play` ahead of it.
    void begin(const Level& level, const Playthrough& play, Hud::Progress progress = {});

    /// The same for a game that is under way, such as a loaded one.
    void begin(Timeline timeline, Hud::Progress progress = {});

    /// Nothing leaves the game uncovered.
    virtual std::optional<Card> cardFor(Session::State state) = 0;
    virtual void onEscape() = 0;

    /// For the bot key, which has come to the game's bot of that index.
    virtual void chooseBot(int index);

    /// What the line of controls says after the game's own.
    virtual QString ownControls() const = 0;

    /// For `ownControls`: how to pause and restart, by the keys that are bound.
    QString pauseControls(bool escapeToo) const;

    /// After a change in what `ownControls` says.
    void showControls();

    /// The title and text for a game that is over, with no choices yet.
    Card resultCard() const;
    void showCard(const std::optional<Card>& card);

    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void attach(std::unique_ptr<Session> session, Hud::Progress progress);
    void onStateChanged(Session::State state);
    void onEvent(const GameEvent& event);
    void placeFloating();
    void updatePointer();
    void takeOver();
    void applyPreferences();
    void onPad(PadEvent& event);
    bool press(KeySlot slot, bool repeated);
    bool runCommand(GameAction action);

    std::unique_ptr<Session> m_session;
    PlayControls m_controls;
    ControlsLine m_line;
    std::unique_ptr<Bot> m_bot;
    const BotKind* m_botKind = nullptr;
    bool m_botHasPlayed = false;
    Hud* m_hud;
    PlayView* m_view;
    QLabel* m_controlsLine;
    QLabel* m_notice;
    QTimer m_noticeTimer;
    QPointer<CardWidget> m_card;
    Phrase m_lastNotice;
};

} // namespace cellblock
