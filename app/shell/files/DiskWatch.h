#pragma once

#include "model/Level.h"

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>

#include <map>
#include <optional>

class QWidget;

namespace cellblock {

class Document;

/// Notices when another program changes an open level's file, and reloads it or asks.
class DiskWatch : public QObject {
    Q_OBJECT

public:
    /// Nothing is reloaded while `editor` is hidden.
    explicit DiskWatch(QWidget& editor);

    /// The document is what its file holds: it has just been opened or saved.
    void follow(Document& document);

    /// The document is not what its file holds, and knows of no change to the file after `time`.
    void followRecovered(Document& document, const QDateTime& time);
    void forget(Document& document);

    /// Asks first, if the document's file holds something that the user has not seen.
    bool mayOverwrite(Document& document);

Q_SIGNALS:
    void noticed(const QString& message);

private:
    struct Stamp {
        qint64 size = -1; ///< Negative when there is no file.
        QDateTime written;
        QDateTime touched;

        static Stamp of(const QString& path);
        bool operator==(const Stamp&) const = default;
    };

    struct Known {
        Stamp stamp;
        std::optional<Level> level; ///< The last that the file is known to have held.
        bool isUnreadable = false;
    };

    void watchPaths();
    void checkAll();
    void check(Document& document, Known& known);
    bool askToReload(const Document& document);

    QWidget& m_editor;
    std::map<Document*, Known> m_known;
    QFileSystemWatcher m_watcher;
    QTimer m_delay;
};

} // namespace cellblock
