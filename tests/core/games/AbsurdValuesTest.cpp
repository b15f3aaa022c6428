#include "analysis/Check.h"
#include "base/Overloaded.h"
#include "fuzz/Readers.h"
#include "games/Games.h"
#include "io/LevelFile.h"
#include "io/PropertiesJson.h"
#include "model/CommonProperties.h"
#include "support/TestRunner.h"

using namespace cellblock;

namespace {

/// A small level with every type of entity that the game has, and a patrol for each that can have one.
Level levelWithEverything(const Game& game) {
    Level level = game.newLevel({12, 8});
    for (const EntityType* type : game.entityTypes) {
        if (level.entities.first(*type) == nullptr) {
            level.entities.add({type, {level.size().width() - 2, 1}});
        }
    }
    for (Entity entity : Entities(level.entities)) {
        if (entity.type->route() != nullptr && entity.route().isEmpty()) {
            entity.setRoute({{entity.cell}, {entity.cell + Cell{1, 0}}});
            level.entities.put(entity);
        }
    }
    return level;
}

/// Calls `visit` on the properties of the level, its rules, its entities and their waypoints.
void visitProperties(Level& level, const std::function<void(Properties&, const PropertyList&)>& visit) {
    visit(level.about, common::levelProperties);
    visit(level.rules, level.game->rules);
    for (Entity entity : Entities(level.entities)) {
        visit(entity.properties, entity.type->properties);
        if (Route route = entity.route(); !route.isEmpty()) {
            for (Waypoint& point : route) {
                visit(point.properties, entity.type->route()->pointProperties);
            }
            entity.setRoute(route);
        }
        level.entities.put(entity);
    }
}

PropertyList propertiesOf(Level level) {
    PropertyList all;
    visitProperties(level, [&](Properties&, const PropertyList& specs) {
        std::ranges::copy_if(specs, std::back_inserter(all),
                             [&](const PropertySpec* spec) { return std::ranges::count(all, spec) == 0; });
    });
    return all;
}

PropertyList numbersOf(const Level& level) {
    PropertyList numbers = propertiesOf(level);
    std::erase_if(numbers, [](const PropertySpec* spec) { return !spec->is<double>(); });
    return numbers;
}

void changeEverywhere(Level& level, const PropertySpec& spec, const std::function<void(Properties&)>& change) {
    visitProperties(level, [&](Properties& properties, const PropertyList& specs) {
        if (std::ranges::count(specs, &spec) > 0) {
            change(properties);
        }
    });
}

void setEverywhere(Level& level, const PropertySpec& spec, const Value& value) {
    changeEverywhere(level, spec, [&](Properties& properties) { properties.setValue(spec, value); });
}

/// Every option of a choice, and the least and most of the other types.
std::vector<Value> oddValuesOf(const PropertySpec& spec) {
    using Values = std::vector<Value>;
    const QString rant = QString("%1 <b>\\\n").append(QChar(0)).repeated(1000);
    return std::visit(Overloaded{[](bool usual) { return Values{!usual}; },
                                 [](double) {
                                     return Values{-1e308, 5e-324, 1e308};
                                 },
                                 [&](Choice) {
                                     Values options;
                                     for (int index = 0; index < std::ssize(spec.options); ++index) {
                                         options.emplace_back(Choice{index});
                                     }
                                     return options;
                                 },
                                 [&](const QString&) {
                                     return Values{QString(), rant};
                                 },
                                 [&](const QStringList&) {
                                     return Values{QStringList(300), QStringList{rant}};
                                 },
                                 [](const Route&) {
                                     return Values{Route{{{1, 1}}}, Route(300, {{1, 1}})};
                                 }},
                      spec.fallback);
}

bool has(const Problems& problems, std::string_view code) {
    return std::ranges::count(problems, code, &Problem::code) > 0;
}

/// Saves, plays, draws and checks the level, and lets each bot play it.
Problems useInEveryWay(const Level& level) {
    fuzz::exercise(level);
    fuzz::letBotsPlay(level, 2 * ticksPerSecond);
    return checkLevel(level).problems;
}

} // namespace

class AbsurdValuesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<QString>("key");
        for (const Game* game : allGames()) {
            QTest::newRow(game->key) << game->key;
        }
    }

    void init() {
        QFETCH_GLOBAL(const QString, key);
        m_level = levelWithEverything(*findGame(key));
    }

    void eachNumberOutOfRangeIsAProblem() {
        for (const PropertySpec* spec : numbersOf(m_level)) {
            for (const double value : {-1e308, 5e-324, 1e308}) {
                Level level = m_level;
                setEverywhere(level, *spec, value);
                const bool isTinyAllowed = spec->bounds.min <= 0 && !spec->bounds.whole;
                const bool isAllowed = spec->role == Role::Facing || (value == 5e-324 && isTinyAllowed);
                QVERIFY2(has(useInEveryWay(level), "bad-value") != isAllowed, spec->key);
            }
        }
    }

    void eachOtherValueCanBePlayedAndChecked() {
        for (const PropertySpec* spec : propertiesOf(m_level)) {
            for (const Value& value : spec->is<double>() ? std::vector<Value>() : oddValuesOf(*spec)) {
                Level level = m_level;
                setEverywhere(level, *spec, value);
                QVERIFY2(!has(useInEveryWay(level), "solution-failed"), spec->key);
            }
        }
    }

    void eachValueOfAnotherTypeIsRefusedByName() {
        for (const PropertySpec* spec : propertiesOf(m_level)) {
            Level level = m_level;
            changeEverywhere(level, *spec, [&](Properties& properties) {
                properties.reset(*spec);
                properties.foreign.insert(QLatin1String(spec->key), QJsonObject());
            });
            QVERIFY2(parseLevel(*serialiseLevel(level)).error().contains(spec->key + QString(": expected")), spec->key);
        }
    }

    void eachParameterOfAGeneratorGivesALevel() const {
        const std::optional<Generator>& generator = m_level.game->generator;
        for (const PropertySpec* spec : generator ? generator->parameters : PropertyList()) {
            for (const Value& value : oddValuesOf(*spec)) {
                Properties parameters;
                parameters.setValue(*spec, value);
                QVERIFY2(checkLevel(generator->make({9, 7}, 1, parameters)).witness, spec->key);
            }
        }
    }

    void extremesTogetherAreProblems() {
        Random random(1);
        for (int round = 0; round < 8; ++round) {
            for (const PropertySpec* spec : numbersOf(m_level)) {
                setEverywhere(m_level, *spec, random.chance(round * 100 / 7) ? 1e308 : -1e308);
            }
            QVERIFY(has(useInEveryWay(m_level), "bad-value"));
        }
    }

    void placesFarOutsideAreProblems() {
        for (const Entity& entity : m_level.entities) {
            for (const Cell far : {Cell{farthestCoordinate, farthestCoordinate}, Cell{-farthestCoordinate, 1}}) {
                std::vector<Entity> variants{entity};
                variants.front().cell = far;
                if (const Route route = entity.route(); !route.isEmpty()) {
                    variants.emplace_back(entity).setRoute(route + Route{{far}});
                }
                for (const Entity& variant : variants) {
                    Level level = m_level;
                    level.entities.put(variant);
                    QVERIFY2(has(useInEveryWay(level), "outside-level"), entity.type->key);
                }
            }
        }
    }

private:
    Level m_level;
};

CELLBLOCK_TEST(AbsurdValuesTest)
#include "AbsurdValuesTest.moc"
