#include "io/tiled/Patrols.h"

#include "io/tiled/Carried.h"
#include "model/CommonProperties.h"

#include <QJsonArray>

#include <algorithm>
#include <span>

namespace cellblock::tiled {
namespace {

using Cells = std::span<const QPoint>;

/// Fills in `origins` by the fewest points moved, added and removed. `first` is the index of `before`'s first.
void alignByEdits(Cells before, Cells now, int first, std::span<int> origins) {
    const std::size_t columns = now.size() + 1;
    std::vector<std::size_t> edits((before.size() + 1) * columns);
    const auto at = [&](std::size_t i, std::size_t j) -> std::size_t& { return edits[i * columns + j]; };
    const auto paired = [&](std::size_t i, std::size_t j) {
        return at(i - 1, j - 1) + (before[i - 1] == now[j - 1] ? 0 : 1);
    };
    for (std::size_t i = 0; i <= before.size(); ++i) {
        for (std::size_t j = 0; j <= now.size(); ++j) {
            at(i, j) = i == 0 || j == 0 ? i + j : std::min({paired(i, j), at(i - 1, j) + 1, at(i, j - 1) + 1});
        }
    }
    for (std::size_t i = before.size(), j = now.size(); i > 0 && j > 0;) {
        if (at(i, j) == paired(i, j)) {
            origins[--j] = first + static_cast<int>(--i);
        } else if (at(i, j) == at(i - 1, j) + 1) {
            --i;
        } else {
            origins[--j] = -1;
        }
        if (i == 0) {
            std::ranges::fill(origins.first(j), -1);
        }
    }
}

/// Tiled's points have no identity. This finds which exported point each one was, or -1 for a new one.
std::vector<int> originsOf(Cells before, Cells now) {
    constexpr std::size_t mostPairs = 10'000;
    std::vector<int> origins(now.size(), -1);
    const std::size_t shorter = std::min(before.size(), now.size());
    for (std::size_t index = 0; index < shorter; ++index) {
        origins[index] = static_cast<int>(index);
    }
    const auto movedAlike = [&](QPoint a, QPoint b) { return b - a == now.front() - before.front(); };
    if (std::ranges::equal(before, now, movedAlike)) {
        return origins;
    }
    const auto head = static_cast<std::size_t>(std::ranges::mismatch(before, now).in1 - before.begin());
    std::size_t tail = 0;
    for (; head + tail < shorter && before[before.size() - 1 - tail] == now[now.size() - 1 - tail]; ++tail) {
        origins[now.size() - 1 - tail] = static_cast<int>(before.size() - 1 - tail);
    }
    before = before.subspan(head, before.size() - head - tail);
    now = now.subspan(head, now.size() - head - tail);
    const std::span<int> middle = std::span(origins).subspan(head, now.size());
    std::ranges::fill(middle.subspan(std::min(before.size(), now.size())), -1);
    if (before.size() * now.size() <= mostPairs) {
        alignByEdits(before, now, static_cast<int>(head), middle);
    }
    return origins;
}

int numberOf(const QString& name) {
    return name.section(u'.', 1).toInt();
}

void setMode(QJsonObject& entity, const EntityType& type, bool closed, const QJsonValue& wasClosed) {
    const QLatin1String key(common::patrolMode.key);
    const bool shapeDecides = wasClosed.isBool() ? wasClosed.toBool() != closed : !entity.contains(key);
    if (shapeDecides && findSpec(type.properties, QString(key)) == &common::patrolMode) {
        const auto mode = closed ? common::PatrolMode::Loop : common::PatrolMode::PingPong;
        entity.insert(key, QLatin1String(common::patrolMode.options[static_cast<int>(mode)].key));
    }
}

} // namespace

bool isOfWaypoint(const QString& name) {
    return numberOf(name) > 0;
}

void placeAt(QJsonObject& placed, QPoint cell) {
    const QPoint shown = shownCell(placed);
    if (!placed.contains(u"x") || shown.x() != cell.x()) {
        placed.insert(u"x", cell.x());
    }
    if (!placed.contains(u"y") || shown.y() != cell.y()) {
        placed.insert(u"y", cell.y());
    }
}

void setPatrol(QJsonObject& entity, const EntityType& type, const Object& line, Omissions& omissions) {
    Customs customs = line.properties;
    const QJsonObject rest = takeRest(customs, omissions);
    QList<QPoint> cells = line.cells;
    const bool comesBack = rest.isEmpty() && cells.size() > 2 && cells.first() == cells.last();
    if (comesBack) {
        cells.removeLast();
    }
    std::vector<QJsonObject> exported;
    std::vector<QPoint> exportedCells;
    for (const auto point : rest[u"points"].toArray()) {
        exported.push_back(point.toObject());
        exportedCells.push_back(shownCell(exported.back()));
    }
    const std::vector<int> origins =
        originsOf(exportedCells, {cells.constData(), static_cast<std::size_t>(cells.size())});

    // A number is that of an exported point, which it follows, or past those the point's own.
    std::vector<QJsonObject> added(cells.size());
    for (auto custom = customs.cbegin(); custom != customs.cend(); ++custom) {
        if (!isOfWaypoint(custom.key())) {
            continue;
        }
        const int index = numberOf(custom.key()) - 1;
        std::vector<QJsonObject>& points = index < std::ssize(exported) ? exported : added;
        const bool exists = index < std::ssize(points);
        setValue(points[exists ? index : 0],
                 exists ? findSpec(type.route()->pointProperties, custom.key().section(u'.', 0, 0)) : nullptr,
                 custom.key(), *custom, patrolKind, omissions);
    }
    QJsonArray patrol;
    for (int index = 0; index < cells.size(); ++index) {
        QJsonObject point = origins[index] < 0 ? QJsonObject() : exported[origins[index]];
        for (const QString& key : added[index].keys()) {
            point.insert(key, added[index].value(key));
        }
        placeAt(point, cells[index]);
        patrol << point;
    }
    entity.insert(QLatin1String(type.route()->key), patrol);
    setMode(entity, type, comesBack || line.shape == Shape::Polygon, rest[u"closed"]);
}

} // namespace cellblock::tiled
