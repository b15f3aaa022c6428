#pragma once

#include "base/Art.h"

#include <QCache>
#include <QHash>
#include <QImage>

#include <map>
#include <memory>

class QSvgRenderer;

namespace cellblock {

/// The SVG art as pixels, each sheet rasterised once per size. Not thread-safe.
class Atlas {
public:
    struct Key {
        std::string_view sheet;
        QSize size;

        friend bool operator==(const Key&, const Key&) = default;
        friend std::size_t qHash(const Key& key, std::size_t seed) {
            return qHashMulti(seed, QByteArrayView(key.sheet), key.size.width(), key.size.height());
        }
    };

    /// The frames of some sheets, each at some size.
    using Sheets = QHash<Key, QList<QImage>>;

    Atlas();
    ~Atlas();
    Q_DISABLE_COPY_MOVE(Atlas)

    /// The one that the GUI thread's views and docks share.
    static Atlas& shared();

    /// Premultiplied, of exactly `size` device pixels. Frames past the sheet's last wrap around.
    QImage image(Art art, QSize size);

    /// All that is rasterised. With `add`, it brings the work of another thread's atlas into this one.
    Sheets sheets() const;
    void add(const Sheets& sheets);

    /// Whoever keeps images must ask for them again after a change.
    void setColourBlind(bool colourBlind);
    bool isColourBlind() const { return m_colourBlind; }

    int frameCount(std::string_view sheet);

    /// The frame's height over its width.
    double aspect(std::string_view sheet);

private:
    void keep(const Key& key, const QList<QImage>& frames);
    QSvgRenderer& renderer(std::string_view sheet);

    std::map<std::string_view, std::unique_ptr<QSvgRenderer>> m_renderers;
    QCache<Key, QList<QImage>> m_frames;
    bool m_colourBlind = false;
};

} // namespace cellblock
