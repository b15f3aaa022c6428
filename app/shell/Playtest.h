#pragma once

#include "docks/bots/BotPicker.h"
#include "document/Document.h"
#include "play/PlayScreen.h"

namespace cellblock {

/// Plays a snapshot of the level being edited.
class Playtest : public PlayScreen {
    Q_OBJECT

public:
    explicit Playtest(QWidget* parent = nullptr);

    BotChoice& botChoice() { return m_botChoice; }
    void letBotPlay(bool plays);

    enum class Purpose {
        Play,
        Watch,   ///< Inputs that are not the designer's own, and so do not replace the last playtest.
        Compare, ///< The last playtest's inputs, beside how they went then.
    };

    void start(Document& document, const Playthrough& play, Purpose purpose);

    /// Stops, and leaves the record with the document.
    void finish();

    const PlaytestRecord& record() const { return m_record; }

    /// Empty unless comparing.
    const PlaytestRecord& recordBefore() const { return m_before; }

    /// Whether it was won from the level's own start, and is not kept yet.
    bool canKeepSolution() const;
    void keepSolution();

    /// Pauses, and asks where to save what has been played so far.
    void saveReplay();

Q_SIGNALS:
    void stopRequested();
    void agentClicked(cellblock::EntityId agent);

protected:
    std::optional<Card> cardFor(Session::State state) override;
    void onEscape() override { Q_EMIT stopRequested(); }
    void chooseBot(int index) override;
    QString ownControls() const override;
    void wheelEvent(QWheelEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    InputLog inputsSoFar() const;
    bool isKept() const;
    bool clickAgent(QPointF place);

    BotChoice m_botChoice;
    QPointer<Document> m_document;
    Purpose m_purpose = Purpose::Play;
    PlaytestRecord m_record;
    PlaytestRecord m_before;
};

} // namespace cellblock
