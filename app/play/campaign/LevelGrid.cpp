#include "play/campaign/LevelGrid.h"

#include "play/Colours.h"
#include "play/campaign/Campaign.h"
#include "play/campaign/MedalStrip.h"
#include "scene/Icons.h"
#include "scene/Picture.h"
#include "scene/Theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace cellblock {
namespace {

constexpr int gap = 7;
constexpr int padding = 7;
constexpr int medalSide = 26;

QSize tileSize(const QFontMetrics& font) {
    constexpr int edges = 2 * (gap + padding);
    return Campaign::pictureSize + QSize(edges, edges + padding + font.height() + medalSide);
}

class TileDelegate : public QStyledItemDelegate {
public:
    TileDelegate(Campaign& campaign, QObject* parent) : QStyledItemDelegate(parent), m_campaign(campaign) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return tileSize(option.fontMetrics);
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QRect plate = option.rect.adjusted(gap, gap, -gap, -gap);
        const QRect frame(plate.topLeft() + QPoint(padding, padding), Campaign::pictureSize);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        paintPlate(*painter, plate, option);
        painter->fillRect(frame, QColor::fromRgba(nightColour));
        if (const Campaign::Stage* stage = m_campaign.known(index.row())) {
            const bool locked = m_campaign.isLocked(index.row());
            paintPicture(*painter, frame, index.row(), locked);
            const QRect line(frame.left(), frame.bottom() + padding, frame.width(), option.fontMetrics.height());
            QFont bold = option.font;
            bold.setBold(true);
            painter->setFont(bold);
            painter->setPen(option.palette.color(locked ? QPalette::PlaceholderText : QPalette::Text));
            const QString title = QStringLiteral("%1  %2").arg(QString::number(index.row() + 1), stage->title);
            painter->drawText(line, painter->fontMetrics().elidedText(title, Qt::ElideRight, line.width()));
            painter->setFont(option.font);
            painter->setPen(option.palette.color(QPalette::PlaceholderText));
            paintRecords(*painter, {line.left(), line.bottom() + 2, line.width(), medalSide}, *stage, locked);
        }
        painter->restore();
    }

private:
    static void paintPlate(QPainter& painter, const QRect& plate, const QStyleOptionViewItem& option) {
        const bool focused = option.state.testFlag(QStyle::State_HasFocus);
        const bool lit = focused || option.state.testFlag(QStyle::State_MouseOver);
        const bool current = option.state.testFlag(QStyle::State_Selected);
        const QColor quiet = option.palette.color(current ? QPalette::PlaceholderText : QPalette::Mid);
        painter.setPen(QPen(lit ? ink::accent : quiet, focused ? 3 : 1));
        painter.setBrush(option.palette.window());
        painter.drawRoundedRect(QRectF(plate).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
    }

    void paintPicture(QPainter& painter, const QRect& frame, int row, bool locked) const {
        const Campaign::Stage& stage = *m_campaign.known(row);
        const QRect middle(frame.center() - QPoint(19, 19), QSize(40, 40));
        if (!stage.error.isEmpty()) {
            m_broken.paint(&painter, middle);
            return;
        }
        const QImage picture = m_campaign.picture(row, painter.device()->devicePixelRatioF());
        const QSize spare = frame.size() - picture.deviceIndependentSize().toSize();
        painter.drawImage(frame.topLeft() + QPoint(spare.width(), spare.height()) / 2, picture);
        if (locked) {
            painter.fillRect(frame, QColor::fromRgba(withAlpha(nightColour, 190)));
            m_lock.paint(&painter, middle);
        } else if (stage.scores.isWon()) {
            painter.translate(frame.topRight() + QPoint(-16, 17));
            painter.setPen(QPen(QColor::fromRgba(nightColour), 2));
            painter.setBrush(ink::good);
            painter.drawEllipse(QPoint(), 12, 12);
            painter.setPen(QPen(Qt::white, 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            painter.drawPolyline(QPolygon({{-5, 0}, {-1, 4}, {5, -4}}));
            painter.translate(-frame.topRight() - QPoint(-16, 17));
        }
    }

    static void paintRecords(QPainter& painter, QRect line, const Campaign::Stage& stage, bool locked) {
        if (!stage.error.isEmpty()) {
            painter.drawText(line, Qt::AlignVCenter, LevelGrid::tr("Cannot be played"));
        } else if (locked) {
            painter.drawText(line, Qt::AlignVCenter, LevelGrid::tr("Locked"));
        } else {
            const std::optional<int> best = stage.scores.best();
            painter.drawText(line, Qt::AlignVCenter,
                             best ? LevelGrid::tr("Best %L1").arg(*best) : LevelGrid::tr("Not won yet"));
        }
        line.setLeft(line.right() - medalSide * static_cast<int>(stage.medals.size()));
        for (const Medal* medal : stage.medals) {
            painter.drawPixmap(line.topLeft(), medalPicture({medal, stage.scores.holds(*medal, stage.par)}, medalSide,
                                                            painter.device()->devicePixelRatioF()));
            line.translate(medalSide, 0);
        }
    }

    Campaign& m_campaign;

    // Kept, because a new icon parses its SVG again.
    QIcon m_lock = icon("lock", ink::chalk);
    QIcon m_broken = icon("error", ink::bad);
};

} // namespace

LevelGrid::LevelGrid(Campaign& campaign, QWidget* parent) : QListView(parent) {
    setAccessibleName(tr("Level select"));
    setModel(&campaign);
    setItemDelegate(new TileDelegate(campaign, this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setFrameShape(NoFrame);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    setMouseTracking(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalScrollBar()->setSingleStep(30);
    connect(this, &QListView::clicked, this, [this](const QModelIndex& index) { Q_EMIT chosen(index.row()); });
}

void LevelGrid::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) {
        if (!event->isAutoRepeat() && currentIndex().isValid()) {
            Q_EMIT chosen(currentIndex().row());
        }
    } else if (key == Qt::Key_Left && visualRect(currentIndex()).left() <= 0) {
        event->ignore();
    } else {
        QListView::keyPressEvent(event);
        // The page must not get an arrow that found no level to go to.
        event->setAccepted(key != Qt::Key_Escape);
    }
}

/// Centres the columns.
void LevelGrid::resizeEvent(QResizeEvent* event) {
    const int tile = tileSize(fontMetrics()).width();
    const int room = width() - verticalScrollBar()->sizeHint().width() - 2;
    setViewportMargins(room % tile / 2, 18, 0, 0);
    QListView::resizeEvent(event);
}

} // namespace cellblock
