#include "games/Games.h"
#include "io/Files.h"
#include "io/LevelFile.h"
#include "io/tiled/MapImport.h"
#include "support/TestLevels.h"
#include "support/TestRunner.h"

#include <QDirIterator>
#include <QTemporaryDir>

namespace cellblock::test {
namespace {

using Files = QMap<QString, QByteArray>;

const QByteArray tileset = "<tileset firstgid='1' name='set' tilewidth='10' tileheight='10'>"
                           "<tile id='0' type='wall'/><tile id='1' class='Bars'/><tile id='7' type='key'/></tileset>";

QByteArray tmx(const QByteArray& body, const QByteArray& size = "width='3' height='2'") {
    return "<map orientation='orthogonal' tilewidth='10' tileheight='10' " + size + ">" + tileset + body + "</map>";
}

QByteArray csvLayer(const QByteArray& attributes, const QByteArray& cells) {
    return "<layer " + attributes + "><data encoding='csv'>" + cells + "</data></layer>";
}

QByteArray objects(const QByteArray& body) {
    return tmx("<objectgroup>" + body + "</objectgroup>", "width='20' height='20'");
}

QByteArray json(QByteArray text) {
    return text.replace('\'', '"');
}

Result<tiled::Imported> run(const QByteArray& bytes, const Files& files = {},
                            const std::optional<QString>& walls = {}) {
    const Result<tiled::Map> map =
        tiled::parseMap(bytes, {[&](const QString& path) { return files.contains(path); },
                                [&](const QString& path, qint64) -> Result<QByteArray> { return files[path]; }});
    if (!map) {
        return map.failure();
    }
    tiled::ImportChoices choices = tiled::suggestChoices(*map);
    choices.walls = walls;
    return tiled::importMap(*map, choices);
}

QString rows(const Result<tiled::Imported>& imported) {
    return imported ? rowsOf(imported->level).join('/') : imported.error();
}

/// As the level's file has them, without quotes and spaces.
QString entities(const Result<tiled::Imported>& imported) {
    if (!imported) {
        return imported.error();
    }
    const QString file = QString::fromUtf8(*serialiseLevel(imported->level)).remove('"').remove(' ').remove('\n');
    return file.section("entities:[", 1).chopped(2);
}

} // namespace

class TiledImportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsEveryEncoding() {
        const QList<std::pair<QByteArray, QByteArray>> packings{
            {"", "AQAAAAAAAAACAAAAAQAAgAEAAAAAAAAA"},
            {"zlib", "eJxjZIAAJiBmZGBoYITyAQTkAIY="},
            {"gzip", "H4sIAAAAAAACA2NkgAAmIGZkYGhghPIB2sYelBgAAAA="},
            {"zstd", "KLUv/SAYwQAAAQAAAAAAAAACAAAAAQAAgAEAAAAAAAAA"}};
        const QByteArray start =
            "{'type':'map','width':3,'height':2,'tilewidth':10,'tileheight':10,'tilesets':[{'firstgid':1,"
            "'tiles':[{'id':0,'type':'wall'},{'id':1,'class':'bars'}]}],'layers':[{'type':'tilelayer',";
        QByteArrayList maps{tmx(csvLayer("", "1,0,2,\r\n2147483649,1,0\n")),
                            tmx("<layer><data><tile gid='1'/><tile/><tile gid='2'/><tile gid='2147483649'/><tile "
                                "gid='1'/><tile/></data></layer>"),
                            json(start + "'data': [1, 0, 2,\n2147483649, 1, 0]}]}")};
        maps << QByteArray(maps[1]).replace('\'', '"').replace("/>", "/>\n ");
        for (const auto& [compression, data] : packings) {
            const QByteArray layer =
                "<layer><data encoding='base64' compression='" + compression + "'>\n " + data + "\n</data></layer>";
            maps << tmx(layer)
                 << json(start + "'encoding':'base64','compression':'" + compression + "','data':'" + data + "'}]}");
            QVERIFY(rows(run(tmx(layer, "width='2' height='2'"))).contains("does not unpack to the 4 cells"));
            QVERIFY(rows(run(tmx(layer, "width='4' height='2'"))).contains("does not unpack to the 8 cells"));
        }
        for (const QByteArray& map : maps) {
            QCOMPARE(rows(run(map)), "#.|/##.");
            QCOMPARE(run(map)->leftOut, QStringList{"the flips and turns of tiles"});
        }
    }

