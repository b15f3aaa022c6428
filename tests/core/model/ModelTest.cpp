#include "model/CommonProperties.h"
#include "support/TestLevels.h"
#include "support/TestRunner.h"

namespace cellblock {

class ModelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anEditCopiesOnlyItsOwnRows() {
        TileLayer layer({5, 3});
        const TileLayer snapshot = layer;
        layer.fill({3, 1, 9, 1}, U'#');
        layer.set({0, 2}, emptyTile);
        layer.set({-1, 0}, U'#');
        QVERIFY(snapshot == TileLayer({5, 3}));
        QVERIFY(layer.row(0).data() == snapshot.row(0).data() && layer.row(2).data() == snapshot.row(2).data());
        const std::vector<Span> changed = layer.differences(snapshot);
        QCOMPARE(changed.size(), 1U);
        QVERIFY(changed[0].y == 1 && changed[0].left == 3 && changed[0].right == 4);
        QVERIFY(layer.at({4, 1}) == U'#' && layer.at({5, 1}, U'?') == U'?');
    }

    void masksMatchTheTilesAtAnyWidth() {
        Random random(1);
        for (const int width : {1, 7, 8, 63, 64, 65, 130}) {
            TileLayer layer({width, 1});
            BitGrid with(layer.size());
            BitGrid without(layer.size());
            for (int x = 0; x < width; ++x) {
                const int kind = random.below(3);
                layer.set({x, 0}, U".#🧱"[kind]);
                (kind == 0 ? without : with).set({x, 0}, true);
            }
            QVERIFY(std::ranges::equal(layer.cellsWith(U"#🧱").row(0), with.row(0)));
            QVERIFY(std::ranges::equal(layer.cellsWithout(U"#🧱").row(0), without.row(0)));
        }
    }

    void valuesInForceKeepToTheirBounds() {
        Properties properties;
        QCOMPARE(properties.get(common::wait), 0.0);
        properties.set(common::wait, 1e9);
        QCOMPARE(properties.get(common::wait), common::wait.bounds.max);
        QCOMPARE(std::get<double>(*properties.find(common::wait)), 1e9);
        properties.setValue(common::seed, 2.6);
        QCOMPARE(properties.get(common::seed), 3U);

        const Property<double> face{{.key = "face", .fallback = 0.0, .role = Role::Facing}};
        properties.set(face, -450);
        QCOMPARE(properties.get(face), 270.0);
    }

    void anEntityOverridesARule() {
        Properties rules;
        Properties own;
        rules.set(common::wait, 2);
        QCOMPARE(own.get(common::wait, rules), 2.0);
        own.set(common::wait, 0);
        QCOMPARE(own.get(common::wait, rules), 0.0);
    }

    void propertiesAreEqualInAnyOrderOfSetting() {
        Properties a;
        Properties b;
        a.set(common::title, "T");
        a.set(common::wait, 1);
        b.set(common::wait, 1);
        b.set(common::title, "T");
        QVERIFY(a == b);
        b.reset(common::wait);
        QVERIFY(a != b);
    }

    void entitiesGoBackWhereTheyWere() {
        Entities entities;
        const EntityId first = entities.add({.cell = {1, 1}});
        const EntityId second = entities.add({.cell = {1, 1}});
        const Entities before = entities;
        QCOMPARE(entities.topAt({1, 1})->id, second);

        entities.remove(first);
        QVERIFY(entities.find(first) == nullptr && before.find(first) != nullptr);
        entities.put(before[0]);
        QVERIFY(entities == before);

        entities.remove(second);
        const EntityId third = entities.add({});
        QVERIFY(third != second);
        entities.replace({first, third}, {before[0], before[1]});
        QVERIFY(entities == before);
    }

    void theFingerprintCoversPlayAndNotTexts() {
        const auto fingerprint = [](const char* row, const QByteArray& guard, const QByteArray& rules = "{}") {
            return test::makeLevel("prison", {row}, R"([{"type": "guard", )" + guard + "}]", rules).fingerprint();
        };
        const QSet<Hash> distinct{fingerprint("..", R"("x": 0)"),
                                  fingerprint(".#", R"("x": 0)"),
                                  fingerprint("..", R"("x": 1)"),
                                  fingerprint("..", R"("range": 2)"),
                                  fingerprint("..", R"("patrol": [{"x": 1}])"),
                                  fingerprint("..", R"("patrol": [{"x": 1, "wait": 1}])"),
                                  fingerprint("..", R"("x": 0)", R"({"playerSpeed": 2})")};
        QCOMPARE(distinct.size(), 7);

        Level level = test::makeLevel("prison", {".."});
        const Hash plain = level.fingerprint();
        level.about.set(common::title, "T");
        level.about.set(common::briefing, "B");
        QCOMPARE(level.fingerprint(), plain);
        level.about.set(common::seed, 1);
        QVERIFY(level.fingerprint() != plain);
    }
};
CELLBLOCK_TEST(ModelTest)

} // namespace cellblock

#include "ModelTest.moc"
