#include "shell/dialogs/ReshapeDialog.h"

#include "canvas/Overview.h"
#include "scene/Dialogs.h"
#include "scene/Theme.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QRadioButton>
#include <QSpinBox>

namespace cellblock {

QString describe(const Losses& losses) {
    QStringList parts;
    const auto add = [&](qsizetype count, const QString& one, const QString& several) {
        if (count > 0) {
            parts << (count == 1 ? one : several.arg(count));
        }
    };
    add(losses.tiles, Text::tr("1 tile"), Text::tr("%L1 tiles"));
    add(losses.entities, Text::tr("1 object"), Text::tr("%L1 objects"));
    add(losses.waypoints, Text::tr("1 patrol point"), Text::tr("%L1 patrol points"));
    return parts.isEmpty() ? Text::tr("Everything is kept.")
                           : Text::tr("This drops %1.").arg(parts.join(Text::tr(" and ")));
}

/// The level in its new frame, with what falls outside tinted.
class ReshapeDialog::Preview : public QWidget {
public:
    explicit Preview(const Level& level) : m_level(level) {
        setMinimumSize(320, 220);
        m_overview.update(level, level.tiles().rect());
    }

    void setReshape(const Reshape& reshape) {
        m_reshape = reshape;
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const QRect frame(QPoint(), m_reshape.size);
        const Cell corner = m_reshape.wraps ? m_reshape.destination({}).value_or(Cell()) : m_reshape.offset;
        const QRect old(QPoint(corner.x, corner.y), m_level.size());
        const QTransform mapping =
            Overview::fitting(*m_level.game, m_reshape.wraps ? frame : frame | old, rect().adjusted(8, 8, -8, -8));
        QPainter painter(this);
        painter.fillRect(rect(), palette().base());
        painter.fillRect(mapping.mapRect(frame), palette().window());
        QList<QPoint> copies{old.topLeft()};
        if (m_reshape.wraps) {
            painter.setClipRect(mapping.mapRect(frame));
            for (const QPoint back :
                 {QPoint(old.width(), 0), QPoint(0, old.height()), QPoint(old.width(), old.height())}) {
                copies << old.topLeft() - back;
            }
        }
        for (const QPoint copy : copies) {
            painter.setTransform(QTransform::fromTranslate(copy.x(), copy.y()) * mapping);
            m_overview.paint(painter, m_level);
        }
        painter.resetTransform();
        for (const QRect& lost : QRegion(old) - frame) {
            painter.fillRect(mapping.mapRect(lost), QBrush(ink::bad, Qt::BDiagPattern));
        }
        painter.setPen(QPen(ink::accent, 2));
        painter.drawRect(mapping.mapRect(frame));
    }

private:
    Level m_level;
    Overview m_overview;
    Reshape m_reshape;
};

ReshapeDialog::ReshapeDialog(const Level& level, Purpose purpose, QWidget* parent)
    : QDialog(parent), m_level(level), m_preview(new Preview(level)), m_losses(plainLabel()) {
    const QSize old = level.size();
    auto* form = new QFormLayout;
    QDialogButtonBox* buttons = acceptOrCancel(*this, purpose == Purpose::Resize ? tr("Resize") : tr("Shift"));
    if (purpose == Purpose::Resize) {
        setWindowTitle(tr("Resize Level"));
        form->addRow(tr("&Width"), m_across = makeNumber(1, maxLevelSide, old.width()));
        form->addRow(tr("&Height"), m_down = makeNumber(1, maxLevelSide, old.height()));
        form->addRow(tr("Anchor"), makeAnchors());
        form->addRow(hintLabel(
            tr("Now %1 by %2. A side can be 1 to %3 cells.").arg(old.width()).arg(old.height()).arg(maxLevelSide)));
    } else {
        setWindowTitle(tr("Shift Level"));
        form->addRow(tr("&Right"), m_across = makeNumber(-old.width(), old.width(), 0));
        form->addRow(tr("&Down"), m_down = makeNumber(-old.height(), old.height(), 0));
        form->addRow(m_wrap = new QCheckBox(tr("&Wrap round the edges")));
        form->addRow(hintLabel(tr("Negative numbers go left and up.")));
        connect(m_wrap, &QCheckBox::toggled, this, &ReshapeDialog::refresh);
    }
    auto* layout = new QGridLayout(this);
    layout->setSpacing(12);
    layout->addLayout(form, 0, 0);
    layout->addWidget(m_preview, 0, 1);
    layout->addWidget(m_losses, 1, 0, 1, 2);
    layout->addWidget(buttons, 2, 0, 1, 2);
    layout->setColumnStretch(1, 1);
    refresh();
    m_across->setFocus();
    m_across->selectAll();
}

Reshape ReshapeDialog::reshape() const {
    if (m_wrap != nullptr) {
        return {m_level.size(), {m_across->value(), m_down->value()}, m_wrap->isChecked()};
    }
    const QSize wanted(m_across->value(), m_down->value());
    const QSize growth = wanted - m_level.size();
    const int anchor = m_anchors->checkedId();
    return {wanted, {growth.width() * (anchor % 3) / 2, growth.height() * (anchor / 3) / 2}};
}

QSpinBox* ReshapeDialog::makeNumber(int least, int most, int value) const {
    auto* box = new QSpinBox;
    box->setRange(least, most);
    box->setValue(value);
    box->setSuffix(tr(" cells"));
    box->setCorrectionMode(QAbstractSpinBox::CorrectToNearestValue);
    connect(box, &QSpinBox::valueChanged, this, &ReshapeDialog::refresh);
    return box;
}

QLayout* ReshapeDialog::makeAnchors() {
    const QStringList names{tr("Top left"), tr("Top"),         tr("Top right"), tr("Left"),        tr("Middle"),
                            tr("Right"),    tr("Bottom left"), tr("Bottom"),    tr("Bottom right")};
    m_anchors = new QButtonGroup(this);
    auto* grid = new QGridLayout;
    for (int index = 0; index < names.size(); ++index) {
        auto* button = new QRadioButton;
        button->setAccessibleName(names[index]);
        button->setToolTip(names[index]);
        button->setChecked(index == 0);
        m_anchors->addButton(button, index);
        grid->addWidget(button, index / 3, index % 3);
    }
    grid->setColumnStretch(3, 1);
    connect(m_anchors, &QButtonGroup::idClicked, this, &ReshapeDialog::refresh);
    return grid;
}

void ReshapeDialog::refresh() {
    const Losses losses = lossesOf(m_level, reshape());
    m_losses->setText(describe(losses));
    m_losses->setForegroundRole(losses.isEmpty() ? QPalette::PlaceholderText : QPalette::Link);
    m_preview->setReshape(reshape());
}

} // namespace cellblock
