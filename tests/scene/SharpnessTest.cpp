#include "games/Games.h"
#include "scene/Camera.h"
#include "scene/Icons.h"
#include "scene/TilePainter.h"
#include "support/TestRunner.h"

#include <QDirIterator>
#include <QSvgRenderer>

using namespace cellblock;

class SharpnessTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void tilesAndIconsAreDrawnAtDevicePixels_data() {
        QTest::addColumn<double>("ratio");
        for (const double ratio : {1.0, 1.5, 2.0}) {
            QTest::addRow("%.0f%%", 100 * ratio) << ratio;
        }
    }
    void tilesAndIconsAreDrawnAtDevicePixels() {
        QFETCH(double, ratio);
        const Game& game = *allGames().front();
        const QSize cell = snappedCellSize(33 * ratio, 1).toSize();
        QImage screen(cell, QImage::Format_RGB32);
        screen.setDevicePixelRatio(ratio);
        {
            QPainter painter(&screen);
            painter.scale(cell.width() / ratio, cell.height() / ratio);
            TilePainter(Atlas::shared()).paint(PixelPainter(painter, {0, 0, 1, 1}), game, {TileLayer({1, 1}, U'#')});
        }
        screen.setDevicePixelRatio(1);
        QCOMPARE(screen, TilePictures(Atlas::shared(), game.layers.front(), cell, true)
                             .alone(U'#')
                             .convertedTo(QImage::Format_RGB32));
        QCOMPARE(icon("save").pixmap({20, 20}, ratio).size(), QSize(20, 20) * ratio);
    }

    void aFarViewShowsEachEdit() {
        const Game& game = *allGames().front();
        TilePainter tiles(Atlas::shared());
        for (const double zoom : {0.25, 1.5, 4.0}) {
            TileLayer layer({400, 400});
            const auto colourAt = [&](Cell cell) {
                QImage screen(200, 200, QImage::Format_RGB32);
                QPainter painter(&screen);
                painter.scale(zoom, zoom);
                tiles.paint(PixelPainter(painter, {0, 0, 200 / zoom, 200 / zoom}), game, {layer});
                return screen.pixel((cell.centre() * zoom).toPoint());
            };
            const QRgb floor = colourAt({30, 30});
            layer.fill({24, 24, 12, 12}, U'#');
            QVERIFY(colourAt({30, 30}) != floor);
            QCOMPARE(colourAt({44, 30}), floor);
        }
    }

    void everyDrawingIsValidAndEveryGameHasItsArt() {
        for (QDirIterator file(":/", {"*.svg"}, QDir::Files, QDirIterator::Subdirectories); file.hasNext();) {
            QVERIFY2(QSvgRenderer(file.next()).isValid(), qPrintable(file.filePath()));
        }
        const auto exists = [](Art art) { return art.isEmpty() || Atlas::shared().aspect(art.sheet) > 0; };
        for (const Game* game : allGames()) {
            QVERIFY(std::ranges::all_of(game->entityTypes, exists, &EntityType::art));
            for (const TileSet& set : game->layers) {
                QVERIFY(std::ranges::all_of(set.kinds(), exists, &TileKind::art));
            }
        }
    }
};

CELLBLOCK_TEST(SharpnessTest)
#include "SharpnessTest.moc"
