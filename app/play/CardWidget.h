#pragma once

#include <QWidget>

#include <functional>

class QScrollArea;

namespace cellblock {

/// A briefing, or a pause, win or lose screen.
struct Card {
    struct Choice {
        QString text;
        std::function<void()> take;
    };

    QString title;
    QColor titleColour;
    QString text;
    std::vector<Choice> choices; ///< Enter takes the first.

    /// Makes a widget to stand between the text and the choices, such as a row of medals. Optional.
    std::function<QWidget*()> extra;
};

/// Shows a card over the game, to be answered by keys or mouse. It is dark in both themes, as the games are.
class CardWidget : public QWidget {
    Q_OBJECT

public:
    CardWidget(const Card& card, QWidget* parent);

    /// Takes the size that it needs, within `room`. Text that does not fit then scrolls.
    void fitInto(QSize room);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addStory(const QString& text);
    void addChoices(const std::vector<Card::Choice>& choices);

    /// Returns whether there was more to read that way.
    bool scrollStory(int key);

    QColor m_accent;
    std::pair<int, quint64> m_released; ///< The last key, and when.
    bool m_answered = false;            ///< A key has been pressed for the card itself.
    QScrollArea* m_story = nullptr;
};

} // namespace cellblock
