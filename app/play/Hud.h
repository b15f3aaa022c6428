#pragma once

#include "sim/Bot.h"
#include "sim/Session.h"

#include <QPointer>
#include <QWidget>

namespace cellblock {

/// The bar above the game: the level's title, the game's figures and the time.
class Hud : public QWidget {
    Q_OBJECT

public:
    explicit Hud(QWidget* parent = nullptr);

    /// Where a level stands in a run through a pack.
    struct Progress {
        int level = 0;
        int levels = 0;
        int scoreBefore = 0;
        std::optional<int> highScore;
    };

    void setSession(Session* session, Progress progress);
    void setProgress(Progress progress);

    void setBot(const BotKind* bot);

    /// The figures as they are shown, which is also what a screen reader gets.
    QStringList readings() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();

    QPointer<Session> m_session;
    std::vector<HudItem> m_items;
    const BotKind* m_bot = nullptr;
    Progress m_progress;
    int m_seconds = 0;
};

/// Who plays: that bot, or with null the person.
QString modeText(const BotKind* bot);

/// "Key 0/1".
QString reading(const HudItem& item);

/// "1:05".
QString clockTime(Ticks ticks);

} // namespace cellblock
