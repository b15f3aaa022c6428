#include "play/campaign/Campaign.h"

#include "analysis/JobThreads.h"
#include "games/Medals.h"
#include "io/GameFile.h"
#include "io/LevelFile.h"
#include "io/PackFile.h"
#include "play/campaign/Background.h"
#include "scene/Atlas.h"
#include "scene/Theme.h"
#include "scene/Thumbnail.h"

#include <QDir>
#include <QElapsedTimer>

#include <algorithm>

namespace cellblock {
namespace {

/// Several times what the largest screen shows.
constexpr qsizetype pictureBytes = 128 * megabyte;

Campaign::Stage describe(const Result<Level>& level, const QString& path) {
    const QString name = QFileInfo(path).completeBaseName();
    if (!level) {
        return {.title = name, .error = level.error()};
    }
    const Hash fingerprint = level->fingerprint();
    return {.title = level->titleOr(name),
            .fingerprint = fingerprint,
            .par = parOf(*level),
            .arcade = level->game->arcade,
            .medals = medalsOnOffer(*level),
            .scores = Scores::load(fingerprint)};
}

} // namespace

Campaign::Campaign() : m_pictures(pictureBytes), m_atlas(std::make_unique<Atlas>()) {
    m_pool.setMaxThreadCount(2);
}

Campaign::~Campaign() {
    m_closing = true;
}

Result<std::shared_ptr<Campaign>> Campaign::open(const QString& path) {
    auto campaign = std::make_shared<Campaign>();
    campaign->m_path = QFileInfo(path).absoluteFilePath();
    const Result<QStringList> paths = levelPathsIn(campaign->m_path);
    if (!paths) {
        return paths.failure();
    }
    campaign->m_paths = *paths;
    if (const Result<> read = campaign->reread(); !read) {
        return read.failure();
    }
    return campaign;
}

std::shared_ptr<Campaign> Campaign::of(const ExportedGame& game) {
    auto campaign = std::make_shared<Campaign>();
    campaign->m_about = game.about;
    campaign->m_about.reset(pack::icon);
    campaign->m_exportedLevels = game.levels;
    campaign->m_exportedIcon = game.icon;
    while (campaign->count() < game.levels.size()) {
        campaign->m_paths << QString::number(campaign->count() + 1) + u'.' + levelSuffix;
    }
    campaign->forgetStages();
    return campaign;
}

Result<> Campaign::reread() {
    forgetStages();
    if (hasSuffix(m_path, packSuffix)) {
        const Result<Pack> loaded = loadPack(m_path);
        if (!loaded) {
            return loaded.failure();
        }
        m_about = loaded->about;
    }
    return {};
}

void Campaign::forgetStages() {
    m_stages.assign(m_paths.size(), std::nullopt);
    if (isPack()) {
        awaitWrites();
        m_pool.start([this] {
            yieldToInterface();
            survey();
        });
    }
}

bool Campaign::isPack() const {
    return hasSuffix(m_path, packSuffix) || !m_exportedLevels.isEmpty();
}

QString Campaign::title() const {
    const QString given = m_about.get(pack::title).simplified();
    return given.isEmpty() ? QFileInfo(m_path).completeBaseName() : given;
}

QIcon Campaign::icon() const {
    if (QPixmap exported; exported.loadFromData(m_exportedIcon)) {
        return exported;
    }
    const QFileInfo file(QFileInfo(m_path).dir(), m_about.get(pack::icon).replace(u'\\', u'/'));
    const QIcon own = file.isFile() ? QIcon(file.filePath()) : QIcon();
    return own.pixmap(16).isNull() ? QIcon(QStringLiteral(":/icons/cellblock.svg")) : own;
}

Result<Level> Campaign::load(int index) const {
    if (m_exportedLevels.isEmpty()) {
        return loadLevel(m_paths[index]);
    }
    Result<Level> parsed = parseLevel(m_exportedLevels[index]);
    return parsed ? parsed : failureIn(m_paths[index], parsed.error());
}

Result<Level> Campaign::level(int index) const {
    Result<Level> loaded = load(index);
    if (loaded) {
        if (const QString reason = loaded->game->whyUnplayable(*loaded, defaultStart(*loaded)); !reason.isEmpty()) {
            return failureIn(m_paths[index], reason);
        }
    }
    return loaded;
}

void Campaign::survey() {
    constexpr int reportEveryMs = 50;
    for (int next = 0; next < count() && !m_closing;) {
        const int first = next;
        std::vector<Stage> stages;
        QElapsedTimer clock;
        for (clock.start(); next < count() && !clock.hasExpired(reportEveryMs) && !m_closing; ++next) {
            stages.push_back(describe(level(next), m_paths.at(next)));
        }
        QMetaObject::invokeMethod(this, [this, first, stages] { learn(first, stages); });
    }
}

void Campaign::learn(int first, const std::vector<Stage>& stages) {
    for (int row = first; const Stage& read : stages) {
        // What was read on this thread meanwhile is newer.
        if (std::optional<Stage>& place = m_stages[row++]; !place) {
            place = read;
        }
    }
    Q_EMIT dataChanged(index(0), index(count() - 1));
    Q_EMIT progressChanged();
}

const Campaign::Stage& Campaign::stage(int index) {
    std::optional<Stage>& place = m_stages[index];
    if (!place) {
        place = describe(level(index), m_paths.at(index));
    }
    return *place;
}

bool Campaign::isLocked(int index) {
    if (!m_about.get(pack::unlockInOrder) || stage(index).scores.isWon()) {
        return false;
    }
    // A level that cannot be played bars nobody's way.
    int before = index - 1;
    while (before >= 0 && !stage(before).error.isEmpty()) {
        --before;
    }
    return before >= 0 && !stage(before).scores.isWon();
}

std::optional<int> Campaign::find(Hash fingerprint, int likely) {
    for (int step = 0; step < count(); ++step) {
        const int row = (std::clamp(likely, 0, count() - 1) + step) % count();
        if (stage(row).error.isEmpty() && stage(row).fingerprint == fingerprint) {
            return row;
        }
    }
    return std::nullopt;
}

int Campaign::nextToWin() {
    for (int row = 0; row < count(); ++row) {
        if (stage(row).error.isEmpty() && !stage(row).scores.isWon()) {
            return row;
        }
    }
    return 0;
}

Hash Campaign::runKey() {
    Hash sum = 0;
    for (int row = 0; row < count(); ++row) {
        sum += stage(row).fingerprint;
    }
    return (Hasher() << sum).result();
}

QString Campaign::newestSave(Slot slot) {
    for (const Hash key : filledSlots(slot)) {
        if (find(key)) {
            return slotPath(slot, key);
        }
    }
    return {};
}

void Campaign::setScores(int index, Hash fingerprint, const Scores& scores) {
    // Its file may have changed since it was read.
    if (stage(index).fingerprint != fingerprint) {
        m_stages[index] = describe(level(index), m_paths.at(index));
    }
    // A pack may list a level twice.
    for (std::optional<Stage>& place : m_stages) {
        if (place && place->fingerprint == fingerprint) {
            place->scores = scores;
        }
    }
    learn(0, {});
}

QImage Campaign::picture(int index, double pixelRatio) {
    const QImage* drawn = m_pictures[index];
    // One at a time: each brings a repaint, which asks for the next that is still in view.
    if ((drawn == nullptr || drawn->devicePixelRatio() != pixelRatio) && !std::exchange(m_drawing, true)) {
        m_pool.start([this, index, pixelRatio] {
            yieldToInterface();
            drawPicture(index, pixelRatio);
        });
    }
    return drawn != nullptr ? *drawn : QImage();
}

void Campaign::drawPicture(int row, double pixelRatio) {
    const Result<Level> loaded = level(row);
    QImage drawn(1, 1, QImage::Format_ARGB32_Premultiplied);
    drawn.fill(Qt::transparent);
    drawn.setDevicePixelRatio(pixelRatio);
    if (loaded) {
        drawn = thumbnail(*m_atlas, *loaded, pictureSize, pixelRatio);
    }
    QMetaObject::invokeMethod(this, [this, row, drawn] {
        m_drawing = false;
        m_pictures.insert(row, new QImage(drawn), drawn.sizeInBytes());
        Q_EMIT dataChanged(index(0), index(count() - 1));
    });
}

QVariant Campaign::data(const QModelIndex& index, int role) const {
    const Stage* read = known(index.row());
    if (read == nullptr) {
        return {};
    }
    switch (role) {
    case Qt::DisplayRole:
        return read->title;
    case Qt::ToolTipRole:
        return plainToolTip(read->error.isEmpty() ? read->title : read->error);
    default:
        return {};
    }
}

} // namespace cellblock
