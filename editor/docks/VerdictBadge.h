#pragma once

#include "docks/DocumentPanel.h"

#include <QIcon>
#include <QTimer>

namespace cellblock {

/// Says whether the level can be won.
class VerdictBadge : public DocumentPanel {
    Q_OBJECT

public:
    explicit VerdictBadge(QWidget* parent = nullptr);

    const QString& text() const { return m_text; }

    QSize sizeHint() const override;

protected:
    void watch(Document& document) override;
    void refresh() override;
    void paintEvent(QPaintEvent* event) override;

private:
    void display(const QString& text, const QString& brief, const QColor& colour, const QIcon& picture);
    void showChecking();

    QString m_text;
    QString m_brief; ///< Shown where the text has no room.
    QColor m_colour;
    QIcon m_icon;

    /// Most checks end before this does, and so never make the badge flicker.
    QTimer m_checkingDelay;
};

} // namespace cellblock
