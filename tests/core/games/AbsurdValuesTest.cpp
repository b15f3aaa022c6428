#include "analysis/Check.h"
#include "fuzz/Readers.h"
#include "games/Games.h"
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

PropertyList numbersOf(Level level) {
    PropertyList numbers;
    visitProperties(level, [&](Properties&, const PropertyList& specs) {
        std::ranges::copy_if(specs, std::back_inserter(numbers), [&](const PropertySpec* spec) {
            return spec->is<double>() && std::ranges::count(numbers, spec) == 0;
        });
    });
    return numbers;
}

void setEverywhere(Level& level, const PropertySpec& spec, double value) {
    visitProperties(level, [&](Properties& properties, const PropertyList& specs) {
        if (std::ranges::count(specs, &spec) > 0) {
            properties.setValue(spec, value);
        }
    });
}

bool has(const Problems& problems, std::string_view code) {
    return std::ranges::count(problems, code, &Problem::code) > 0;
}

/// Saves, plays, draws and checks the level, and lets each bot play it.
Problems useInEveryWay(const Level& level) {
    fuzz::exercise(level);
    if (level.game->whyUnplayable(level, {}).isEmpty()) {
        for (const BotKind& kind : level.game->bots) {
            const std::unique_ptr<Bot> bot = kind.make(level, {});
            const std::unique_ptr<Simulation> game = level.game->start(level, {});
            for (GameEvents events; game->ticks() < 2 * ticksPerSecond && game->outcome() == Outcome::Unfinished;) {
                game->step(bot->decide(*game), events);
            }
        }
    }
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
        constexpr int farthest = 1'000'000; // Where a file's larger coordinates are read as.
        for (const Entity& entity : m_level.entities) {
            for (const Cell far : {Cell{farthest, farthest}, Cell{-farthest, 1}}) {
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
