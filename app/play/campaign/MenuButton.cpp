#include "play/campaign/MenuButton.h"

#include "scene/Theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace cellblock {

MenuButton::MenuButton(const QString& text, QWidget* parent) : QPushButton(text, parent) {
    emphasise(*this, 1.15);
    setAutoDefault(true);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
}

QSize MenuButton::sizeHint() const {
    return fontMetrics().size(Qt::TextSingleLine, text()) + QSize(40, 20);
}

void MenuButton::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(isEnabled() && (hasFocus() || underMouse()) ? ink::accent : palette().color(QPalette::Mid));
    painter.setBrush(hasFocus() ? QBrush(ink::accent.darker(isDown() ? 120 : 100)) : palette().button());
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 7, 7);
    painter.setPen(hasFocus() ? QColor(0x14, 0x17, 0x1f) : palette().color(QPalette::ButtonText));
    painter.drawText(rect(), Qt::AlignCenter, text());
}

void MenuButton::keyPressEvent(QKeyEvent* event) {
    if (event->isAutoRepeat() || (event->key() >= Qt::Key_Left && event->key() <= Qt::Key_Down)) {
        event->ignore();
    } else {
        QPushButton::keyPressEvent(event);
    }
}

} // namespace cellblock
