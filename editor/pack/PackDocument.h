#pragma once

#include "base/Result.h"
#include "model/Pack.h"

#include <QObject>

#include <functional>
#include <vector>

namespace cellblock {

/// The pack being edited, with its history. Each change is written to its file at once, or else is not made.
class PackDocument : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// On failure, the pack that was open stays.
    Result<> open(const QString& path);
    void close() { start({}, {}); }

    bool isOpen() const { return !m_path.isEmpty(); }
    const QString& path() const { return m_path; }
    const Pack& pack() const { return m_pack; }

    /// The levels' absolute paths.
    const QStringList& files() const { return m_files; }

    /// One undo step, or none if nothing changes.
    Result<> edit(const std::function<void(Pack&)>& edit);

    bool canUndo() const { return !m_past.empty(); }
    bool canRedo() const { return !m_future.empty(); }
    Result<> undo() { return travel(m_past, m_future); }
    Result<> redo() { return travel(m_future, m_past); }

Q_SIGNALS:
    void changed();

private:
    void start(const QString& path, const Pack& pack);
    Result<> travel(std::vector<Pack>& from, std::vector<Pack>& to);
    Result<> write(const Pack& pack);
    void adopt(const Pack& pack);

    QString m_path;
    Pack m_pack;
    QStringList m_files;
    std::vector<Pack> m_past;
    std::vector<Pack> m_future;
};

} // namespace cellblock
