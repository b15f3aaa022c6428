#include "model/Scenery.h"

#include "model/CommonProperties.h"
#include "model/Level.h"

#include <algorithm>
#include <cmath>

namespace cellblock::common {
namespace {

void dressProp(Sprite& sprite, const Entity& prop, const Level& /*level*/) {
    sprite.art.frame = static_cast<int>(prop.properties.get(propKind));
}

} // namespace

const Property<QString> signText{{.key = "text",
                                  .label = Phrase::tr("Text"),
                                  .help = Phrase::tr("Shown when the player comes near."),
                                  .fallback = QString(),
                                  .role = Role::Paragraph}};

const Property<PropKind> propKind{{.key = "kind",
                                   .label = Phrase::tr("Kind"),
                                   .help = Phrase::tr("What it looks like."),
                                   .fallback = Choice{0},
                                   .options = {{"bed", Phrase::tr("Bed")},
                                               {"toilet", Phrase::tr("Toilet")},
                                               {"table", Phrase::tr("Table")},
                                               {"bench", Phrase::tr("Bench")},
                                               {"crate", Phrase::tr("Crate")},
                                               {"shower", Phrase::tr("Shower")},
                                               {"locker", Phrase::tr("Locker")},
                                               {"plant", Phrase::tr("Plant")},
                                               {"sink", Phrase::tr("Sink")},
                                               {"workbench", Phrase::tr("Workbench")},
                                               {"washer", Phrase::tr("Washing machine")},
                                               {"desk", Phrase::tr("Desk")},
                                               {"shelf", Phrase::tr("Shelf")},
                                               {"weights", Phrase::tr("Weights")},
                                               {"hoop", Phrase::tr("Basketball hoop")},
                                               {"counter", Phrase::tr("Serving counter")},
                                               {"drain", Phrase::tr("Drain")},
                                               {"barrel", Phrase::tr("Barrel")},
                                               {"lamp", Phrase::tr("Lamp")},
                                               {"cot", Phrase::tr("Hospital bed")},
                                               {"monitors", Phrase::tr("Monitors")},
                                               {"chair", Phrase::tr("Chair")},
                                               {"stove", Phrase::tr("Stove")}}}};

const EntityType signType{.key = "sign",
                          .label = Phrase::tr("Sign"),
                          .help = Phrase::tr("Shows its text when the player comes near."),
                          .art = {"common/sign"},
                          .properties = {&signText, &name}};

const EntityType propType{.key = "prop",
                          .label = Phrase::tr("Prop"),
                          .help = Phrase::tr("Furniture, for looks only: it stops neither walking nor sight."),
                          .art = {"common/prop"},
                          .properties = {&propKind, &name},
                          .dress = dressProp};

Signs::Signs(const Level& level) {
    for (const Entity& entity : level.entities) {
        if (entity.is(signType) && entity.cell.isInside(level.size())) {
            m_signs.push_back({entity.cell, entity.properties.get(signText)});
        }
    }
}

void Signs::drawNearest(Shapes& over, QPointF player) const {
    constexpr double reach = 2;
    const auto sign = std::ranges::min_element(m_signs, {}, [&](const Sign& each) {
        const QPointF way = each.cell.centre() - player;
        return QPointF::dotProduct(way, way);
    });
    if (sign == m_signs.end()) {
        return;
    }
    const QPointF way = sign->cell.centre() - player;
    if (std::max(std::abs(way.x()), std::abs(way.y())) >= reach) {
        return;
    }
    const QStringList lines = sign->text.split(u'\n', Qt::SkipEmptyParts);
    const QPointF above = sign->cell.centre() - QPointF(0, 0.9);
    for (auto linesLeft = static_cast<int>(lines.size()); const QString& line : lines) {
        over.emplace_back(shape::Label{.place = above, .text = line, .linesUp = --linesLeft});
    }
}

} // namespace cellblock::common
