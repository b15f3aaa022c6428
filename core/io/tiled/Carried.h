#pragma once

#include "io/tiled/Map.h"
#include "model/Properties.h"

#include <QJsonObject>

#include <optional>

/// How the values of a level file travel as Tiled's custom properties, both ways.
namespace cellblock::tiled {

/// Holds, as JSON, whatever has no property of its own. Nothing is in both places.
constexpr QLatin1String restKey("cellblock");

constexpr QLatin1String gameKey("game");
constexpr QLatin1String rulePrefix("rules.");
constexpr QLatin1String patrolKind("patrol");

// Of a tile: the game's layer, if it is not the first, and the character of a tile that the game does not know.
constexpr QLatin1String layerKey("layer");
constexpr QLatin1String codeKey("code");

/// Tiled keeps six digits of a position, so whatever lies further out is shown here.
constexpr int farthestShownCell = 10'000;

/// Where an entity or a waypoint of a level file is shown.
QPoint shownCell(const QJsonObject& placed);

/// A custom property to be written.
struct Shown {
    QString name;
    const char* type;
    QString text;
};

/// Whether XML and Tiled both leave it as it is.
bool survivesAsText(const QString& text);

/// Moves those of `specs` that a property can hold exactly out of `values`. `%1` in `naming` is the key.
QList<Shown> takeShown(QJsonObject& values, const PropertyList& specs, const QString& naming = QStringLiteral("%1"));
Shown showRest(const QJsonObject& rest);

/// What a level file would hold for it. Nothing if the text is not of the property's type.
std::optional<QJsonValue> toValue(const QString& text, const PropertySpec& spec);

/// The default as a level file would hold it. Null if leaving the property out has a meaning of its own.
QJsonValue defaultOf(const PropertySpec& spec);

/// Whatever the case of the letters. Null if there is none.
const PropertySpec* findSpec(const PropertyList& specs, QStringView key);

/// Sets `spec` in `values`, or lists the property if `spec` is null or the text does not suit it.
void setValue(QJsonObject& values, const PropertySpec* spec, const QString& name, const Custom& custom,
              const QString& owner, Omissions& omissions);

/// Removes `restKey` from `customs` and reads it.
QJsonObject takeRest(Customs& customs, Omissions& omissions);

} // namespace cellblock::tiled
