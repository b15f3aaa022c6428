#pragma once

#include <QJsonObject>
#include <QTemporaryDir>

namespace cellblock::test {

/// How a run of the program ended.
struct Ran {
    int status = -1; ///< -1 for a crash or a hang.
    QString out;
    QString err;

    /// Each line of standard output.
    QList<QJsonObject> json() const;
};

/// A folder in which the real program runs with no display, in the C locale, while the environment asks for X11.
/// It starts with the levels `open` (winnable), `sealed` (unwinnable), `watched` (a guard finds an idle player)
/// and `broken` (malformed).
class Sandbox {
public:
    Sandbox();

    Ran run(const QStringList& arguments) const;

    /// Empty when there is no such file.
    QByteArray read(const QString& name) const;
    void write(const QString& name, const QByteArray& bytes) const;

private:
    QTemporaryDir m_folder;
};

} // namespace cellblock::test
