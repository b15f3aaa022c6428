#pragma once

#include "analysis/LatestJob.h"
#include "io/tiled/MapImport.h"

#include <QDialog>
#include <QImage>

#include <memory>

class QComboBox;
class QDir;
class QLabel;
class QListWidget;
class QPushButton;
class QTreeWidget;

namespace cellblock {

/// Says what the tiles of a Tiled map become, and shows the level that this makes and what it leaves out.
class TiledImportDialog : public QDialog {
    Q_OBJECT

public:
    /// `game` is the one to start with, and may be null.
    TiledImportDialog(tiled::Map map, const QString& path, const Game* game, QWidget* parent);

    /// Only once it has been accepted.
    const Level& level() const { return m_imported->level; }

private:
    struct Outcome {
        Result<tiled::Imported> imported;
        QImage picture;
    };

    void layOut();
    void listTiles(const QDir& folder);
    void listMeanings();
    void chooseGame(int index);
    void chooseWalls(int index);
    void chooseMeaning(int index);
    void showSelection();
    int indexOfMeaning(int tile) const;
    void refresh();
    void showOutcome(Outcome outcome);

    std::shared_ptr<const tiled::Map> m_map; ///< Shared with the job, which may outlive the dialog.
    tiled::ImportChoices m_choices;
    Result<tiled::Imported> m_imported;
    std::vector<tiled::Meaning> m_meanings; ///< For each entry of m_meaning.
    QComboBox* m_game;
    QComboBox* m_walls;
    QTreeWidget* m_tiles;
    QComboBox* m_meaning;
    QLabel* m_preview;
    QLabel* m_summary;
    QListWidget* m_leftOut;
    QPushButton* m_import = nullptr;
    LatestJob<Outcome> m_job{LatestJob<Outcome>::Overtaken::Cancel,
                             std::bind_front(&TiledImportDialog::showOutcome, this)};
};

} // namespace cellblock
