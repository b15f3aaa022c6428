#include "shell/layout/WindowMemory.h"

#include "io/LevelFile.h"
#include "shell/MainWindow.h"
#include "shell/packs/PackEditor.h"

#include <QScreen>
#include <QSettings>
#include <QTabBar>
#include <QWindow>

namespace cellblock {
namespace {

constexpr auto geometryKey = "window/geometry";
constexpr auto tabsKey = "window/tabs";
constexpr auto frontKey = "window/front";
constexpr auto packKey = "window/pack";

} // namespace

WindowMemory::WindowMemory(MainWindow& window, const QStringList& files) : QObject(&window), m_window(window) {
    read();
    restoreGeometry();
    window.open(files);
    Workspace& workspace = window.workspace();
    const bool asItWas = window.mode() == Mode::Start;
    for (const Tab& tab : m_tabs) {
        if (asItWas ? tab.path == m_front : workspace.canvasOf(tab.path) != nullptr) {
            if (Canvas* canvas = reopen(tab); canvas != nullptr && asItWas) {
                workspace.setCurrentWidget(canvas);
            }
        }
    }
    if (asItWas) {
        window.packs().reopen(m_pack);
    }
    window.show();
    if (window.windowHandle()->isExposed()) {
        QTimer::singleShot(0, this, &WindowMemory::restoreTheRest);
    } else {
        window.windowHandle()->installEventFilter(this);
    }
}

bool WindowMemory::eventFilter(QObject* watched, QEvent* event) {
    // The window is painted in answer to this event.
    if (event->type() == QEvent::Expose && m_window.windowHandle()->isExposed()) {
        watched->removeEventFilter(this);
        QTimer::singleShot(0, this, &WindowMemory::restoreTheRest);
    }
    return false;
}

void WindowMemory::read() {
    QSettings settings;
    m_front = settings.value(frontKey).toString();
    m_pack = settings.value(packKey).toString();
    const int count = settings.beginReadArray(tabsKey);
    for (int index = 0; index < count; ++index) {
        settings.setArrayIndex(index);
        if (!settings.contains("path")) {
            break;
        }
        Tab& tab = m_tabs.emplace_back(Tab{settings.value("path").toString(), {}});
        if (settings.contains("zoom")) {
            tab.camera = Camera{settings.value("centre").toPointF(), settings.value("zoom").toDouble()};
        }
    }
}

void WindowMemory::restoreGeometry() {
    constexpr QSize comfortable(1600, 960);
    if (m_window.restoreGeometry(QSettings().value(geometryKey).toByteArray()) || m_window.isVisible()) {
        return;
    }
    m_window.resize(comfortable.boundedTo(m_window.screen()->availableSize()));
    if (m_window.size() != comfortable) {
        m_window.setWindowState(Qt::WindowMaximized);
    }
}

Canvas* WindowMemory::reopen(const Tab& tab) {
    Canvas* canvas = m_window.workspace().canvasOf(tab.path);
    if (canvas == nullptr) {
        Result<Level> level = loadLevel(tab.path);
        if (!level) {
            return nullptr;
        }
        canvas = &m_window.workspace().addBehind(std::move(*level), tab.path);
    }
    if (tab.camera) {
        canvas->restoreCamera(*tab.camera);
    }
    return canvas;
}

void WindowMemory::restoreTheRest() {
    Workspace& workspace = m_window.workspace();
    int place = 0;
    for (const Tab& tab : m_tabs) {
        if (Canvas* canvas = reopen(tab); canvas != nullptr && workspace.indexOf(canvas) > place) {
            workspace.tabBar()->moveTab(workspace.indexOf(canvas), ++place);
        }
    }
    m_window.packs().reopen(m_pack);
    m_isRestored = true;

    // Also before the window closes, so that the tabs come back after a crash.
    constexpr int delayMs = 500;
    m_delay.setSingleShot(true);
    m_delay.setInterval(delayMs);
    const auto soon = [this] { m_delay.start(); };
    connect(&m_delay, &QTimer::timeout, this, &WindowMemory::store);
    connect(&workspace, &Workspace::currentChanged, this, soon);
    connect(&workspace, &Workspace::discarded, this, soon);
    connect(workspace.tabBar(), &QTabBar::tabMoved, this, soon);
    connect(&m_window.recentFiles(), &RecentFiles::changed, this, soon);
    connect(&m_window.packs().document(), &PackDocument::changed, this, soon);
    soon();
    Q_EMIT restored();
}

void WindowMemory::store() {
    if (!m_isRestored) {
        return;
    }
    const Canvas* front = m_window.workspace().currentCanvas();
    QSettings settings;
    m_window.panels().store();
    settings.setValue(geometryKey, m_window.saveGeometry());
    settings.setValue(frontKey, front != nullptr ? front->document().path() : QString());
    settings.setValue(packKey, m_window.packs().document().path());
    settings.remove(tabsKey);
    settings.beginWriteArray(tabsKey);
    int index = 0;
    for (const Canvas* canvas : m_window.workspace().canvases()) {
        if (canvas->document().path().isEmpty()) {
            continue;
        }
        settings.setArrayIndex(index++);
        settings.setValue("path", canvas->document().path());
        if (const std::optional<Camera> camera = canvas->chosenCamera()) {
            settings.setValue("centre", camera->centre);
            settings.setValue("zoom", camera->zoom);
        }
    }
    settings.endArray();
}

} // namespace cellblock
