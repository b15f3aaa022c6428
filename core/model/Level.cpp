#include "model/Level.h"

#include "base/Overloaded.h"
#include "games/Game.h"
#include "model/CommonProperties.h"

#include <bit>

namespace cellblock {
namespace {

void addText(Hasher& hasher, QStringView text) {
    hasher << text.size();
    for (const QChar character : text) {
        hasher << character.unicode();
    }
}

/// Hashes only what is set, so that a property added to a game leaves old fingerprints alone.
void addProperties(Hasher& hasher, const Properties& properties, const PropertyList& specs) {
    for (const PropertySpec* spec : specs) {
        const Value* value = properties.find(*spec);
        if (value == nullptr || spec->role == Role::Paragraph) {
            continue;
        }
        addText(hasher, QString::fromLatin1(spec->key));
        std::visit(Overloaded{[&](bool flag) { hasher << flag; },
                              [&](double number) { hasher << std::bit_cast<std::uint64_t>(number + 0.0); },
                              [&](Choice choice) { hasher << choice.index; },
                              [&](const QString& text) { addText(hasher, text); },
                              [&](const QStringList& names) { addText(hasher, names.join(u'\n')); },
                              [&](const Route& route) {
                                  for (const Waypoint& point : route) {
                                      hasher << point.cell;
                                      addProperties(hasher, point.properties, spec->pointProperties);
                                  }
                              }},
                   *value);
    }
}

} // namespace

Level Level::blank(const Game& game, QSize size) {
    return {.game = &game, .layers = QList<TileLayer>(std::ssize(game.layers), TileLayer(size))};
}

QString Level::titleOr(const QString& untitled) const {
    const QString title = about.get(common::title).simplified();
    return title.isEmpty() ? untitled : title;
}

bool Level::hasSameSolutionAs(const Level& other) const {
    return solution == other.solution || (solution && other.solution && *solution == *other.solution);
}

bool Level::operator==(const Level& other) const {
    return game == other.game && about == other.about && rules == other.rules && layers == other.layers &&
           entities == other.entities && hasSameSolutionAs(other);
}

Hash Level::fingerprint() const {
    Hasher hasher;
    addText(hasher, QString::fromLatin1(game->key));
    hasher << size().width() << size().height() << about.get(common::seed);
    addProperties(hasher, rules, game->rules);
    for (const TileLayer& layer : layers) {
        for (int y = 0; y < layer.height(); ++y) {
            Hash row = 0;
            for (const Tile tile : layer.row(y)) {
                row = (row ^ tile) * 0x100000001b3U;
            }
            hasher << row;
        }
    }
    for (const Entity& entity : entities) {
        addText(hasher, QString::fromLatin1(entity.type->key));
        hasher << entity.cell;
        addProperties(hasher, entity.properties, entity.type->properties);
    }
    return hasher.result();
}

} // namespace cellblock
