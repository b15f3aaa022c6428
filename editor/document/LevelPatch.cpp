#include "document/LevelPatch.h"

#include <algorithm>

namespace cellblock {
namespace {

TileLayer::Row partOf(const TileLayer::Row& row, qsizetype first, qsizetype length) {
    return length == row.size() ? row : row.sliced(first, length);
}

} // namespace

LevelPatch::LevelPatch(const Level& from, const Level& to) {
    diffLayers(from, to);
    diffAllButLayers(from, to);
}

LevelPatch LevelPatch::inverse(const Level& from, const Level& to) const {
    if (m_change.size) {
        return {to, from};
    }
    LevelPatch back;
    back.m_change.tiles = m_change.tiles;
    for (const Run& run : m_runs) {
        back.m_runs.push_back({run.layer, run.start,
                               partOf(from.layers[run.layer].sharedRow(run.start.y), run.start.x, run.tiles.size())});
    }
    back.diffAllButLayers(to, from);
    return back;
}

void LevelPatch::diffAllButLayers(const Level& from, const Level& to) {
    diffEntities(from.entities, to.entities);
    if (from.about != to.about) {
        m_about = to.about;
    }
    if (from.rules != to.rules) {
        m_rules = to.rules;
    }
    if (!from.hasSameSolutionAs(to)) {
        m_solution = to.solution;
    }
    m_change.settings = m_about || m_rules || m_solution;
}

void LevelPatch::diffLayers(const Level& from, const Level& to) {
    if (from.size() != to.size()) {
        m_resizedLayers = to.layers;
        m_change.size = true;
        m_change.tiles = from.tiles().rect() | to.tiles().rect();
        return;
    }
    for (int index = 0; index < to.layers.size(); ++index) {
        const TileLayer& layer = to.layers[index];
        for (const Span span : layer.differences(from.layers[index])) {
            const int length = span.right - span.left + 1;
            m_change.tiles |= QRect(span.left, span.y, length, 1);
            // A good part of a row is much quicker to share than to copy, and to put back.
            if (4 * length > layer.width()) {
                m_runs.push_back({index, {0, span.y}, layer.sharedRow(span.y)});
            } else {
                m_runs.push_back({index, {span.left, span.y}, layer.sharedRow(span.y).sliced(span.left, length)});
            }
        }
    }
}

void LevelPatch::diffEntities(const Entities& from, const Entities& to) {
    if (from == to) {
        return;
    }
    m_change.entities = true;
    auto old = from.begin();
    for (const Entity& entity : to) {
        for (; old != from.end() && old->id <= entity.id && *old != entity; ++old) {
            m_removed.push_back(old->id);
        }
        if (old != from.end() && old->id == entity.id) {
            ++old;
        } else {
            m_put.push_back(entity);
        }
    }
    for (; old != from.end(); ++old) {
        m_removed.push_back(old->id);
    }
}

qint64 LevelPatch::bytes() const {
    constexpr qint64 entityBytes = 200;
    qint64 tiles = 0;
    for (const Run& run : m_runs) {
        tiles += run.tiles.size();
    }
    for (const TileLayer& layer : m_resizedLayers) {
        tiles += qint64{layer.width()} * layer.height();
    }
    return tiles * qint64{sizeof(Tile)} + std::ssize(m_runs) * qint64{sizeof(Run)} + std::ssize(m_put) * entityBytes +
           std::ssize(m_removed) * qint64{sizeof(EntityId)};
}

void LevelPatch::applyTo(Level& level) const {
    if (m_change.size) {
        level.layers = m_resizedLayers;
    }
    for (const Run& run : m_runs) {
        TileLayer& layer = level.layers[run.layer];
        if (run.tiles.size() == layer.width()) {
            layer.setRow(run.start.y, run.tiles);
        } else {
            std::ranges::copy(run.tiles, layer.editRow(run.start.y).begin() + run.start.x);
        }
    }
    if (m_change.entities) {
        level.entities.replace(m_removed, m_put);
    }
    level.about = m_about.value_or(level.about);
    level.rules = m_rules.value_or(level.rules);
    level.solution = m_solution.value_or(level.solution);
}

} // namespace cellblock
