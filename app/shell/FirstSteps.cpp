#include "shell/FirstSteps.h"

#include "games/Game.h"
#include "scene/Icons.h"
#include "scene/Theme.h"
#include "shell/MainWindow.h"
#include "shell/dialogs/NewLevelDialog.h"

#include <QEvent>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

namespace cellblock {
namespace {

constexpr auto hintName = "first-steps";

bool isBlank(const TileLayer& layer) {
    const TileLayer::Row blank(layer.width(), emptyTile);
    for (int y = 0; y < layer.height(); ++y) {
        if (layer.sharedRow(y) != blank) {
            return false;
        }
    }
    return true;
}

bool isUntouched(Document& document) {
    const Level& level = document.level();
    if (document.history().count() > 0) {
        return false;
    }
    if (level.entities.size() == 0 && std::ranges::all_of(level.layers, isBlank)) {
        return true;
    }
    if (!document.path().isEmpty() ||
        std::min(level.size().width(), level.size().height()) < NewLevelDialog::leastSide) {
        return false;
    }
    const Level fresh = level.game->newLevel(level.size());
    return level.entities == fresh.entities && level.layers == fresh.layers;
}

QString stepsFor(const Game& game, const Actions& actions) {
    QStringList lines{game.pitch.text(), Text::tr("Choose a tile in the Palette, and drag here to paint.")};
    QStringList objects;
    for (const EntityType* type : game.entityTypes) {
        objects << type->label.text();
    }
    if (!objects.isEmpty()) {
        lines << Text::tr("Choose an object, such as %1, and click to place it.")
                     .arg(QLocale().createSeparatedList(objects.mid(0, 3)));
    }
    const QAction* playtest = actions["playtest"];
    const QString keys = playtest->shortcut().toString(QKeySequence::NativeText);
    lines << Text::tr("Press %1 to try it. Problems lists what is missing.")
                 .arg(keys.isEmpty() ? playtest->iconText() : keys);
    return lines.join(u'\n');
}

/// Clicks go through it to the canvas, so its button has to be the canvas's child and not its own.
class Hint : public QLabel {
public:
    Hint(Canvas& canvas, const QString& steps) : QLabel(&canvas), m_close(new QToolButton(&canvas)) {
        setObjectName(QLatin1String(hintName));
        setTextFormat(Qt::PlainText);
        setWordWrap(true);
        setContentsMargins(14, 10, 32, 10);

        setAttribute(Qt::WA_TransparentForMouseEvents);
        m_close->setObjectName(QStringLiteral("dismiss-first-steps"));
        m_close->setIcon(icon("close"));
        m_close->setIconSize({12, 12});
        m_close->setAutoRaise(true);
        m_close->setFocusPolicy(Qt::TabFocus);
        m_close->setToolTip(Text::tr("Dismiss the hint"));
        m_close->setAccessibleName(m_close->toolTip());
        m_close->adjustSize();
        for (QWidget* part : std::initializer_list<QWidget*>{this, m_close}) {
            connect(m_close, &QToolButton::clicked, part, &QWidget::hide);
            connect(&canvas.document(), &Document::changed, part, &QWidget::hide);
            part->show();
        }
        canvas.installEventFilter(this);
        setSteps(steps);
    }

    void setSteps(const QString& steps) {
        setText(steps);
        place();
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(ink::accent);
        painter.setBrush(palette().window());
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
        painter.end();
        QLabel::paintEvent(event);
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Resize) {
            place();
        }
        return false;
    }

private:
    void place() {
        constexpr int gap = 12;
        const int room = parentWidget()->width();
        const int wide = std::min(room - 2 * gap, fontMetrics().size(0, text()).width() + 5 * gap);
        setGeometry((room - wide) / 2, gap, wide, heightForWidth(wide));
        m_close->move(geometry().right() - m_close->width() - 3, gap + 4);
    }

    QToolButton* m_close;
};

} // namespace

void offerFirstSteps(MainWindow& window) {
    QObject::connect(&window, &MainWindow::documentChanged, &window, [&window](Document* document) {
        Canvas* canvas = window.workspace().currentCanvas();
        if (document == nullptr) {
            return;
        }
        if (auto* shown = dynamic_cast<Hint*>(canvas->findChild<QLabel*>(QLatin1String(hintName)))) {
            // The language may have changed.
            shown->setSteps(stepsFor(*document->level().game, window.commands()));
        } else if (isUntouched(*document)) {
            new Hint(*canvas, stepsFor(*document->level().game, window.commands()));
        }
    });
}

} // namespace cellblock
