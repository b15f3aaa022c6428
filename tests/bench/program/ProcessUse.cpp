#include "bench/program/ProcessUse.h"

#include <QDir>
#include <QFile>

namespace cellblock::bench {
namespace {

QByteArray procFile(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

double processCpuMs(qint64 process) {
    const QDir threads(QString("/proc/%1/task").arg(process));
    double nanoseconds = 0;
    for (const QString& thread : threads.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        nanoseconds += procFile(threads.filePath(thread + "/schedstat")).split(' ').first().toDouble();
    }
    return nanoseconds / 1e6;
}

double residentMiB(qint64 process) {
    constexpr double pagesPerMiB = 256;
    return procFile(QString("/proc/%1/statm").arg(process)).split(' ').value(1).toDouble() / pagesPerMiB;
}

} // namespace cellblock::bench
