#include "stamps/PrefabsPanel.h"

#include "games/Game.h"
#include "scene/Dialogs.h"
#include "scene/Icons.h"
#include "scene/SpritePainter.h"
#include "scene/Theme.h"
#include "scene/TilePainter.h"

#include <QAction>
#include <QBoxLayout>
#include <QEvent>
#include <QListWidget>
#include <QPushButton>

#include <cmath>

namespace cellblock {
namespace {

constexpr QSize thumbnailSize(84, 64);

QPixmap thumbnail(const Level& level, double ratio) {
    const double aspect = level.game->framing.cellAspect;
    QImage image(thumbnailSize * ratio, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QSizeF cell(1, aspect);
    cell *= std::min(
        {1.0 * image.width() / level.size().width(), image.height() / aspect / level.size().height(), 24 * ratio});
    if (cell.width() >= TilePainter::leastPixelsForArt) {
        cell = {std::floor(cell.width()), std::floor(cell.height())};
    }
    std::vector<Sprite> sprites;
    for (const Entity& entity : level.entities) {
        sprites.push_back(entity.sprite(level));
    }
    {
        QPainter painter(&image);
        painter.translate((image.width() - cell.width() * level.size().width()) / 2,
                          (image.height() - cell.height() * level.size().height()) / 2);
        painter.scale(cell.width(), cell.height());
        const PixelPainter pixels(painter, level.tiles().rect());
        TilePainter(Atlas::shared()).paint(pixels, *level.game, level.layers);
        paintSprites(pixels, Atlas::shared(), sprites);
    }
    image.setDevicePixelRatio(ratio);
    return QPixmap::fromImage(image);
}

} // namespace

PrefabsPanel::PrefabsPanel(ToolBox& toolBox, QAction* keepAction, QWidget* parent)
    : QWidget(parent),
      m_toolBox(toolBox),
      m_list(new QListWidget),
      m_rename(new QPushButton(tr("Rename"))),
      m_delete(new QPushButton(tr("Delete"))) {
    m_list->setObjectName(QStringLiteral("prefab-list"));
    m_list->setAccessibleName(tr("Prefabs"));
    m_list->setViewMode(QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setIconSize(thumbnailSize);
    m_list->setGridSize(thumbnailSize + QSize(16, 14 + fontMetrics().height()));
    m_list->setFrameShape(QFrame::NoFrame);

    m_delete->setObjectName(QStringLiteral("delete-prefab"));
    auto* keepButton = new QPushButton(tr("Keep"));
    keepButton->setToolTip(keepAction->toolTip());
    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {keepButton, m_rename, m_delete}) {
        button->setMinimumWidth(fontMetrics().horizontalAdvance(button->text()) + 16);
        buttons->addWidget(button);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 4, 4, 4);
    column->addWidget(m_list);
    column->addLayout(buttons);

    keepButton->setEnabled(keepAction->isEnabled());
    connect(keepAction, &QAction::enabledChanged, keepButton, &QWidget::setEnabled);
    connect(keepAction, &QAction::changed, keepButton, [=] { keepButton->setToolTip(keepAction->toolTip()); });
    connect(keepButton, &QPushButton::clicked, keepAction, &QAction::trigger);
    connect(m_rename, &QPushButton::clicked, this, &PrefabsPanel::rename);
    connect(m_delete, &QPushButton::clicked, this, &PrefabsPanel::remove);
    connect(m_list, &QListWidget::currentRowChanged, this, &PrefabsPanel::refreshButtons);
    connect(m_list, &QListWidget::clicked, this, &PrefabsPanel::takeUp);
    connect(m_list, &QListWidget::activated, this, &PrefabsPanel::takeUp);
    connect(&m_toolBox, &ToolBox::changed, this, [this] {
        if (m_toolBox.game() != m_game) {
            reload();
        }
    });
}

void PrefabsPanel::setInView(bool inView) {
    if (std::exchange(m_inView, inView) != inView) {
        reload();
    }
}

void PrefabsPanel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange) {
        reload();
    }
    QWidget::changeEvent(event);
}

void PrefabsPanel::reload() {
    m_game = m_toolBox.game();
    m_list->clear();
    m_prefabs = m_game != nullptr && m_inView ? loadPrefabs(*m_game) : std::vector<Prefab>();
    for (const Prefab& prefab : m_prefabs) {
        const QIcon picture =
            prefab.piece ? QIcon(thumbnail(prefab.piece->level, devicePixelRatioF())) : icon("warning");
        auto* item = new QListWidgetItem(picture, prefab.name());
        item->setToolTip(plainToolTip(prefab.piece ? prefab.name() : prefab.piece.error()));
        m_list->addItem(item);
    }
    refreshButtons();
}

const Prefab* PrefabsPanel::current() const {
    const int row = m_list->currentRow();
    return row >= 0 && row < std::ssize(m_prefabs) ? &m_prefabs[row] : nullptr;
}

void PrefabsPanel::refreshButtons() {
    const bool isOwn = current() != nullptr && !current()->isBuiltIn();
    m_rename->setEnabled(isOwn && current()->piece);
    m_delete->setEnabled(isOwn);
}

void PrefabsPanel::takeUp() {
    if (current() != nullptr && current()->piece) {
        m_toolBox.setTool(tools::brush);
        m_toolBox.chooseStamp(*current()->piece);
    }
}

QString PrefabsPanel::askName(const QString& title, const QString& suggestion) {
    return askForText(window(), title, tr("Name:"), suggestion).value_or(QString()).simplified();
}

void PrefabsPanel::keep(const Piece& piece) {
    if (const QString name = askName(tr("Keep as Prefab"), {}); !name.isEmpty()) {
        finish(addPrefab(piece, name).error());
    }
}

void PrefabsPanel::rename() {
    const Prefab prefab = *current();
    if (const QString name = askName(tr("Rename Prefab"), prefab.name()); !name.isEmpty()) {
        finish(renamePrefab(prefab, name).error());
    }
}

void PrefabsPanel::remove() {
    const Prefab prefab = *current();
    PlainMessage question(window(), QMessageBox::Question, tr("Delete Prefab"),
                          tr("Delete “%1”? This cannot be undone.").arg(prefab.name()),
                          QMessageBox::Yes | QMessageBox::No);
    question.setDefaultButton(QMessageBox::No);
    if (question.exec() == QMessageBox::Yes) {
        finish(deletePrefab(prefab).error());
    }
}

void PrefabsPanel::finish(const QString& error) {
    reload();
    if (!error.isEmpty()) {
        showError(window(), tr("Prefabs"), error);
    }
}

} // namespace cellblock
