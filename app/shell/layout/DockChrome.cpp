#include "shell/layout/DockChrome.h"

#include "base/Text.h"
#include "scene/Icons.h"
#include "scene/Theme.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDockWidget>
#include <QLabel>
#include <QMainWindow>
#include <QPainter>
#include <QToolButton>

namespace cellblock {
namespace {

class DockTitle : public QWidget {
public:
    explicit DockTitle(QDockWidget& dock) : m_dock(dock), m_caption(new QWidget) {
        QLabel* label = plainLabel(dock.windowTitle());
        emphasise(*label);
        label->setForegroundRole(QPalette::PlaceholderText);
        connect(&dock, &QWidget::windowTitleChanged, label, &QLabel::setText);
        auto* row = new QHBoxLayout(m_caption);
        row->setContentsMargins(8, 0, 4, 0);
        row->addWidget(label, 1);
        if (dock.features().testFlag(QDockWidget::DockWidgetClosable)) {
            auto* button = new QToolButton;
            button->setIcon(icon("close"));
            button->setIconSize({10, 10});
            button->setAutoRaise(true);
            button->setFocusPolicy(Qt::NoFocus);
            button->setToolTip(Text::tr("Close %1").arg(dock.windowTitle()));
            button->setAccessibleName(button->toolTip());
            connect(button, &QToolButton::clicked, &dock, &QWidget::close);
            row->addWidget(button);
            setCursor(Qt::OpenHandCursor);
            button->setCursor(Qt::ArrowCursor);
        }
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(0, 3, 0, 3);
        layout->addWidget(m_caption);
        connect(qApp, &QApplication::focusChanged, this, qOverload<>(&QWidget::update));
    }

    void followTabs(const QMainWindow& main) {
        m_caption->setVisible(std::ranges::all_of(main.tabifiedDockWidgets(&m_dock), &QWidget::isHidden));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        if (m_dock.isAncestorOf(QApplication::focusWidget())) {
            QPainter(this).fillRect(0, height() - 2, width(), 2, ink::accent);
        }
    }

private:
    QDockWidget& m_dock;
    QWidget* m_caption;
};

QWidget* firstControl(const QDockWidget& dock) {
    const QList<QWidget*> controls = dock.findChildren<QWidget*>();
    const auto found = std::ranges::find_if(controls, [](const QWidget* control) {
        return (control->focusPolicy() & Qt::TabFocus) != 0 && control->isEnabled() && control->isVisible();
    });
    return found != controls.end() ? *found : nullptr;
}

} // namespace

void dressDocks(QMainWindow& window) {
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window.setDocumentMode(true);
    const QList<QDockWidget*> docks = window.findChildren<QDockWidget*>();
    for (QDockWidget* dock : docks) {
        auto* title = new DockTitle(*dock);
        dock->setTitleBarWidget(title);
        QObject::connect(dock->toggleViewAction(), &QAction::triggered, dock, &QWidget::raise);
        // Later, because docks signal while they are being laid out.
        const auto follow = [title, &window] { title->followTabs(window); };
        for (const QDockWidget* other : docks) {
            QObject::connect(other, &QDockWidget::visibilityChanged, title, follow, Qt::QueuedConnection);
            QObject::connect(other, &QDockWidget::dockLocationChanged, title, follow, Qt::QueuedConnection);
        }
    }
}

bool focusNextDock(QMainWindow& window, int direction) {
    QList<QDockWidget*> docks = window.findChildren<QDockWidget*>();
    docks.removeIf([](const QDockWidget* dock) { return firstControl(*dock) == nullptr; });
    // Raising a dock reorders the window's children, so their order cannot serve.
    std::ranges::sort(docks, {},
                      [&](QDockWidget* dock) { return std::pair(window.dockWidgetArea(dock), dock->objectName()); });
    if (direction < 0) {
        std::ranges::reverse(docks);
    }
    auto next =
        std::ranges::find_if(docks, [&](const QDockWidget* dock) { return dock->isAncestorOf(window.focusWidget()); });
    next = next == docks.end() ? docks.begin() : next + 1;
    if (next == docks.end()) {
        return false;
    }
    (*next)->raise();
    window.setAttribute(Qt::WA_KeyboardFocusChange);
    firstControl(**next)->setFocus(Qt::TabFocusReason);
    return true;
}

} // namespace cellblock
