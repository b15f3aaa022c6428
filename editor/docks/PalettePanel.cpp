#include "docks/PalettePanel.h"

#include "games/Game.h"
#include "scene/Icons.h"
#include "scene/Theme.h"

#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace cellblock {
namespace {

constexpr int iconSide = 28;

/// A picture with its name under it, or a heading across the whole width.
class SwatchDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const auto picture = index.data(Qt::DecorationRole).value<QIcon>();
        painter->save();
        if (picture.isNull()) {
            painter->setPen(option.palette.color(QPalette::PlaceholderText));
            painter->drawText(option.rect.adjusted(6, 0, 0, -2), Qt::AlignBottom, index.data().toString());
        } else {
            drawSwatch(*painter, option, picture, index.data().toString());
        }
        painter->restore();
    }

private:
    static void drawSwatch(QPainter& painter, const QStyleOptionViewItem& option, const QIcon& picture,
                           const QString& name) {
        const bool chosen = option.state.testFlag(QStyle::State_Selected);
        if (chosen || option.state.testFlag(QStyle::State_MouseOver)) {
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(chosen ? QPen(ink::accent) : Qt::NoPen);
            painter.setBrush(chosen ? option.palette.highlight() : option.palette.button());
            painter.drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
        }
        picture.paint(&painter, {option.rect.left() + 8, option.rect.top() + 3, option.rect.width() - 16, iconSide});
        QFont small = option.font;
        small.setPointSizeF(small.pointSizeF() * 0.85);
        painter.setFont(small);
        painter.setPen(option.palette.color(QPalette::Text));
        painter.drawText(option.rect.adjusted(0, 0, 0, -2), Qt::AlignHCenter | Qt::AlignBottom,
                         painter.fontMetrics().elidedText(name, Qt::ElideRight, option.rect.width() - 2));
    }
};

} // namespace

PalettePanel::PalettePanel(ToolBox& toolBox, QWidget* parent) : QListWidget(parent), m_toolBox(toolBox) {
    setAccessibleName(tr("Palette"));
    setItemDelegate(new SwatchDelegate(this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setFrameShape(NoFrame);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);
    connect(&m_toolBox, &ToolBox::changed, this, &PalettePanel::refresh);
    connect(this, &QListWidget::itemSelectionChanged, this, [this] {
        if (!selectedItems().isEmpty()) {
            choose(row(selectedItems().constFirst()));
        }
    });
}

void PalettePanel::refresh() {
    if (m_toolBox.game() == nullptr) {
        return;
    }
    const QSignalBlocker quiet(this);
    if (m_toolBox.game() != m_game) {
        m_game = m_toolBox.game();
        rebuild();
    }
    clearSelection();
    const Tool& tool = m_toolBox.tool();
    if (tool.usesTile || &tool == &tools::place) {
        const Entry chosen =
            tool.usesTile ? Entry(TileChoice{m_toolBox.pen().layer, m_toolBox.pen().tile}) : &m_toolBox.entityType();
        setCurrentRow(static_cast<int>(std::ranges::find(m_entries, chosen) - m_entries.begin()),
                      QItemSelectionModel::Select);
    }
}

void PalettePanel::rebuild() {
    clear();
    m_entries.clear();
    for (int layer = 0; layer < std::ssize(m_game->layers); ++layer) {
        const TileSet& set = m_game->layers[layer];
        addHeading(set.label().text());
        for (const TileKind& kind : set.kinds()) {
            if (kind.inPalette) {
                addEntry(TileChoice{layer, kind.symbol},
                         kind.art.isEmpty() ? icon("eraser") : tileIcon(set, kind, m_game->framing.cellAspect),
                         kind.label, kind.help);
            }
        }
    }
    if (!m_game->entityTypes.empty()) {
        addHeading(tr("Objects"));
    }
    for (const EntityType* type : m_game->entityTypes) {
        addEntry(type, artIcon(type->art), type->label, type->help);
    }
    layOutItems();
}

void PalettePanel::addHeading(const QString& text) {
    (new QListWidgetItem(text, this))->setFlags(Qt::NoItemFlags);
    m_entries.emplace_back();
}

void PalettePanel::addEntry(Entry entry, const QIcon& picture, Phrase label, Phrase help) {
    (new QListWidgetItem(picture, label.text(), this))
        ->setToolTip(plainToolTip((label.text() + u'\n' + help.text()).trimmed()));
    m_entries.push_back(entry);
}

void PalettePanel::layOutItems() {
    constexpr int leastWidth = 68;
    // The room for a scroll bar is kept free, or its coming and going would change the layout that decides it.
    const int room = std::max(leastWidth, width() - verticalScrollBar()->sizeHint().width() - 2);
    const int line = fontMetrics().height();
    for (int index = 0; index < count(); ++index) {
        item(index)->setSizeHint(m_entries[index].index() == 0
                                     ? QSize(room, line + 8)
                                     : QSize(room / (room / leastWidth), iconSide + line + 4));
    }
}

void PalettePanel::choose(int row) {
    if (const auto* tile = std::get_if<TileChoice>(&m_entries[row])) {
        m_toolBox.chooseTile(tile->layer, tile->tile);
    } else {
        m_toolBox.chooseEntityType(*std::get<const EntityType*>(m_entries[row]));
    }
}

void PalettePanel::resizeEvent(QResizeEvent* event) {
    layOutItems();
    QListWidget::resizeEvent(event);
}

} // namespace cellblock