    void cropsInfiniteMaps() {
        const QByteArray infinite = "width='3' height='1' infinite='1'";
        QCOMPARE(rows(run(tmx("<layer><data encoding='csv'/></layer>", infinite))), "...");
        const auto imported = run(tmx(csvLayer("", "<chunk x='-3' y='-1' width='2' height='1'>0,1</chunk>"
                                                   "<chunk x='0' y='0' width='1' height='2'>2,0</chunk>") +
                                          "<objectgroup><object type='exit' x='-5' y='-15'/></objectgroup>",
                                      infinite));
        QCOMPARE(rows(imported), ".../#../..|");
        QCOMPARE(entities(imported), "{type:exit,x:1,y:0}");
    }

    void addsUpGroupsAndLaysWallsLast() {
        const QByteArray map =
            tmx("<group name='g' offsetx='10'><group name='h' offsety='10'>" + csvLayer("name='solid'", "5,0,0,0,0,0") +
                "<objectgroup offsetx='10'><object type='exit'/></objectgroup></group></group>" +
                csvLayer("name='top'", "0,0,8,2,2,0"));
        QCOMPARE(rows(run(map)), ".../||.");
        QCOMPARE(entities(run(map)), "{type:exit,x:2,y:1},{type:key,x:2,y:0}");
        QVERIFY(run(map)->leftOut.first().endsWith(": 4 (cells: 1)"));
        QCOMPARE(rows(run(map, {}, "solid")), ".../|#.");
        QCOMPARE(rows(run(map, {}, "g/h/solid")), ".../|#.");
        QVERIFY(rows(run(map, {}, "other")).contains("g/h/solid"));
    }

    void placesObjectsByAnchorAndRotation() {
        QCOMPARE(entities(run(objects("<object gid='2147483656' x='20' y='20'/>"))), "{type:key,x:2,y:1}");
        QCOMPARE(entities(run(objects("<object gid='8' x='20' y='20' rotation='180'/>"))), "{type:key,x:1,y:2}");
        QCOMPARE(entities(run(objects("<object class='Exit' x='20' y='20' width='30' height='10'/>"))),
                 "{type:exit,x:3,y:2}");
        QCOMPARE(entities(run(objects("<object type='camera' x='25' y='25' rotation='-90'/>"))),
                 "{type:camera,x:2,y:2,face:270}");
    }

    void inheritsFromTemplatesAndTheirTilesets() {
        const Files files{
            {"a/t.tx",
             "<template><tileset firstgid='5' source='../s.tsj'/><object gid='6' name='Al'><properties>"
             "<property name='range' value='2'/><property name='fov' value='50'/></properties></object></template>"},
            {"s.tsj", json("{'type':'tileset','objectalignment':'topleft','tiles':[{'id':1,'type':'guard'}]}")}};
        const auto imported = run(objects("<object template='a/t.tx' x='20' y='20'><properties><property name='range' "
                                          "value='7'/></properties></object>"),
                                  files);
        QCOMPARE(entities(imported), "{type:guard,x:2,y:2,range:7,fov:50,name:Al}");
        QCOMPARE(imported->leftOut, QStringList());
    }

    void makesPatrolsOfLines() {
        const QByteArray line = "<polyline points='0,0 30,0'/></object>";
        const QString patrol = "mode:pingpong,patrol:[{x:1,y:1},{x:4,y:1}]}";
        QCOMPARE(entities(run(objects("<object x='15' y='15'>" + line))), "{type:guard,x:1,y:1," + patrol);
        QCOMPARE(entities(run(objects("<object x='15' y='15'>" + line + "<object type='guard' x='45' y='25'/>"))),
                 "{type:guard,x:4,y:2," + patrol);
        QCOMPARE(entities(run(objects("<object id='9' x='15' y='15'>" + line +
                                      "<object type='guard' x='95' y='95'><properties>"
                                      "<property name='patrol' type='object' value='9'/></properties></object>"))),
                 "{type:guard,x:9,y:9," + patrol);
        QCOMPARE(entities(run(objects(
                     "<object type='guard' x='15' y='15' rotation='90'><properties><property name='wait.2' value='3'/>"
                     "</properties><polygon points='0,0 30,0 30,10'/></object>"))),
                 "{type:guard,x:1,y:1,mode:loop,patrol:[{x:1,y:1},{x:1,y:4,wait:3},{x:0,y:4}]}");
    }

