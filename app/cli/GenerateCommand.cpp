#include "cli/Command.h"
#include "games/Games.h"
#include "games/Recipe.h"
#include "io/LevelFile.h"

#include <QRandomGenerator>
#include <QRegularExpression>

namespace cellblock::cli {
namespace {

constexpr Flag sizeFlag{"size", Phrase::tr("Width and height in tiles, such as 41x25."), "WxH"};
constexpr Flag seedFlag{"seed", Phrase::tr("The same seed gives the same level. The default is a random one."), "S"};

Flag flagFor(const PropertySpec& spec) {
    return {spec.key, spec.help, spec.is<bool>() ? nullptr : "VALUE", spec.options};
}

Result<const Game*> readGame(const QString& key) {
    QStringList keys;
    for (const Game* game : allGames()) {
        if (game->generator && key == QLatin1String(game->key)) {
            return game;
        }
        if (game->generator) {
            keys << QLatin1String(game->key);
        }
    }
    return Failure{Text::tr("there is no generator for \"%1\"; there is one for: %2").arg(key, keys.join(u", "))};
}

Result<QSize> readSize(const Call& call, const Game& game) {
    if (!call.has(sizeFlag)) {
        return game.defaultSize;
    }
    const QRegularExpressionMatch match =
        QRegularExpression(QStringLiteral(R"(^(\d+)[xX×](\d+)$)")).match(call.value(sizeFlag));
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    const int least = game.generator->leastSide;
    if (std::min(size.width(), size.height()) < least || std::max(size.width(), size.height()) > maxLevelSide) {
        return Failure{Text::tr("--size must be WxH, with each side from %1 to %2, not \"%3\".")
                           .arg(least)
                           .arg(maxLevelSide)
                           .arg(call.value(sizeFlag))};
    }
    return size;
}

Result<Value> readParameter(const Call& call, const PropertySpec& spec) {
    if (spec.is<bool>()) {
        return Value(true);
    }
    if (spec.is<double>()) {
        const Result<qint64> number =
            call.integer(flagFor(spec), qRound64(spec.bounds.min), qRound64(spec.bounds.max), 0);
        return number ? Result<Value>(static_cast<double>(*number)) : number.failure();
    }
    QStringList keys;
    for (const Option& option : spec.options) {
        keys << QLatin1String(option.key);
    }
    const QString word = call.value(flagFor(spec));
    if (!keys.contains(word)) {
        return Failure{
            Text::tr("--%1 must be one of: %2; not \"%3\".").arg(QLatin1String(spec.key), keys.join(u", "), word)};
    }
    return Value(Choice{static_cast<int>(keys.indexOf(word))});
}

Result<Recipe> readRecipe(const Call& call) {
    const Result<const Game*> game = readGame(call.operands.first());
    if (!game) {
        return game.failure();
    }
    const Result<QSize> size = readSize(call, **game);
    const Result<qint64> seed = call.integer(seedFlag, 0, UINT32_MAX, QRandomGenerator::global()->generate());
    if (!size || !seed) {
        return size ? seed.failure() : size.failure();
    }
    Recipe recipe{*game, *size, static_cast<std::uint32_t>(*seed)};
    for (const PropertySpec* spec : recipe.game->generator->parameters) {
        if (call.has(flagFor(*spec))) {
            const Result<Value> value = readParameter(call, *spec);
            if (!value) {
                return value.failure();
            }
            recipe.parameters.setValue(*spec, *value);
        }
    }
    return recipe;
}

ExitStatus runGenerate(const Call& call) {
    const QString& out = call.operands[1];
    if (!hasSuffix(out, levelSuffix)) {
        return refuse(failureIn(out, Text::tr("the level's name must end in .cblevel")).message);
    }
    const Result<Recipe> recipe = readRecipe(call);
    if (!recipe) {
        return refuse(recipe.error());
    }
    showProgress(Text::tr("Generating"));
    const Result<> saved = saveLevel(recipe->make(), out);
    return saved ? ExitStatus::Success : refuse(saved.error());
}

} // namespace

Command generateCommand() {
    std::vector<Flag> flags{sizeFlag, seedFlag};
    for (const Game* game : allGames()) {
        for (const PropertySpec* spec : game->generator ? game->generator->parameters : PropertyList()) {
            flags.push_back(flagFor(*spec));
        }
    }
    return {.name = "generate",
            .operands = {"GAME", "OUT"},
            .summary = Phrase::tr("Makes a random level, such as a maze."),
            .details = Phrase::tr("The level keeps its seed, so that it can be made again."),
            .flags = flags,
            .run = runGenerate};
}

} // namespace cellblock::cli
