#include "bench/program/Bench.h"
#include "bench/program/ProcessUse.h"
#include "bench/program/TiledMaps.h"

#include <QDir>
#include <QElapsedTimer>
#include <QProcess>
#include <QRgb>
#include <QStandardPaths>
#include <QThread>

namespace cellblock::bench {
namespace {

constexpr QSize screenSize(1920, 1080);

/// Both programs' canvases cover this.
constexpr QRect mapPatch(450, 300, 150, 100);
constexpr QRect cardsPatch(400, 200, 900, 400);

/// An X server whose pixels can be read as they change, without asking it.
class Screen {
public:
    Screen() {
        m_server.start(
            "Xvfb", {"-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1920x1080x24", "-fbdir", m_folder.path()});
        m_server.waitForReadyRead();
        m_display = ':' + m_server.readAll().trimmed();
        m_file.setFileName(m_folder.filePath("Xvfb_screen0"));
        if (m_file.open(QIODevice::ReadOnly)) {
            const qint64 bytes = screenSize.width() * screenSize.height() * qint64{sizeof(QRgb)};
            m_pixels = m_file.map(m_file.size() - bytes, bytes);
        }
    }
    ~Screen() {
        m_server.terminate();
        m_server.waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(Screen)

    bool isUp() const { return m_pixels != nullptr; }
    const QString& display() const { return m_display; }

    /// A map changes colour all across the patch, as do the start page's pictures, and no empty window does.
    bool showsDetailIn(const QRect& patch) const {
        int busyRows = 0;
        for (int y = patch.top(); y <= patch.bottom(); y += 5) {
            const uchar* row = m_pixels + (y * screenSize.width() + patch.left()) * sizeof(QRgb);
            int changes = 0;
            for (int x = 0; x < patch.width(); ++x) {
                changes += int{row[4 * x] != row[4 * x + 4]};
            }
            busyRows += int{changes >= patch.width() / 18};
        }
        return busyRows >= 14;
    }

private:
    QTemporaryDir m_folder;
    QProcess m_server;
    QString m_display;
    QFile m_file;
    const uchar* m_pixels = nullptr;
};

struct Launches {
    Samples wallMs;
    Samples cpuMs;
    Samples memoryMiB;
};

void launch(const Screen& screen, const QString& program, const QStringList& files, Launches& launches) {
    const QTemporaryDir home;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("DISPLAY", screen.display());
    environment.insert("QT_QPA_PLATFORM", "xcb");
    environment.insert("XDG_CONFIG_HOME", home.path());
    environment.insert("XDG_DATA_HOME", home.path());
    QProcess process;
    process.setProcessEnvironment(environment);
    const QRect patch = files.isEmpty() ? cardsPatch : mapPatch;
    QElapsedTimer clock;
    clock.start();
    process.start(program, files);
    while (!screen.showsDetailIn(patch) && clock.elapsed() < 10'000) {
        QThread::msleep(1);
    }
    launches.wallMs.add(static_cast<double>(clock.nsecsElapsed()) / 1e6);
    launches.cpuMs.add(processCpuMs(process.processId()));
    QThread::msleep(700);
    launches.memoryMiB.add(residentMiB(process.processId()));
    process.kill();
    process.waitForFinished();
    while (screen.showsDetailIn(patch)) {
        QThread::msleep(5);
    }
}

void launches() {
    const QString tiled = QStandardPaths::findExecutable("tiled");
    const Screen screen;
    const std::optional<TiledMap> map = screen.isUp() && !tiled.isEmpty() ? makeTiledMap(1024) : std::nullopt;
    if (!map) {
        report("launch", "skipped: it needs the packages xvfb and tiled");
        return;
    }
    const QString cellblock = QCoreApplication::applicationDirPath() + "/cellblock";
    Launches bare;
    Launches ours;
    Launches theirs;
    for (int run = 0; run < 5; ++run) {
        launch(screen, cellblock, {}, bare);
        launch(screen, cellblock, {map->levelPath}, ours);
        launch(screen, tiled, {map->tmxPath}, theirs);
    }
    report("launch until the start page is painted",
           QString::asprintf("%6.1f ms, %.1f ms of CPU, %.1f MiB", bare.wallMs.median(), bare.cpuMs.median(),
                             bare.memoryMiB.median()));
    const auto compare = [&](const char* what, Samples Launches::*figure, int targetPercent) {
        const double own = (ours.*figure).median();
        const double peer = (theirs.*figure).median();
        report(what, QString::asprintf("%6.1f, Tiled %6.1f: %3.0f%%   target %d%%", own, peer, 100 * own / peer,
                                       targetPercent));
    };
    compare("1024x1024: launch until painted, wall ms", &Launches::wallMs, 50);
    compare("1024x1024: launch until painted, CPU ms", &Launches::cpuMs, 50);
    compare("1024x1024: resident memory, MiB", &Launches::memoryMiB, 60);
}

CELLBLOCK_BENCHMARK("launch", launches)

} // namespace
} // namespace cellblock::bench