    void listsWhatItLeavesOut() {
        const auto imported =
            run(tmx("<tileset firstgid='20' source='gone.tsx'/><tileset firstgid='30' source='bad.tsx'/>"
                    "<tileset firstgid='40'><image source='gone.png'/></tileset><imagelayer name='sky'/>"
                    "<objectgroup><object type='dragon'/><object type='dragon'/><object type='guard'><properties>"
                    "<property name='range' value='far'/><property name='mood' "
                    "value='1'/></properties></object></objectgroup>"),
                {{"bad.tsx", "<tileset"}});
        QCOMPARE(entities(imported), "{type:guard,x:0,y:0}");
        for (const char* word : {"gone.tsx", "bad.tsx", "gone.png", "sky", "dragon", "2 times", "far", "mood"}) {
            QVERIFY2(imported->leftOut.join('\n').contains(word), word);
        }
    }

    void quotesTheWholeLimitOfTilesets() {
        const QTemporaryDir folder;
        QVERIFY(createFile(folder.filePath("small.tsx"), "<tileset/>"));
        QVERIFY(createFile(folder.filePath("large.tsx"), "<tileset/>"));
        QVERIFY(QFile::resize(folder.filePath("large.tsx"), 32 * megabyte));
        const QString path = folder.filePath("map.tmx");
        QVERIFY(createFile(
            path, tmx("<tileset firstgid='20' source='small.tsx'/><tileset firstgid='30' source='large.tsx'/>")));
        const Result<tiled::Map> map = tiled::loadMap(path);
        QVERIFY(map);
        QCOMPARE(tiled::importMap(*map, tiled::suggestChoices(*map))->leftOut,
                 QStringList{
                     "the file \"large.tsx\": with it, the tilesets and templates are larger than the limit of 32 MB"});
    }

    void refusesWithTheCause() {
        const QByteArray infinite = "infinite='1'";
        const QByteArray chunk = "<chunk width='1' height='1' x='X'>1</chunk>";
        const QList<std::pair<QByteArray, QString>> cases{
            {"", "empty"},
            {tileset, "not a Tiled map"},
            {tmx("<layer>"), "broken XML"},
            {"{", "broken JSON"},
            {tmx("").replace("orthogonal", "isometric"), "only orthogonal"},
            {tmx("", "width='4097' height='1'"), "4097x1"},
            {tmx(csvLayer("", "1,1")), "asks for 6 cells"},
            {tmx(csvLayer("", "1,4294967296")), "cell 2"},
            {objects("<object x='left'/>"), "not a number"},
            {tmx(csvLayer("", "").repeated(2), "width='4096' height='4096'"), "128 MB"},
            {tmx(csvLayer("", "<chunk width='99999' height='99999'/>"), infinite), "128 MB"},
            {tmx(csvLayer("",
                          QByteArray(chunk).replace("X", "-400000000") + QByteArray(chunk).replace("X", "400000000")),
                 infinite),
             "800000001x1"},
            {tmx(QByteArray("<group>").repeated(500)), "nested"},
            {"<!DOCTYPE map [<!ENTITY a 'b'>]>" + tmx(""), "entities"}};
        for (const auto& [bytes, cause] : cases) {
            QVERIFY2(run(bytes).error().contains(cause), qPrintable(cause + " / " + run(bytes).error()));
        }
    }

    void survivesDamage() {
        const QByteArray whole =
            tmx(csvLayer("offsetx='10'", "<chunk x='-3' y='1' width='2' height='1'>8,1</chunk>") +
                    "<objectgroup><object x='15' y='15'><polyline points='0,0 30,0'/></object></objectgroup>",
                "infinite='1'");
        for (qsizetype at = 0; at < whole.size(); ++at) {
            for (const char* put : {"", "-", "99999999", "1e308", "<"}) {
                const auto imported = run(QByteArray(whole).replace(at, 1, put));
                QVERIFY(imported ? static_cast<bool>(serialiseLevel(imported->level)) : !imported.error().isEmpty());
            }
        }
    }

    void importsEveryPublicOrthogonalMap() {
        QDirIterator files(sharedDataPath("tiled"), {"*.tmx", "*.tmj"}, QDir::Files, QDirIterator::Subdirectories);
        if (!files.hasNext()) {
            QSKIP("The public maps are not here.");
        }
        while (files.hasNext()) {
            const Result<tiled::Map> map = tiled::loadMap(files.next());
            if (!readFile(files.filePath(), maxLevelBytes)->contains("orthogonal")) {
                QVERIFY2(map.error().contains("only orthogonal"), qPrintable(files.filePath()));
                continue;
            }
            QVERIFY2(map, qPrintable(map.error()));
            for (const Game* game : allGames()) {
                QCOMPARE(tiled::importMap(*map, tiled::suggestChoices(*map, game)).error(), "");
            }
        }
    }
};

CELLBLOCK_TEST(TiledImportTest)

} // namespace cellblock::test

#include "TiledImportTest.moc"
