#pragma once

#include <QObject>
#include <QStringList>

namespace cellblock {

/// The files last opened or saved, newest first. Kept from one start to the next.
class RecentFiles : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    static QStringList paths();

    /// Where a file dialog should start.
    static QString folder();

    void add(const QString& path);
    void remove(const QString& path);
    void clear() { store({}); }

Q_SIGNALS:
    void changed();

private:
    void store(const QStringList& paths);
};

} // namespace cellblock
