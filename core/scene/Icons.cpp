#include "scene/Icons.h"

#include "scene/TilePictures.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QSvgRenderer>

namespace cellblock {
namespace {

/// Draws afresh at whatever size in device pixels it is asked for.
class DrawnIcon : public QIconEngine {
public:
    using Draw = std::function<void(QPainter&, QSize)>;

    explicit DrawnIcon(Draw draw) : m_draw(std::move(draw)) {}

    QIconEngine* clone() const override { return new DrawnIcon(m_draw); }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const Key key{size, mode == QIcon::Disabled, QGuiApplication::palette().color(QPalette::WindowText)};
        auto& [drawnFor, drawn] = m_kept.at(key.disabled ? 1 : 0);
        if (key != std::exchange(drawnFor, key)) {
            drawn = QPixmap(size);
            drawn.fill(Qt::transparent);
            QPainter painter(&drawn);
            m_draw(painter, size);
            if (key.disabled) {
                painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
                painter.fillRect(drawn.rect(), QColor(0, 0, 0, 80));
            }
        }
        return drawn;
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

private:
    struct Key {
        QSize size;
        bool disabled;
        QColor ink;

        friend bool operator==(const Key&, const Key&) = default;
    };

    Draw m_draw;
    std::array<std::pair<Key, QPixmap>, 2> m_kept{}; ///< Enabled, and disabled.
};

/// An icon of the image that `render` makes for a size of the given shape, centred.
QIcon fitted(double aspect, const std::function<QImage(QSize)>& render) {
    return QIcon(new DrawnIcon([=](QPainter& painter, QSize size) {
        const QImage image = render(QSizeF(1, aspect).scaled(size, Qt::KeepAspectRatio).toSize().expandedTo({1, 1}));
        painter.drawImage((size.width() - image.width()) / 2, (size.height() - image.height()) / 2, image);
    }));
}

} // namespace

QIcon icon(const char* name, QColor colour) {
    return QIcon(new DrawnIcon([=](QPainter& painter, QSize size) {
        QSvgRenderer renderer(QStringLiteral(":/icons/%1.svg").arg(QLatin1String(name)));
        renderer.setAspectRatioMode(Qt::KeepAspectRatio);
        renderer.render(&painter, QRect({}, size));
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(QRect({}, size),
                         colour.isValid() ? colour : QGuiApplication::palette().color(QPalette::WindowText));
    }));
}

QIcon artIcon(Art art) {
    return fitted(Atlas::shared().aspect(art.sheet), [=](QSize size) { return Atlas::shared().image(art, size); });
}

QIcon tileIcon(const TileSet& set, const TileKind& kind, double cellAspect) {
    return fitted(cellAspect, [&set, &kind](QSize size) {
        // The middle of a run of three, as a tile that joins its neighbours is mostly seen.
        TilePictures pictures(Atlas::shared(), set, size, true);
        std::vector<const QImage*> middle;
        pictures.lookUp(TileLayer({3, 1}, kind.symbol), {0, 1, 1}, middle);
        return *middle.front();
    });
}

} // namespace cellblock
