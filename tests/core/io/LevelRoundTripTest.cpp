#include "games/Games.h"
#include "io/LevelFile.h"
#include "model/CommonProperties.h"
#include "support/TestLevels.h"
#include "support/TestRunner.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace cellblock {
namespace {

using namespace Qt::StringLiterals;

/// Makes levels out of anything that the model can hold.
class LevelMaker {
public:
    explicit LevelMaker(std::uint32_t seed) : m_random(seed) {}

    Level level(const Game& game) {
        Level made = Level::blank(game, {m_random.between(1, 9), m_random.between(1, 9)});
        made.about = properties(common::levelProperties);
        made.rules = properties(game.rules);
        for (TileLayer& layer : made.layers) {
            for (int count = m_random.below(30); count > 0; --count) {
                layer.set(cell(), pick(characters));
            }
        }
        for (int count = game.entityTypes.empty() ? 0 : m_random.below(8); count > 0; --count) {
            const EntityType* type = pick(game.entityTypes);
            made.entities.add({type, cell(), properties(type->properties)});
        }
        return made;
    }

private:
    static constexpr std::array<char32_t, 16> characters{U'#', U'.', U'"',  U'\\',  U' ',   U'\n',  U'\t', 0,
                                                         0x7f, U'é', U'墙', 0xfeff, 0xfffd, 0x2028, U'🧱', U'{'};

    template <class List>
    typename List::value_type pick(const List& list) {
        return list[m_random.below(static_cast<int>(list.size()))];
    }

    Cell cell() { return {m_random.between(-2, 10), m_random.between(-2, 10)}; }

    QString text() {
        QString made;
        for (int count = m_random.below(6); count > 0; --count) {
            made += QChar::fromUcs4(pick(characters));
        }
        return made;
    }

    Value value(const PropertySpec& spec) {
        if (spec.is<bool>()) {
            return m_random.chance(50);
        }
        if (spec.is<double>()) {
            return pick(std::array{spec.bounds.min, spec.bounds.max, 0.1 + 0.2, -1.0, 1e300, 5e-324, 1.0 / 3});
        }
        if (spec.is<Choice>()) {
            return Choice{m_random.below(static_cast<int>(spec.options.size()))};
        }
        if (spec.is<QString>()) {
            return text();
        }
        if (spec.is<QStringList>()) {
            return QStringList(m_random.below(3), text());
        }
        Route route(m_random.below(4));
        for (Waypoint& point : route) {
            point = {cell(), properties(spec.pointProperties)};
        }
        return route;
    }

    Properties properties(const PropertyList& specs) {
        Properties made;
        for (const PropertySpec* spec : specs) {
            if (m_random.chance(50)) {
                made.setValue(*spec, value(*spec));
            }
        }
        if (m_random.chance(30)) {
            made.foreign.insert(u'_' + text(), QJsonArray{text(), QJsonValue(), QJsonObject{{"deep", 0.5}}});
        }
        return made;
    }

    Random m_random;
};

QByteArray resaved(const QByteArray& bytes) {
    const Result<Level> level = parseLevel(bytes);
    return level ? *serialiseLevel(*level) : level.error().toUtf8();
}

QByteArray levelWith(const QByteArray& members, const QByteArray& layers = R"("tiles": ["..", ".."])") {
    return R"({"format": 1, "game": "prison", "rules": {}, "entities": [], "layers": {LAYERS}, MEMBERS})"_ba
        .replace("LAYERS", layers)
        .replace("MEMBERS", members);
}

} // namespace

class LevelRoundTripTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aKeyThatStartsWithAByteOrderMarkIsKeptAsAnUnknownOne() {
        QByteArray text = R"({"format": 1, "game": "prison", "layers": {"tiles": ["..", ".."]},
                              "entities": [{"type": "guard", "x": 1, "@y": 1, "@speed": 3}]})";
        const Result<Level> level = parseLevel(text.replace('@', QString(QChar::ByteOrderMark).toUtf8()));
        QVERIFY2(level, qPrintable(level.error()));
        QCOMPARE(level->entities[0].properties.foreign.value(QChar(QChar::ByteOrderMark) + QString("y")), 1);
        QVERIFY(*parseLevel(*serialiseLevel(*level)) == *level);
    }

    void losesNothing_data() {
        QTest::addColumn<QByteArray>("bytes");
        const auto entity = [](const char* name, const QByteArray& json) {
            QTest::newRow(name) << levelWith(R"("entities": [)" + json + ']');
        };
        QTest::newRow("unknown keys") << levelWith(R"("z": {"a": [1, {"b": null}], "": []}, "A": false)");
        QTest::newRow("unknown rule") << levelWith(R"("rules": {"fog": {"depth": 2}, "playerSpeed": 3})");
        QTest::newRow("unknown layers") << levelWith(R"("title": "")",
                                                     R"("tiles": ["."], "a": ["xy", 1], "b": {}, "c": [])");
        QTest::newRow("unknown tiles") << levelWith(R"("title": "")",
                                                    R"("tiles": ["🧱é墙", "\u0022\\ ", "\ufeff\t?"])");
        QTest::newRow("half a surrogate pair") << levelWith(R"("title": "\ud83e")");
        QTest::newRow("texts") << levelWith(R"("title": "夜班 <b>", "author": "", "briefing": "a\r\n\u0000\u0022b")");
        QTest::newRow("odd seed") << levelWith(R"("seed": -1.5, "title": null)");
        entity("unknown type", R"({"type": "dragon", "x": 1, "y": 0, "name": "D", "range": "far"})");
        entity("empty type", R"({"type": "", "x": 1, "y": 0})");
        entity("unknown option", R"({"type": "key", "x": 1, "y": 0, "color": "mauve"})");
        entity("odd values", R"({"type": "guard", "x": 0.5, "y": -1e12, "range": 1e300, "fov": null, "face": -720})");
        entity("waypoint keys",
               R"({"type": "guard", "x": 0, "y": 0, "hat": [1], "patrol": [{"x": 1.25, "y": 9, "say": {"a": 1}}]})");
        entity("empty patrol", R"({"type": "guard", "x": 0, "y": 0, "patrol": []})");
    }
    void losesNothing() {
        QFETCH(QByteArray, bytes);
        const QByteArray saved = resaved(bytes);
        QCOMPARE(QJsonDocument::fromJson(saved), QJsonDocument::fromJson(bytes));
        QCOMPARE(resaved(saved), saved);
    }

    void keepsEveryDigitOfLongWholeNumbers() {
        const QByteArray saved = resaved(levelWith(R"("id": [9223372036854775807], "seed": 9007199254740993,
            "entities": [{"type": "guard", "x": 9007199254740995, "y": 0, "range": -9007199254740997}])"));
        for (const char* number :
             {"9223372036854775807", "9007199254740993", "9007199254740995", "-9007199254740997"}) {
            QVERIFY2(saved.count(number) == 1, saved);
        }
        QCOMPARE(saved.count("seed"), 1);
        QCOMPARE(resaved(saved), saved);
    }

    void anEditReplacesWhatWasKept() {
        Level level =
            *parseLevel(levelWith(R"("seed": 9007199254740993, "entities": [{"type": "exit", "x": 0.5, "y": 0.5}])"));
        level.about.set(common::seed, 3);
        Entity exit = level.entities[0];
        exit.cell.x = 1;
        level.entities.put(exit);
        const QByteArray saved = *serialiseLevel(level);
        QVERIFY2(saved.contains(R"("seed": 3,)") && saved.contains(R"("x": 1, "y": 0.5})"), saved);
    }

    void readsByteOrderMarkAndCrlf() {
        const QByteArray clean = resaved(levelWith(R"("title": "Ночь")"));
        QCOMPARE(resaved("\xef\xbb\xbf" + QByteArray(clean).replace("\n", "\r\n")), clean);
    }

    void needsOnlyFormatGameAndTiles() {
        const Result<Level> level = parseLevel(R"({"format": 1, "game": "prison", "layers": {"tiles": ["..."]}})");
        QCOMPARE(level.error(), QString());
        QCOMPARE(*level, Level::blank(*findGame(u"prison"), {3, 1}));
    }

    void oneTileChangesOneLine() {
        Level level = test::makeLevel("prison", {"....", "....", "...."}, R"([{"type": "exit", "x": 1, "y": 1}])");
        QByteArrayList lines = serialiseLevel(level)->split('\n');
        level.layers.first().set({2, 1}, U'#');
        lines[lines.indexOf(R"(      "....",)") + 1] = R"(      "..#.",)";
        QCOMPARE(*serialiseLevel(level), lines.join('\n'));
    }

    void whateverTheModelHoldsReadsBackEqual() {
        for (const Game* game : allGames()) {
            for (std::uint32_t seed = 0; seed < 300; ++seed) {
                const Level level = LevelMaker(seed).level(*game);
                const QByteArray saved = *serialiseLevel(level);
                const Result<Level> read = parseLevel(saved);
                QVERIFY2(read && *read == level, read.error().toUtf8() + saved);
                QCOMPARE(read->fingerprint(), level.fingerprint());
                QCOMPARE(*serialiseLevel(*read), saved);
            }
        }
    }
};
CELLBLOCK_TEST(LevelRoundTripTest)

} // namespace cellblock

#include "LevelRoundTripTest.moc"
