#include "shell/layout/PanelLayout.h"

#include "games/Game.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QSettings>
#include <QToolBar>

namespace cellblock {
namespace {

constexpr auto layoutsKey = "layouts";

QString keyOf(PanelLayout::Use use, const char* part) {
    return QStringLiteral("%1/%2-%3/%4")
        .arg(QLatin1String(layoutsKey), QString::number(static_cast<int>(use.mode)),
             QLatin1String(use.game != nullptr ? use.game->key : ""), QLatin1String(part));
}

} // namespace

QDockWidget* PanelLayout::addDock(const DockSpec& spec) {
    auto* dock = new QDockWidget(spec.title);
    dock->setObjectName(QLatin1String(spec.id));
    dock->setWidget(spec.content);
    dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
    m_window.addDockWidget(spec.area, dock);
    dock->hide();
    m_docks.push_back({spec, dock});
    return dock;
}

QToolBar* PanelLayout::addToolBar(const char* id, const QString& title, std::function<bool(Use)> isInUse,
                                  Qt::ToolBarArea area) {
    auto* bar = new QToolBar(title);
    m_window.addToolBar(area, bar);
    bar->setObjectName(QLatin1String(id));
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    bar->hide();
    m_toolBars.emplace_back(bar, std::move(isInUse));
    return bar;
}

void PanelLayout::switchTo(Use use) {
    if (m_original.isEmpty()) {
        m_original = m_window.saveState();
    }
    if (use == m_use) {
        return;
    }
    m_states[m_use] = m_window.saveState();
    m_use = use;
    if (const auto saved = m_states.find(use); saved != m_states.end()) {
        m_window.restoreState(saved->second);
    } else if (!restoreStored()) {
        layOutAfresh();
    }
}

void PanelLayout::store() {
    m_states[m_use] = m_window.saveState();
    QSettings settings;
    for (const auto& [use, state] : m_states) {
        QStringList ids;
        for (const Dock& dock : m_docks) {
            if (isInUse(dock, use)) {
                ids << dock.widget->objectName();
            }
        }
        settings.setValue(keyOf(use, "state"), state);
        settings.setValue(keyOf(use, "docks"), ids);
    }
}

bool PanelLayout::restoreStored() {
    const QSettings settings;
    if (!m_window.restoreState(settings.value(keyOf(m_use, "state")).toByteArray())) {
        return false;
    }
    // The layout may be from a version of the program that had other docks and toolbars.
    const QStringList known = settings.value(keyOf(m_use, "docks")).toStringList();
    for (const Dock& dock : m_docks) {
        if (!isInUse(dock) || !known.contains(dock.widget->objectName())) {
            dock.widget->setVisible(isInUse(dock));
        }
    }
    showToolBars();
    return true;
}

void PanelLayout::reset() {
    QSettings().remove(layoutsKey);
    m_states.clear();
    m_window.restoreState(m_original);
    layOutAfresh();
}

QList<QAction*> PanelLayout::toggleActions() const {
    QList<QAction*> actions;
    for (const Dock& dock : m_docks) {
        if (isInUse(dock)) {
            actions << dock.widget->toggleViewAction();
        }
    }
    return actions;
}

bool PanelLayout::isInUse(const Dock& dock, Use use) {
    return dock.spec.mode == use.mode && (dock.spec.suits == nullptr || dock.spec.suits(*use.game));
}

void PanelLayout::showToolBars() {
    for (const auto& [bar, isBarInUse] : m_toolBars) {
        bar->setVisible(isBarInUse(m_use));
    }
}

void PanelLayout::layOutAfresh() {
    showToolBars();
    QList<QDockWidget*> shown;
    QList<int> widths;
    QList<int> heights;
    for (const Dock& dock : m_docks) {
        dock.widget->setVisible(isInUse(dock));
        if (isInUse(dock)) {
            // Of several tabs the last in these lists gives the size, and that is to be the one in front.
            shown.prepend(dock.widget);
            widths.prepend(dock.spec.size.width());
            heights.prepend(dock.spec.size.height());
        }
    }
    m_window.resizeDocks(shown, widths, Qt::Horizontal);
    m_window.resizeDocks(shown, heights, Qt::Vertical);
}

} // namespace cellblock
