#include "io/LevelFile.h"
#include "io/tiled/MapImport.h"
#include "scene/TiledExport.h"
#include "support/TestLevels.h"
#include "support/TestRunner.h"

#include <QDirIterator>
#include <QImage>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace cellblock::test {
namespace {

QByteArray imported(const QString& path, QStringList* leftOut = nullptr) {
    const Result<tiled::Map> map = tiled::loadMap(path);
    const Result<tiled::Imported> result = map ? tiled::importMap(*map, tiled::suggestChoices(*map)) : map.failure();
    if (result && leftOut != nullptr) {
        *leftOut = result->leftOut;
    }
    return result ? *serialiseLevel(result->level) : result.error().toUtf8();
}

QStringList everyLevel() {
    QStringList paths;
    for (const char* folder : {"levels", "tests/fixtures/tiled"}) {
        for (QDirIterator files(sourcePath(folder), {"*.cblevel"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            paths << files.next();
        }
    }
    return paths;
}

Level guarded(const QByteArray& patrol, const QByteArray& mode = "pingpong") {
    return makeLevel("prison", {"#.......", "........"},
                     R"([{"type": "guard", "x": 1, "y": 1, "mode": ")" + mode + R"(", "patrol": )" + patrol + "}]");
}

const QByteArray threePoints = R"([{"x": 1, "y": 1}, {"x": 3, "y": 1, "wait": 2}, {"x": 5, "y": 1, "face": 90}])";

} // namespace

class TiledRoundTripTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString path(const QString& name) const { return m_folder.filePath(name); }

    /// Exports the level, changes the map as Tiled would, and imports it.
    QByteArray edited(const Level& level, const QString& pattern, const QString& replacement) const {
        const QString map = path("edited.tmx");
        if (!exportTiledMap(level, map)) {
            return {};
        }
        QString text = QString::fromUtf8(*readFile(map, maxLevelBytes));
        text.replace(QRegularExpression(pattern, QRegularExpression::DotMatchesEverythingOption), replacement);
        return writeFile(map, text.toUtf8()) ? imported(map) : QByteArray();
    }

    bool saveInTiled(const QString& format, const QString& from, const QString& to) const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_QPA_PLATFORM", "offscreen");
        for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"}) {
            environment.insert(name, m_folder.path());
        }
        QProcess tiled;
        tiled.setProcessEnvironment(environment);
        tiled.start("tiled", {"--export-map", format, from, to});
        return tiled.waitForFinished() && tiled.exitCode() == 0;
    }

private Q_SLOTS:
    void everyLevelComesBackTheSame() {
        for (const QString& file : everyLevel()) {
            const Result<Level> level = loadLevel(file);
            QVERIFY2(level, qPrintable(level.error()));
            QCOMPARE(exportTiledMap(*level, path("a.tmx")).error(), "");
            QStringList leftOut;
            QCOMPARE(imported(path("a.tmx"), &leftOut).split('\n'), serialiseLevel(*level)->split('\n'));
            QCOMPARE(leftOut, QStringList());
        }
    }

    void everyLevelComesBackTheSameFromTiled() {
        if (QStandardPaths::findExecutable("tiled").isEmpty()) {
            QSKIP("Tiled is not installed.");
        }
        for (const QString& file : everyLevel()) {
            const Level level = *loadLevel(file);
            QVERIFY(exportTiledMap(level, path("a.tmx")));
            for (const QString& format : QStringList{"tmx", "json"}) {
                QVERIFY(saveInTiled(format, path("a.tmx"), path("b." + format)));
                QCOMPARE(imported(path("b." + format)).split('\n'), serialiseLevel(level)->split('\n'));
            }
        }
    }

    void aChangedWallComesBackChanged() {
        Level level = guarded(threePoints);
        const QByteArray changed =
            edited(level, "<data.*</data>", "<data encoding='csv'>0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0</data>");
        level.layers = makeLevel("prison", {"..#.....", "........"}).layers;
        QCOMPARE(changed, *serialiseLevel(level));
    }

    void waypointsKeepTheirPropertiesThroughEdits() {
        const QList<std::pair<QString, QByteArray>> cases{
            {"0,0 64,-32 128,0", R"([{"x": 1, "y": 1}, {"x": 3, "y": 0, "wait": 2}, {"x": 5, "y": 1, "face": 90}])"},
            {"0,0 128,0", R"([{"x": 1, "y": 1}, {"x": 5, "y": 1, "face": 90}])"},
            {"0,0 32,0 64,0 160,0",
             R"([{"x": 1, "y": 1}, {"x": 2, "y": 1}, {"x": 3, "y": 1, "wait": 2}, {"x": 6, "y": 1, "face": 90}])"},
            {"64,0 128,0 192,0", R"([{"x": 3, "y": 1}, {"x": 5, "y": 1, "wait": 2}, {"x": 7, "y": 1, "face": 90}])"}};
        for (const auto& [points, patrol] : cases) {
            QCOMPARE(edited(guarded(threePoints), "0,0 64,0 128,0", points), *serialiseLevel(guarded(patrol)));
        }
        QCOMPARE(edited(guarded(threePoints), "<polyline", "<polygon"), *serialiseLevel(guarded(threePoints, "loop")));
        QCOMPARE(edited(guarded(threePoints), "<property name=.wait[^>]*>", ""),
                 *serialiseLevel(guarded(R"([{"x": 1, "y": 1}, {"x": 3, "y": 1}, {"x": 5, "y": 1, "face": 90}])")));
    }

    void whatIsRemovedStaysRemoved() {
        const Level level = guarded(threePoints);
        QVERIFY(!edited(level, "<object id=.1.*?</object>", "").contains("guard"));
        const QByteArray standing = edited(level, "<object id=.2.*?</object>", "");
        QVERIFY(standing.contains("guard") && !standing.contains("patrol"));
    }

    void aMovedOrAddedEntityComesBackSo() {
        const auto with = [](const QByteArray& entities) { return makeLevel("prison", {"...."}, entities); };
        const Level level = with(R"([{"type": "guard", "x": 1.5, "y": 0}])");
        QCOMPARE(edited(level, " x=.32.", " x='90'"), *serialiseLevel(with(R"([{"type": "guard", "x": 3, "y": 0}])")));
        QCOMPARE(edited(level, "(<object id=.1.[^>]*( gid=.\\d+.).*?</object>)", "\\1<object id='7'\\2 x='0' y='32'/>"),
                 *serialiseLevel(with(R"([{"type": "guard", "x": 1.5, "y": 0}, {"type": "guard", "x": 0, "y": 0}])")));
    }

    void replacesOnlyItsOwnImage() {
        QVERIFY(writeFile(path("mine-tiles.png"), "a holiday photo"));
        QCOMPARE(*exportTiledMap(guarded(threePoints), path("mine.tmx")), path("mine-tiles-2.png"));
        QCOMPARE(*readFile(path("mine-tiles.png"), maxLevelBytes), "a holiday photo");
        QCOMPARE(*exportTiledMap(makeLevel("maze", {"##"}), path("mine.tmx")), path("mine-tiles-2.png"));

        QImage repainted(path("mine-tiles-2.png"));
        repainted.setPixel(0, 0, 0xff123456);
        QVERIFY(repainted.save(path("mine-tiles-2.png")));
        QCOMPARE(*exportTiledMap(makeLevel("maze", {"##"}), path("mine.tmx")), path("mine-tiles-3.png"));
    }
};

CELLBLOCK_TEST(TiledRoundTripTest)

} // namespace cellblock::test

#include "TiledRoundTripTest.moc"
