#pragma once

#include "sim/Session.h"

#include <QPointer>
#include <QWidget>

namespace cellblock {

/// The bar above the game: the level's title, the game's figures and the time.
class Hud : public QWidget {
    Q_OBJECT

public:
    explicit Hud(QWidget* parent = nullptr);

    void setSession(Session* session);

    /// The figures as they are shown, which is also what a screen reader gets.
    QStringList readings() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();

    QPointer<Session> m_session;
    std::vector<HudItem> m_items;
    int m_seconds = 0;
};

/// "1:05".
QString clockTime(Ticks ticks);

} // namespace cellblock
