#include "pack/PackSurvey.h"

#include "analysis/JobThreads.h"
#include "docks/VerdictLook.h"
#include "document/Document.h"
#include "document/LiveAnalysis.h"
#include "games/Game.h"
#include "io/LevelFile.h"
#include "scene/Atlas.h"
#include "scene/Theme.h"
#include "scene/Thumbnail.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>

namespace cellblock {

PackSurvey::PackSurvey(QObject* parent) : QAbstractListModel(parent), m_atlas(std::make_unique<Atlas>()) {
    m_pool.setMaxThreadCount(2);
}

PackSurvey::~PackSurvey() {
    m_stopCheck.request_stop();
}

void PackSurvey::setFiles(const QStringList& paths) {
    if (paths == m_paths) {
        return;
    }
    beginResetModel();
    std::map<QString, Entry> old = std::exchange(m_entries, {});
    for (const QString& path : paths) {
        m_entries.insert(old.extract(path));
        m_entries.try_emplace(path);
    }
    for (auto& [path, entry] : old) {
        watch(path, entry, nullptr);
    }
    m_paths = paths;
    endResetModel();
    if (!m_entries.contains(m_checking)) {
        m_stopCheck.request_stop();
    }
    drawNext();
    checkNext();
}

void PackSurvey::follow(const std::map<QString, Document*>& documents) {
    for (auto& [path, entry] : m_entries) {
        const auto found = documents.find(path);
        if (Document* document = found != documents.end() ? found->second : nullptr; document != entry.document) {
            watch(path, entry, document);
            readDocument(path);
        }
    }
}

void PackSurvey::watch(const QString& path, Entry& entry, Document* document) {
    if (entry.document != nullptr) {
        entry.document->disconnect(this);
        entry.document->analysis().disconnect(this);
    }
    entry.document = document;
    entry.needsPicture = true;
    entry.needsVerdict = document == nullptr;
    if (document == nullptr) {
        return;
    }
    if (path == m_checking) {
        m_stopCheck.request_stop();
    }
    connect(document, &Document::changed, this,
            [this, path] { update(path, [](Entry& edited) { edited.needsPicture = true; }); });
    connect(document, &Document::statusChanged, this, [this, path] { readDocument(path); });
    document->analysis().beginChecking();
    connect(&document->analysis(), &LiveAnalysis::reportChanged, this, [this, path] { readDocument(path); });
}

void PackSurvey::readDocument(const QString& path) {
    update(path, [](Entry& entry) {
        const Document* document = entry.document;
        const bool unsaved = document != nullptr && document->isModified();
        if (document != nullptr && !document->analysis().isChecking()) {
            entry.summary.verdict = document->analysis().report().verdict;
        } else if (unsaved || entry.summary.unsaved) {
            entry.summary.verdict.reset();
        }
        entry.summary.unsaved = unsaved;
    });
}

void PackSurvey::setView(int firstRow, double pixelRatio) {
    m_firstRow = std::max(firstRow, 0);
    m_pixelRatio = pixelRatio;
    drawNext();
}

void PackSurvey::update(const QString& path, const std::function<void(Entry&)>& change) {
    if (const auto found = m_entries.find(path); found != m_entries.end()) {
        change(found->second);
        Q_EMIT dataChanged(index(static_cast<int>(m_paths.indexOf(path))),
                           index(static_cast<int>(m_paths.lastIndexOf(path))));
    }
    drawNext();
    checkNext();
}

QString PackSurvey::takeNext(bool Entry::*need, qsizetype rows) {
    for (qsizetype step = 0; step < std::min(rows, m_paths.size()); ++step) {
        const QString& path = m_paths.at((m_firstRow + step) % m_paths.size());
        if (std::exchange(m_entries.at(path).*need, false)) {
            return path;
        }
    }
    return {};
}

void PackSurvey::drawNext() {
    // More than the widest screen shows. The rest would take memory for nothing.
    constexpr int rowsDrawn = 48;
    const QString path = m_drawing ? QString() : takeNext(&Entry::needsPicture, rowsDrawn);
    if (path.isEmpty()) {
        return;
    }
    m_drawing = true;
    const Document* document = m_entries.at(path).document;
    const std::optional<Level> open = document != nullptr ? std::optional(document->level()) : std::nullopt;
    m_pool.start([this, path, open, pixelRatio = m_pixelRatio] {
        yieldToInterface();
        const Result<Level> level = open ? *open : loadLevel(path);
        const Summary drawn = level ? Summary{level->titleOr({}), thumbnail(*m_atlas, *level, pictureSize, pixelRatio)}
                                    : Summary{.error = level.error().remove(failureIn(path, {}).message)};
        QMetaObject::invokeMethod(this, [this, path, drawn] {
            m_drawing = false;
            update(path, [&](Entry& entry) {
                entry.summary.title = drawn.title;
                entry.summary.picture = drawn.picture;
                entry.summary.error = drawn.error;
            });
        });
    });
}

void PackSurvey::checkNext() {
    const QString path = m_checking.isEmpty() ? takeNext(&Entry::needsVerdict, m_paths.size()) : QString();
    if (path.isEmpty()) {
        return;
    }
    m_checking = path;
    m_stopCheck = {};
    m_pool.start([this, path, stop = m_stopCheck.get_token()] {
        yieldToInterface();
        const Result<Level> level = loadLevel(path);
        const std::optional<Verdict> verdict = level ? std::optional(checkLevel(*level, stop).verdict) : std::nullopt;
        QMetaObject::invokeMethod(this, [this, path, verdict, stop] {
            m_checking.clear();
            update(path, [&](Entry& entry) {
                if (!stop.stop_requested()) {
                    entry.summary.verdict = verdict;
                }
            });
        });
    });
}

int PackSurvey::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_paths.size());
}

QVariant PackSurvey::data(const QModelIndex& index, int role) const {
    const QString& path = m_paths[index.row()];
    const Summary& known = summary(index.row());
    const QString title = known.title.isEmpty() ? QFileInfo(path).completeBaseName() : known.title;
    const auto status = [&] {
        if (!known.error.isEmpty()) {
            return known.error;
        }
        return known.verdict ? lookOf(*known.verdict).name : tr("Checking…");
    };
    switch (role) {
    case Qt::DisplayRole:
        return title;
    case Qt::AccessibleDescriptionRole:
        return status();
    case Qt::ToolTipRole:
        return plainToolTip(QStringList{title, status(), QDir::toNativeSeparators(path)}.join(u'\n'));
    default:
        return {};
    }
}

Qt::ItemFlags PackSurvey::flags(const QModelIndex& index) const {
    return QAbstractListModel::flags(index) | (index.isValid() ? Qt::ItemIsDragEnabled : Qt::ItemIsDropEnabled);
}

bool PackSurvey::moveRows(const QModelIndex& /*fromParent*/, int from, int /*count*/, const QModelIndex& /*toParent*/,
                          int before) {
    const int gap = before < 0 ? rowCount() : before;
    Q_EMIT moveRequested(from, gap > from ? gap - 1 : gap);
    return true;
}

} // namespace cellblock
