#include "shell/PanelLayout.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QToolBar>

namespace cellblock {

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
    if (use == m_use) {
        return;
    }
    m_states[m_use] = m_window.saveState();
    m_use = use;
    if (const auto saved = m_states.find(use); saved != m_states.end()) {
        m_window.restoreState(saved->second);
    } else {
        layOutAfresh();
    }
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

bool PanelLayout::isInUse(const Dock& dock) const {
    return dock.spec.mode == m_use.mode && (dock.spec.suits == nullptr || dock.spec.suits(*m_use.game));
}

void PanelLayout::layOutAfresh() {
    for (const auto& [bar, isBarInUse] : m_toolBars) {
        bar->setVisible(isBarInUse(m_use));
    }
    QList<QDockWidget*> shown;
    QList<int> widths;
    QList<int> heights;
    for (const Dock& dock : m_docks) {
        dock.widget->setVisible(isInUse(dock));
        if (isInUse(dock)) {
            shown << dock.widget;
            widths << dock.spec.size.width();
            heights << dock.spec.size.height();
        }
    }
    m_window.resizeDocks(shown, widths, Qt::Horizontal);
    m_window.resizeDocks(shown, heights, Qt::Vertical);
}

} // namespace cellblock
