#include "play/CardWidget.h"

#include "play/Colours.h"
#include "play/MenuButton.h"
#include "play/input/ArrowFocus.h"
#include "scene/Theme.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QPainterPath>
#include <QScrollArea>
#include <QScrollBar>

namespace cellblock {
namespace {

constexpr QColor plate(0x31, 0x36, 0x44);
constexpr QColor edge(0x4a, 0x51, 0x63);
constexpr int shadowWidth = 12;
constexpr int sideMargin = 32 + shadowWidth;

QLabel* paragraph(const QString& text, int longest) {
    QLabel* label = plainLabel(text.size() > longest ? text.left(longest) + u'…' : text);
    label->setWordWrap(true);
    label->setAlignment(Qt::AlignCenter);
    return label;
}

} // namespace

CardWidget::CardWidget(const Card& card, QWidget* parent) : QWidget(parent), m_accent(card.titleColour) {
    constexpr int longestTitle = 120;
    QPalette colours(plate, ink::slate);
    colours.setColor(QPalette::WindowText, ink::chalk);
    colours.setColor(QPalette::PlaceholderText, ink::chalk.darker(145));
    colours.setColor(QPalette::ButtonText, ink::chalk);
    colours.setColor(QPalette::Mid, edge);
    setPalette(colours);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(sideMargin, 26 + shadowWidth, sideMargin, 24 + shadowWidth);
    column->setSpacing(16);
    QLabel* title = paragraph(card.title, longestTitle);
    emphasise(*title, 2.2);
    colours.setColor(QPalette::WindowText, card.titleColour);
    title->setPalette(colours);
    column->addWidget(title);
    if (!card.text.isEmpty()) {
        addStory(card.text);
    }
    if (QWidget* extra = card.extra ? card.extra() : nullptr) {
        column->addWidget(extra);
    }
    addChoices(card.choices);
}

void CardWidget::addStory(const QString& text) {
    constexpr int longestText = 6000;
    QLabel* label = paragraph(text, longestText);
    QFont larger = font();
    larger.setPointSizeF(larger.pointSizeF() * 1.2);
    label->setFont(larger);
    m_story = new QScrollArea;
    m_story->setFrameShape(QFrame::NoFrame);
    m_story->setFocusPolicy(Qt::NoFocus);
    m_story->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_story->setWidgetResizable(true);
    m_story->setWidget(label);
    layout()->addWidget(m_story);
}

/// A few stand in a row. Of more, the first has a row of its own, and the rest two columns.
void CardWidget::addChoices(const std::vector<Card::Choice>& choices) {
    constexpr int narrowest = 120;
    auto* grid = new QGridLayout;
    grid->setSpacing(8);
    static_cast<QBoxLayout*>(layout())->addLayout(grid);
    const int count = static_cast<int>(choices.size());
    for (int index = 0; index < count; ++index) {
        auto* button = new MenuButton(choices[index].text);
        button->setMinimumWidth(std::max(narrowest, button->sizeHint().width()));
        button->setMouseTracking(true);
        button->installEventFilter(this);
        connect(button, &QPushButton::clicked, this, choices[index].take);
        if (count <= 3) {
            grid->addWidget(button, 0, index);
        } else {
            const int column = index == 0 ? 0 : (index + 1) % 2;
            const bool alone = index == 0 || (column == 0 && index == count - 1);
            grid->addWidget(button, (index + 1) / 2, column, 1, alone ? 2 : 1);
        }
        if (index == 0) {
            setFocusProxy(button);
        }
    }
}

void CardWidget::fitInto(QSize room) {
    constexpr int narrowest = 500;
    constexpr int widest = 820;
    int wide = std::max(layout()->totalMinimumSize().width(), std::min(narrowest, room.width()));
    const auto heightAt = [this](int width) {
        layout()->invalidate();
        return layout()->totalHeightForWidth(width);
    };
    if (m_story != nullptr) {
        auto* label = static_cast<QLabel*>(m_story->widget());
        const auto textHeight = [&] { return label->heightForWidth(wide - 2 * sideMargin); };
        const int line = label->fontMetrics().lineSpacing();
        while (textHeight() > 6 * line && wide < std::min(widest, room.width()) - 40) {
            wide += 40;
        }
        m_story->setFixedHeight(0);
        m_story->setFixedHeight(std::min(textHeight(), std::max(2 * line, room.height() - heightAt(wide))));
    }
    const int high = heightAt(wide);
    setFixedSize(wide, high);
}

void CardWidget::paintEvent(QPaintEvent* /*event*/) {
    constexpr int radius = 14;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    const QRectF face = QRectF(rect()).adjusted(shadowWidth, shadowWidth, -shadowWidth, -shadowWidth);
    for (int out = 1; out < shadowWidth; out += 2) {
        painter.setPen(QPen(QColor(0, 0, 0, (shadowWidth - out) * (shadowWidth - out) * 2 / 3), 2));
        painter.drawRoundedRect(face.adjusted(-out, -out, out, out), radius + out, radius + out);
    }
    QPainterPath outline;
    outline.addRoundedRect(face, radius, radius);
    painter.fillPath(outline, ink::slate);
    painter.strokePath(outline, edge);
    painter.setClipRect(QRectF(face.topLeft(), QSizeF(face.width(), 6)));
    painter.fillPath(outline, m_accent);
}

bool CardWidget::scrollStory(int key) {
    const bool down = key == Qt::Key_Down || key == Qt::Key_PageDown;
    const bool up = key == Qt::Key_Up || key == Qt::Key_PageUp;
    if (m_story == nullptr || (!down && !up)) {
        return false;
    }
    QScrollBar& bar = *m_story->verticalScrollBar();
    const int before = bar.value();
    bar.setValue(before + (down ? 1 : -1) * bar.pageStep() / 2);
    return bar.value() != before;
}

bool CardWidget::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::MouseMove) {
        static_cast<QWidget*>(watched)->setFocus();
    } else if (event->type() == QEvent::KeyRelease) {
        const auto* release = static_cast<QKeyEvent*>(event);
        m_released = {release->key(), release->timestamp()};
    }
    if (event->type() != QEvent::KeyPress) {
        return false;
    }
    const auto* press = static_cast<QKeyEvent*>(event);
    // A key still held from the game must not choose anything.
    // X11 leaves some repeats unmarked: they are a release and a press at the same moment.
    const bool unmarked = !m_answered && press->spontaneous() && press->key() != Qt::Key_Return &&
                          m_released == std::pair(press->key(), press->timestamp());
    const bool held = press->isAutoRepeat() || unmarked;
    m_answered = m_answered || !held;
    return held || scrollStory(press->key()) || moveFocusByArrow(*this, *static_cast<QWidget*>(watched), press->key());
}

} // namespace cellblock
