#include "pack/PackPanel.h"

#include "docks/VerdictLook.h"
#include "pack/PackSurvey.h"
#include "scene/Icons.h"
#include "scene/Picture.h"
#include "scene/Theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QToolButton>

namespace cellblock {
namespace {

constexpr int padding = 5;

QSize cardSize(const QFontMetrics& font) {
    return PackSurvey::pictureSize + QSize(2 * padding, 2 * padding + 2 * font.height());
}

/// Draws a level as its picture or its error, over its number and title, over its verdict.
class CardDelegate : public QStyledItemDelegate {
public:
    CardDelegate(const PackSurvey& survey, QObject* parent) : QStyledItemDelegate(parent), m_survey(survey) {
        for (const Verdict verdict : {Verdict::Winnable, Verdict::Unwinnable, Verdict::Unknown}) {
            m_looks[verdict] = lookOf(verdict);
        }
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return cardSize(option.fontMetrics);
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const PackSurvey::Summary& summary = m_survey.summary(index.row());
        const QFontMetrics& font = option.fontMetrics;
        const QRect frame(option.rect.topLeft() + QPoint(padding, padding), PackSurvey::pictureSize);
        const QRect line(frame.left(), frame.bottom() + 3, frame.width(), font.height());
        painter->save();
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(option.rect, option.palette.highlight());
        }
        paintPicture(*painter, frame, summary);

        const QString title =
            QStringLiteral("%1%2  %3")
                .arg(QString::number(index.row() + 1), summary.unsaved ? "*" : "", index.data().toString());
        painter->setFont(option.font);
        painter->setPen(option.palette.text().color());
        painter->drawText(line, font.elidedText(title, Qt::ElideRight, line.width()));

        const VerdictLook look = statusOf(summary, option.palette);
        const QRect mark(line.bottomLeft() + QPoint(0, 2), QSize(line.height() - 3, line.height() - 3));
        const QRect words =
            line.translated(0, line.height()).adjusted(look.icon.isNull() ? 0 : line.height(), 0, padding, 0);
        look.icon.paint(painter, mark);
        painter->setFont(smaller(option.font));
        painter->setPen(look.colour);
        painter->drawText(words, Qt::AlignVCenter,
                          painter->fontMetrics().elidedText(look.name, Qt::ElideRight, words.width()));
        painter->restore();
    }

private:
    static QFont smaller(QFont font) {
        font.setPointSizeF(font.pointSizeF() * 0.85);
        return font;
    }

    VerdictLook statusOf(const PackSurvey::Summary& summary, const QPalette& palette) const {
        if (!summary.error.isEmpty()) {
            return m_unreadable;
        }
        return summary.verdict ? m_looks.at(*summary.verdict)
                               : VerdictLook{PackPanel::tr("Checking…"), palette.placeholderText().color(), {}};
    }

    static void paintPicture(QPainter& painter, const QRect& frame, const PackSurvey::Summary& summary) {
        painter.fillRect(frame, QColor::fromRgba(nightColour));
        const QSize spare = frame.size() - summary.picture.deviceIndependentSize().toSize();
        painter.drawImage(frame.topLeft() + QPoint(spare.width(), spare.height()) / 2, summary.picture);
        painter.setFont(smaller(painter.font()));
        painter.setPen(ink::bad);
        painter.drawText(frame.adjusted(3, 2, -3, -2), Qt::TextWordWrap, summary.error);
    }

    const PackSurvey& m_survey;

    // Kept, because a new icon parses its SVG again.
    std::map<Verdict, VerdictLook> m_looks;
    VerdictLook m_unreadable{PackPanel::tr("Cannot be opened"), ink::bad, icon("error", ink::bad)};
};

} // namespace

