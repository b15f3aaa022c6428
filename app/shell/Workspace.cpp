#include "shell/Workspace.h"

#include "document/LiveAnalysis.h"
#include "scene/Icons.h"
#include "scene/Theme.h"

#include <QDir>
#include <QFileInfo>
#include <QMouseEvent>
#include <QSettings>
#include <QTabBar>
#include <QToolButton>

#include <algorithm>

namespace cellblock {
namespace {

constexpr auto gridSetting = "view/grid";

} // namespace

Workspace::Workspace(QWidget* startPage, ToolBox& toolBox, const OverlaySwitches& overlays, QWidget* parent)
    : QTabWidget(parent),
      m_startPage(startPage),
      m_toolBox(toolBox),
      m_overlays(overlays),
      m_gridShown(QSettings().value(gridSetting).toBool()) {
    setDocumentMode(true);
    setTabBarAutoHide(true);
    setMovable(true);
    tabBar()->installEventFilter(this);
    tabBar()->setFocusPolicy(Qt::TabFocus);
    tabBar()->setSelectionBehaviorOnRemove(QTabBar::SelectPreviousTab);
    addTab(startPage, icon("home"), tr("Start"));
}

Canvas& Workspace::add(Level level, const QString& path) {
    Canvas& canvas = addBehind(std::move(level), path);
    setCurrentWidget(&canvas);
    canvas.setFocus();
    return canvas;
}

Canvas& Workspace::addBehind(Level level, const QString& path) {
    auto* canvas = new Canvas(std::make_unique<Document>(std::move(level), path), m_toolBox, m_overlays);
    canvas->setGridShown(m_gridShown);
    const Document& document = canvas->document();
    connect(&document, &Document::statusChanged, this, [this, canvas] { showStatus(*canvas); });
    connect(&document, &Document::selectionChanged, this, &Workspace::documentStatusChanged);
    connect(&document, &Document::gestureEnded, this, &Workspace::documentStatusChanged);
    connect(&document, &Document::changed, this, &Workspace::documentStatusChanged);
    connect(&document.analysis(), &LiveAnalysis::previewChanged, this, &Workspace::viewChanged);
    connect(&document.analysis(), &LiveAnalysis::reportChanged, this, &Workspace::documentStatusChanged);
    connect(&document.analysis(), &LiveAnalysis::previewChanged, this, &Workspace::documentStatusChanged,
            Qt::SingleShotConnection);
    connect(canvas, &Canvas::hoverChanged, this, &Workspace::viewChanged);
    connect(canvas, &Canvas::cameraChanged, this, &Workspace::viewChanged);

    auto* closeButton = new QToolButton;
    closeButton->setIcon(icon("close"));
    closeButton->setIconSize({12, 12});
    closeButton->setAutoRaise(true);
    closeButton->setFocusPolicy(Qt::NoFocus);
    closeButton->setToolTip(tr("Close this level"));
    closeButton->setAccessibleName(closeButton->toolTip());
    connect(closeButton, &QToolButton::clicked, canvas, [this, canvas] { Q_EMIT closeRequested(*canvas); });
    tabBar()->setTabButton(addTab(canvas, {}), QTabBar::RightSide, closeButton);

    showStatus(*canvas);
    Q_EMIT added(canvas->document());
    return *canvas;
}

void Workspace::discard(Canvas& canvas) {
    const int index = indexOf(&canvas);
    const bool wasInFront = index == currentIndex();
    removeTab(index);
    // The bar goes back to the tab shown before, which for a restored level is the start page.
    if (wasInFront && currentWidget() == m_startPage) {
        setCurrentIndex(std::min(index, count() - 1));
    }
    canvas.document().disconnect(this);
    canvas.document().analysis().disconnect(this);
    Q_EMIT discarded(canvas.document());
    canvas.deleteLater();
}

bool Workspace::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::MouseButtonRelease) {
        return QTabWidget::eventFilter(watched, event);
    }
    const auto* release = static_cast<QMouseEvent*>(event);
    auto* canvas = qobject_cast<Canvas*>(widget(tabBar()->tabAt(release->position().toPoint())));
    if (release->button() == Qt::MiddleButton && canvas != nullptr) {
        Q_EMIT closeRequested(*canvas);
        return true;
    }
    // Later, because the bar has yet to end its drag.
    QMetaObject::invokeMethod(
        this, [this] { tabBar()->moveTab(indexOf(m_startPage), 0); }, Qt::QueuedConnection);
    return false;
}

QList<Canvas*> Workspace::canvases() const {
    QList<Canvas*> list;
    for (int index = 0; index < count(); ++index) {
        if (auto* canvas = qobject_cast<Canvas*>(widget(index))) {
            list << canvas;
        }
    }
    return list;
}

Canvas* Workspace::canvasOf(const QString& path) const {
    for (Canvas* canvas : canvases()) {
        if (const QString& own = canvas->document().path(); !own.isEmpty() && QFileInfo(own) == QFileInfo(path)) {
            return canvas;
        }
    }
    return nullptr;
}

void Workspace::setGridShown(bool shown) {
    m_gridShown = shown;
    QSettings().setValue(gridSetting, shown);
    for (Canvas* canvas : canvases()) {
        canvas->setGridShown(shown);
    }
}

void Workspace::showStatus(Canvas& canvas) {
    constexpr int widestName = 220;
    const Document& document = canvas.document();
    const QString name = withoutMnemonic(fontMetrics().elidedText(document.displayName(), Qt::ElideMiddle, widestName));
    const QString text = document.isModified() ? name + u'*' : name;
    if (const int index = indexOf(&canvas); tabText(index) != text) {
        setTabText(index, text);
    }
    setTabToolTip(indexOf(&canvas), plainToolTip(QDir::toNativeSeparators(document.path())));
    Q_EMIT documentStatusChanged();
}

} // namespace cellblock
