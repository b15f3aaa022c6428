#include "play/MenuButton.h"

#include "play/Colours.h"
#include "play/sound/Sound.h"
#include "scene/Theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace cellblock {

MenuButton::MenuButton(const QString& text, QWidget* parent) : QPushButton(text, parent) {
    emphasise(*this, 1.15);
    setAutoDefault(true);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    connect(this, &QPushButton::clicked, playChoiceSound);
}

QSize MenuButton::sizeHint() const {
    return fontMetrics().size(Qt::TextSingleLine, text()) + QSize(40, 20);
}

void MenuButton::paintEvent(QPaintEvent* /*event*/) {
    // Not `hasFocus`, which is false once a game has paused for the loss of it.
    const bool lit = window()->focusWidget() == this;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(isEnabled() && (lit || underMouse()) ? ink::accent : palette().color(QPalette::Mid));
    painter.setBrush(lit ? QBrush(ink::accent.darker(isDown() ? 120 : 100)) : palette().button());
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 7, 7);
    painter.setPen(lit ? ink::slate : palette().color(QPalette::ButtonText));
    painter.drawText(rect(), Qt::AlignCenter | Qt::TextHideMnemonic, text());
}

void MenuButton::keyPressEvent(QKeyEvent* event) {
    if (event->isAutoRepeat() || (event->key() >= Qt::Key_Left && event->key() <= Qt::Key_Down)) {
        event->ignore();
    } else {
        QPushButton::keyPressEvent(event);
    }
}

} // namespace cellblock
