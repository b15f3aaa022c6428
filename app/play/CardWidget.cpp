#include "play/CardWidget.h"

#include "scene/Theme.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace cellblock {

CardWidget::CardWidget(const Card& card, QWidget* parent) : QWidget(parent) {
    constexpr int longestText = 1200;
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(32, 24, 32, 24);
    layout->setSpacing(16);
    const auto addText = [&](const QString& text) {
        QLabel* label = plainLabel(text.size() > longestText ? text.left(longestText) + u'…' : text);
        label->setWordWrap(true);
        label->setAlignment(Qt::AlignCenter);
        layout->addWidget(label);
        return label;
    };
    QLabel* title = addText(card.title);
    emphasise(*title, 2);
    QPalette titlePalette = title->palette();
    titlePalette.setColor(QPalette::WindowText, card.titleColour);
    title->setPalette(titlePalette);
    if (!card.text.isEmpty()) {
        addText(card.text);
    }

    auto* row = new QHBoxLayout;
    layout->addLayout(row);
    row->addStretch();
    for (const Card::Choice& choice : card.choices) {
        auto* button = new QPushButton(choice.text);
        button->setAutoDefault(true);
        button->setMinimumSize(button->sizeHint() + QSize(20, 10));
        button->installEventFilter(this);
        connect(button, &QPushButton::clicked, this, choice.take);
        row->addWidget(button);
        if (focusProxy() == nullptr) {
            setFocusProxy(button);
        }
    }
    row->addStretch();
    const int width = std::max(row->minimumSize().width() + 64, 460);
    resize(width, layout->totalHeightForWidth(width));
}

void CardWidget::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(palette().color(QPalette::Mid));
    painter.setBrush(palette().window());
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 10, 10);
}

// A key still held from the game must not choose anything.
bool CardWidget::eventFilter(QObject* /*watched*/, QEvent* event) {
    return event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->isAutoRepeat();
}

} // namespace cellblock
