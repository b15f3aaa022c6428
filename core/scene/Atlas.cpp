#include "scene/Atlas.h"

#include "scene/ColourBlind.h"

#include <QFile>
#include <QPainter>
#include <QSvgRenderer>

namespace cellblock {
namespace {

/// Every frame of a sheet is this many SVG units wide.
constexpr double frameUnits = 64;
constexpr qsizetype cacheBytes = qsizetype{48} << 20;

} // namespace

Atlas::Atlas() : m_frames(cacheBytes) {}
Atlas::~Atlas() = default;

Atlas& Atlas::shared() {
    static Atlas atlas;
    return atlas;
}

QImage Atlas::image(Art art, QSize size) {
    size = size.expandedTo({1, 1});
    const Key key{art.sheet, size};
    if (const QList<QImage>* frames = m_frames.object(key)) {
        return frames->at(art.frame % frames->size());
    }
    const int count = frameCount(art.sheet);
    QImage sheet(size.width() * count, size.height(), QImage::Format_ARGB32_Premultiplied);
    sheet.fill(Qt::transparent);
    QPainter painter(&sheet);
    renderer(art.sheet).render(&painter, sheet.rect());
    painter.end();

    QList<QImage> frames;
    for (int frame = 0; frame < count; ++frame) {
        frames << sheet.copy({QPoint(frame * size.width(), 0), size});
    }
    keep(key, frames);
    return frames.at(art.frame % count);
}

void Atlas::keep(const Key& key, const QList<QImage>& frames) {
    m_frames.insert(key, new QList<QImage>(frames), frames.size() * frames.first().sizeInBytes());
}

Atlas::Sheets Atlas::sheets() const {
    Sheets all;
    for (const Key& key : m_frames.keys()) {
        all.insert(key, *m_frames.object(key));
    }
    return all;
}

void Atlas::add(const Sheets& sheets) {
    for (const auto& [key, frames] : sheets.asKeyValueRange()) {
        keep(key, frames);
    }
}

void Atlas::setColourBlind(bool colourBlind) {
    if (std::exchange(m_colourBlind, colourBlind) != colourBlind) {
        m_renderers.clear();
        m_frames.clear();
    }
}

int Atlas::frameCount(std::string_view sheet) {
    return std::max(1, qRound(renderer(sheet).viewBoxF().width() / frameUnits));
}

double Atlas::aspect(std::string_view sheet) {
    return renderer(sheet).viewBoxF().height() / frameUnits;
}

QSvgRenderer& Atlas::renderer(std::string_view sheet) {
    std::unique_ptr<QSvgRenderer>& renderer = m_renderers[sheet];
    if (!renderer) {
        QFile file(QStringLiteral(":/art/%1.svg").arg(QLatin1String(sheet.data(), std::ssize(sheet))));
        const QByteArray svg = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        renderer = std::make_unique<QSvgRenderer>(m_colourBlind ? withColourBlindPalette(svg) : svg);
    }
    return *renderer;
}

} // namespace cellblock
