#include "shell/files/TiledImportDialog.h"

#include "games/Games.h"
#include "scene/Atlas.h"
#include "scene/Dialogs.h"
#include "scene/Icons.h"
#include "scene/Theme.h"
#include "scene/Thumbnail.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QFileInfo>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QTreeWidget>

#include <algorithm>
#include <numeric>

namespace cellblock {
namespace {

enum Column { TileColumn, CellsColumn, MeaningColumn };

constexpr QSize previewSize(480, 320);
constexpr QSize tileIconSize(28, 28);

int tileOf(const QTreeWidgetItem& item) {
    return item.data(TileColumn, Qt::UserRole).toInt();
}

/// Cuts tiles out of their images. It holds one image at a time, and reads only so many pixels in all.
class TileCutter {
public:
    explicit TileCutter(const QDir& folder) : m_folder(folder) {}

    QIcon cut(const tiled::SourceTile& tile) {
        if (tile.image != m_name) {
            m_name = tile.image;
            m_image = m_name.isEmpty() || m_bytesLeft <= 0 ? QImage() : QImage(m_folder.filePath(m_name));
            m_bytesLeft -= m_image.sizeInBytes();
        }
        const QRect area = tile.area.isEmpty() ? m_image.rect() : tile.area & m_image.rect();
        if (area.isEmpty()) {
            return {};
        }
        return QPixmap::fromImage(m_image.copy(area).scaled(tileIconSize * 2, Qt::KeepAspectRatio));
    }

private:
    QDir m_folder;
    QString m_name;
    QImage m_image;
    qint64 m_bytesLeft = 512'000'000;
};

} // namespace

TiledImportDialog::TiledImportDialog(tiled::Map map, const QString& path, const Game* game, QWidget* parent)
    : QDialog(parent),
      m_map(std::make_shared<const tiled::Map>(std::move(map))),
      m_choices(tiled::suggestChoices(*m_map, game)),
      m_game(new QComboBox),
      m_walls(new QComboBox),
      m_tiles(new QTreeWidget),
      m_meaning(new QComboBox),
      m_preview(plainLabel()),
      m_summary(hintLabel()),
      m_leftOut(new QListWidget) {
    setWindowTitle(tr("Import %1").arg(QFileInfo(path).fileName()));
    for (const Game* each : allGames()) {
        m_game->addItem(each->name.text());
    }
    m_game->setCurrentText(m_choices.game->name.text());
    m_walls->addItem(tr("None"));
    for (const tiled::Layer& layer : m_map->layers) {
        m_walls->addItem(layer.path);
    }
    layOut();
    listTiles(QFileInfo(path).dir());
    listMeanings();
    refresh();

    connect(m_game, &QComboBox::currentIndexChanged, this, &TiledImportDialog::chooseGame);
    connect(m_walls, &QComboBox::currentIndexChanged, this, &TiledImportDialog::chooseWalls);
    connect(m_meaning, &QComboBox::activated, this, &TiledImportDialog::chooseMeaning);
    connect(m_tiles, &QTreeWidget::itemSelectionChanged, this, &TiledImportDialog::showSelection);
    connect(m_tiles, &QTreeWidget::itemDoubleClicked, m_meaning, &QComboBox::showPopup);
    m_tiles->setCurrentItem(m_tiles->topLevelItem(0));
}

void TiledImportDialog::layOut() {
    m_game->setObjectName(QStringLiteral("game"));
    m_walls->setObjectName(QStringLiteral("walls"));
    m_walls->setToolTip(tr("Every filled cell of this layer becomes a wall, whatever its tile"));
    m_walls->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_meaning->setObjectName(QStringLiteral("meaning"));
    m_meaning->setMaxVisibleItems(20);
    m_tiles->setHeaderLabels({tr("Tile in the map"), tr("Cells"), tr("Becomes")});
    m_tiles->setRootIsDecorated(false);
    m_tiles->setUniformRowHeights(true);
    m_tiles->setIconSize(tileIconSize);
    m_tiles->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_tiles->setMinimumWidth(400);
    m_tiles->header()->resizeSection(TileColumn, 180);
    m_tiles->header()->resizeSection(CellsColumn, 70);
    m_preview->setObjectName(QStringLiteral("preview"));
    m_preview->setFixedSize(previewSize);
    m_preview->setAlignment(Qt::AlignCenter);
    m_preview->setFrameShape(QFrame::StyledPanel);
    m_leftOut->setWordWrap(true);
    m_leftOut->setSelectionMode(QAbstractItemView::NoSelection);
    m_leftOut->setFixedWidth(previewSize.width());
    QDialogButtonBox* buttons = acceptOrCancel(*this, tr("Import"));
    m_import = buttons->button(QDialogButtonBox::Ok);

    auto* above = new QFormLayout;
    above->addRow(tr("&Game"), m_game);
    above->addRow(tr("&Walls layer"), m_walls);
    auto* below = new QFormLayout;
    below->addRow(tr("Selected tiles &become"), m_meaning);
    auto* choices = new QVBoxLayout;
    choices->addLayout(above);
    choices->addWidget(m_tiles);
    choices->addLayout(below);
    auto* outcome = new QVBoxLayout;
    outcome->addWidget(m_preview);
    outcome->addWidget(m_summary);
    outcome->addWidget(plainLabel(tr("Left out")));
    outcome->addWidget(m_leftOut);
    auto* grid = new QGridLayout(this);
    grid->addLayout(choices, 0, 0);
    grid->addLayout(outcome, 0, 1);
    grid->addWidget(buttons, 1, 0, 1, 2);
    grid->setColumnStretch(0, 1);
}

void TiledImportDialog::listTiles(const QDir& folder) {
    std::vector<int> order(m_map->tiles.size() - 1);
    std::iota(order.begin(), order.end(), 1);
    std::ranges::sort(order, {}, [this](int index) {
        return std::tie(m_map->tiles[index].tileset, m_map->tiles[index].kind, m_map->tiles[index].id);
    });
    TileCutter cutter(folder);
    QList<QTreeWidgetItem*> items;
    for (const int index : order) {
        const tiled::SourceTile& tile = m_map->tiles[index];
        const QString place = QStringLiteral("%1 %2").arg(tile.tileset, QString::number(tile.id));
        auto* item = new QTreeWidgetItem({tile.kind.isEmpty() ? place : tile.kind, QString::number(tile.uses)});
        item->setIcon(TileColumn, cutter.cut(tile));
        item->setToolTip(TileColumn, plainToolTip(place));
        item->setData(TileColumn, Qt::UserRole, index);
        items << item;
    }
    m_tiles->addTopLevelItems(items);
}

void TiledImportDialog::listMeanings() {
    const Game& game = *m_choices.game;
    const auto add = [this](const tiled::Meaning& meaning, const QIcon& picture, const QString& label) {
        m_meanings.push_back(meaning);
        m_meaning->addItem(picture, label);
    };
    m_meanings.clear();
    m_meaning->clear();
    add({}, {}, tr("Nothing"));
    for (int layer = 0; layer < std::ssize(game.layers); ++layer) {
        for (const TileKind& kind : game.layers[layer].kinds()) {
            add(tiled::LayerTile{layer, kind.symbol}, tileIcon(game.layers[layer], kind, game.framing.cellAspect),
                kind.label.text());
        }
    }
    for (const EntityType* type : game.entityTypes) {
        add(type, artIcon(type->art), type->label.text());
    }
}

void TiledImportDialog::chooseGame(int index) {
    m_choices = {allGames()[index], tiled::suggestChoices(*m_map, allGames()[index]).meanings, m_choices.walls};
    listMeanings();
    refresh();
}

void TiledImportDialog::chooseWalls(int index) {
    m_choices.walls = index == 0 ? std::nullopt : std::optional(m_map->layers[index - 1].path);
    refresh();
}

void TiledImportDialog::chooseMeaning(int index) {
    for (const QTreeWidgetItem* item : m_tiles->selectedItems()) {
        m_choices.meanings[tileOf(*item)] = m_meanings[index];
    }
    refresh();
}

/// -1 for a tile that is kept although the game does not know it.
int TiledImportDialog::indexOfMeaning(int tile) const {
    const auto found = std::ranges::find(m_meanings, m_choices.meanings[tile]);
    return found == m_meanings.end() ? -1 : static_cast<int>(found - m_meanings.begin());
}

void TiledImportDialog::showSelection() {
    const QList<QTreeWidgetItem*> selected = m_tiles->selectedItems();
    const int first = selected.isEmpty() ? -1 : indexOfMeaning(tileOf(*selected.first()));
    const bool alike = std::ranges::all_of(
        selected, [&](const QTreeWidgetItem* item) { return indexOfMeaning(tileOf(*item)) == first; });
    m_meaning->setEnabled(!selected.isEmpty());
    m_meaning->setCurrentIndex(alike ? first : -1);
}

void TiledImportDialog::refresh() {
    for (int row = 0; row < m_tiles->topLevelItemCount(); ++row) {
        QTreeWidgetItem* item = m_tiles->topLevelItem(row);
        const int index = indexOfMeaning(tileOf(*item));
        item->setText(MeaningColumn, index < 0 ? tr("Kept as it is") : m_meaning->itemText(index));
        item->setIcon(MeaningColumn, m_meaning->itemIcon(index));
    }
    showSelection();

    const auto work = [map = m_map, choices = m_choices, ratio = devicePixelRatioF()](Atlas& atlas) {
        Outcome outcome{tiled::importMap(*map, choices)};
        if (outcome.imported) {
            outcome.picture = thumbnail(atlas, outcome.imported->level, previewSize, ratio);
        }
        return outcome;
    };
    constexpr int mostCellsInAFrame = 64 * 64;
    if (m_map->size.width() * m_map->size.height() <= mostCellsInAFrame) {
        showOutcome(work(Atlas::shared()));
        return;
    }
    m_import->setEnabled(false);
    m_job.request([work](const std::stop_token&) {
        Atlas atlas;
        return work(atlas);
    });
}

void TiledImportDialog::showOutcome(Outcome outcome) {
    m_imported = std::move(outcome.imported);
    m_import->setEnabled(static_cast<bool>(m_imported));
    m_leftOut->clear();
    if (!m_imported) {
        m_preview->clear();
        m_summary->setText(m_imported.error());
        return;
    }
    m_preview->setPixmap(QPixmap::fromImage(outcome.picture));
    m_summary->setText(
        tr("%1x%2 cells; objects: %3").arg(m_map->size.width()).arg(m_map->size.height()).arg(level().entities.size()));
    m_leftOut->addItems(m_imported->leftOut.isEmpty() ? QStringList{tr("Nothing")} : m_imported->leftOut);
}

} // namespace cellblock
