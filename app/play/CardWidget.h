#pragma once

#include <QWidget>

#include <functional>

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
};

/// Shows a card over the game, to be answered by keys or mouse.
class CardWidget : public QWidget {
    Q_OBJECT

public:
    CardWidget(const Card& card, QWidget* parent);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace cellblock