PackPanel::PackPanel(PackSurvey& survey, QWidget* parent)
    : QWidget(parent),
      m_survey(survey),
      m_header(new QHBoxLayout),
      m_count(plainLabel()),
      m_hint(
          hintLabel(tr("This pack has no levels yet. Add a new one, or files that you have, with the buttons above."))),
      m_strip(new QListView) {
    m_count->setForegroundRole(QPalette::PlaceholderText);
    m_header->setContentsMargins(6, 0, 2, 0);
    addField(pack::title, 3);
    addField(pack::author, 2);
    m_header->addSpacing(8);
    m_header->addWidget(m_count);
    setUpStrip();
    m_hint->setAlignment(Qt::AlignCenter);
    m_hint->setMinimumHeight(m_strip->minimumHeight());

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addLayout(m_header);
    layout->addWidget(m_strip, 1);
    layout->addWidget(m_hint, 1);
    display({});
}

void PackPanel::addField(const Property<QString>& property, int stretch) {
    auto* field = new QLineEdit;
    field->setObjectName(QStringLiteral("pack-") + QLatin1String(property.key));
    field->setPlaceholderText(property.label.text());
    field->setAccessibleName(property.label.text());
    field->setToolTip(property.help.text());
    connect(field, &QLineEdit::editingFinished, this, &PackPanel::finishTyping);
    m_header->addSpacing(4);
    m_header->addWidget(field, stretch);
    m_fields.emplace_back(&property, field);
}

void PackPanel::setUpStrip() {
    m_strip->setAccessibleName(tr("Levels of the pack"));
    m_strip->setModel(&m_survey);
    m_strip->setItemDelegate(new CardDelegate(m_survey, this));
    m_strip->setFlow(QListView::LeftToRight);
    m_strip->setUniformItemSizes(true);
    m_strip->setFrameShape(QFrame::NoFrame);
    m_strip->setDragDropMode(QAbstractItemView::InternalMove);
    m_strip->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_strip->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_strip->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_strip->setMinimumHeight(cardSize(fontMetrics()).height() + m_strip->horizontalScrollBar()->sizeHint().height());
    for (const auto signal : {&QListView::clicked, &QListView::activated}) {
        connect(m_strip, signal, this, [this](const QModelIndex& index) { Q_EMIT levelChosen(index.row()); });
    }
    connect(m_strip->selectionModel(), &QItemSelectionModel::currentChanged, this, &PackPanel::currentRowChanged);
    connect(m_strip->horizontalScrollBar(), &QScrollBar::valueChanged, this, &PackPanel::reportView);
    reportView();
}

void PackPanel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange) {
        // The delegate keeps the verdicts' names.
        m_strip->itemDelegate()->deleteLater();
        m_strip->setItemDelegate(new CardDelegate(m_survey, this));
    }
    QWidget::changeEvent(event);
}

void PackPanel::reportView() {
    m_survey.setView(m_strip->horizontalScrollBar()->value() / cardSize(fontMetrics()).width(), devicePixelRatioF());
}

void PackPanel::addButtons(const QList<QAction*>& group) {
    m_header->addSpacing(8);
    for (QAction* action : group) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        m_header->addWidget(button);
    }
    m_strip->addActions(group);
    m_strip->addAction(QString())->setSeparator(true);
}

void PackPanel::display(const Pack& pack) {
    for (const auto& [property, field] : m_fields) {
        field->setText(pack.about.get(*property));
        field->setCursorPosition(0);
    }
    m_count->setText(pack.levels.size() == 1 ? tr("1 level") : tr("%L1 levels").arg(pack.levels.size()));
    m_strip->setVisible(!pack.levels.isEmpty());
    m_hint->setVisible(pack.levels.isEmpty());
}

void PackPanel::finishTyping() {
    for (const auto& [property, field] : m_fields) {
        if (field->isModified()) {
            field->setModified(false);
            Q_EMIT textEdited(*property, field->text());
        }
    }
}

int PackPanel::currentRow() const {
    return m_strip->currentIndex().row();
}

void PackPanel::setCurrentRow(int row) {
    m_strip->setCurrentIndex(m_survey.index(row));
}

} // namespace cellblock
