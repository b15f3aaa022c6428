#include "shell/layout/Docks.h"

#include "docks/LayersPanel.h"
#include "docks/MinimapPanel.h"
#include "docks/PalettePanel.h"
#include "docks/ProblemsPanel.h"
#include "docks/bots/AutoplayPanel.h"
#include "docks/inspector/AgentsPanel.h"
#include "docks/inspector/AlertPanel.h"
#include "docks/inspector/InspectorPanel.h"
#include "docks/inspector/LivePlotPanel.h"
#include "docks/properties/PatrolPanel.h"
#include "docks/properties/PropertiesPanel.h"
#include "games/Game.h"
#include "play/PlayView.h"
#include "scene/Icons.h"
#include "shell/FirstSteps.h"
#include "shell/MainWindow.h"
#include "shell/layout/DockChrome.h"
#include "shell/packs/PackEditor.h"
#include "stamps/PrefabsPanel.h"

#include <QCoreApplication>
#include <QDockWidget>
#include <QKeyEvent>
#include <QUndoView>

namespace cellblock {
namespace {

constexpr int leftWidth = 232;
constexpr int rightWidth = 290;

/// A click on a tile or a problem leaves the focus in a list, which has no use for Esc. This gives it to the canvas.
class EscapeRelay : public QObject {
public:
    explicit EscapeRelay(MainWindow& window) : QObject(&window), m_window(window) {}

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::KeyPress || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape ||
            m_window.mode() != Mode::Edit || qobject_cast<QAbstractItemView*>(m_window.focusWidget()) == nullptr) {
            return false;
        }
        m_window.canvas()->setFocus();
        return QCoreApplication::sendEvent(m_window.canvas(), event);
    }

private:
    MainWindow& m_window;
};

template <class Panel>
Panel* following(MainWindow& window, Panel* panel) {
    if constexpr (std::derived_from<Panel, DocumentPanel>) {
        QObject::connect(&window, &MainWindow::documentChanged, panel, &DocumentPanel::setDocument);
    } else {
        QObject::connect(&window, &MainWindow::playtestChanged, panel, &SessionPanel::setSession);
    }
    return panel;
}

bool hasBots(const Game& game) {
    return !game.bots.empty();
}

bool hasAgents(const Game& game) {
    return !game.agents.isEmpty();
}

bool hasAiToShow(const Game& game) {
    return hasAgents(game) || !game.bots.empty() || !game.overlays.empty();
}

/// It is there only while an agent is selected.
void addEditorInspector(MainWindow& window) {
    auto* inspector = new InspectorPanel;
    auto* dock = new QDockWidget(Text::tr("Inspector"));
    dock->setObjectName(QStringLiteral("editor-inspector"));
    dock->setFeatures(QDockWidget::NoDockWidgetFeatures);
    dock->setWidget(inspector);
    inspector->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    window.addDockWidget(Qt::RightDockWidgetArea, dock);
    const auto follow = [&window, inspector, dock] {
        Session* session = window.mode() == Mode::Edit ? window.session() : nullptr;
        const std::optional<EntityId> agent =
            session != nullptr ? window.document()->selection().single() : std::nullopt;
        inspector->setSession(session);
        inspector->inspect(agent);
        dock->setVisible(agent && session->simulation().inspect(*agent));
    };
    QObject::connect(&window, &MainWindow::stateChanged, inspector, follow);
}

QUndoView* makeHistory(MainWindow& window) {
    auto* history = new QUndoView;
    history->setAccessibleName(Text::tr("History"));
    history->setEmptyLabel(Text::tr("As opened"));
    history->setCleanIcon(icon("save"));
    history->setFrameShape(QFrame::NoFrame);
    history->setUniformItemSizes(true);
    // Rows with the icon and without it must be equally high.
    history->setIconSize(QSize(1, 1) * history->fontMetrics().ascent());
    QObject::connect(&window, &MainWindow::documentChanged, history, [history](Document* document) {
        history->setStack(document != nullptr ? &document->history() : nullptr);
    });
    return history;
}

QWidget* makeMinimap(MainWindow& window) {
    auto* minimap = new MinimapPanel;
    QObject::connect(&window, &MainWindow::documentChanged, minimap,
                     [&window, minimap] { minimap->setCanvas(window.workspace().currentCanvas()); });
    return minimap;
}

/// The column is full on a small screen, so these are tabs behind a dock that is there.
void addDocksBehind(MainWindow& window, QDockWidget* front) {
    const auto add = [&](const char* id, const QString& title, QWidget* content) {
        QDockWidget* dock =
            window.panels().addDock({id, title, content, Mode::Edit, Qt::RightDockWidgetArea, {rightWidth, 180}});
        window.tabifyDockWidget(front, dock);
        return dock;
    };
    add("minimap", Text::tr("Minimap"), makeMinimap(window));
    QUndoView* history = makeHistory(window);
    // Behind another tab the list does not follow the current step. Later, when the dock has its size.
    QObject::connect(
        add("history", Text::tr("History"), history), &QDockWidget::visibilityChanged, history,
        [history] { history->scrollTo(history->currentIndex()); }, Qt::QueuedConnection);
}

void addPaletteDocks(MainWindow& window) {
    const auto add = [&](const char* id, const QString& title, QWidget* content) {
        return window.panels().addDock({id, title, content, Mode::Edit, Qt::LeftDockWidgetArea, {leftWidth, 415}});
    };
    QDockWidget* palette = add("palette", Text::tr("Palette"), new PalettePanel(window.toolBox()));
    auto* prefabs = new PrefabsPanel(window.toolBox(), window.commands()["keep-prefab"]);
    QDockWidget* dock = add("prefabs", Text::tr("Prefabs"), prefabs);
    window.tabifyDockWidget(palette, dock);
    QObject::connect(dock, &QDockWidget::visibilityChanged, prefabs, &PrefabsPanel::setInView);
}

void addEditorDocks(MainWindow& window) {
    PanelLayout& panels = window.panels();
    const Actions& actions = window.commands();
    addPaletteDocks(window);
    QDockWidget* patrol = panels.addDock(
        {"patrol",
         Text::tr("Patrol"),
         following(window, new PatrolPanel({actions["patrol"], actions["reverse-patrol"], actions["delete"]})),
         Mode::Edit,
         Qt::LeftDockWidgetArea,
         {leftWidth, 215},
         hasPatrols});
    QDockWidget* layers = panels.addDock({"layers",
                                          Text::tr("Layers"),
                                          following(window, new LayersPanel),
                                          Mode::Edit,
                                          Qt::LeftDockWidgetArea,
                                          {leftWidth, 70}});
    window.tabifyDockWidget(patrol, layers);
    panels.addDock({"properties",
                    Text::tr("Properties"),
                    following(window, new PropertiesPanel),
                    Mode::Edit,
                    Qt::RightDockWidgetArea,
                    {rightWidth, 480}});

    QDockWidget* autoplay = panels.addDock({"autoplay",
                                            Text::tr("Autoplay"),
                                            following(window, new AutoplayPanel(window.playtest().botChoice())),
                                            Mode::Edit,
                                            Qt::BottomDockWidgetArea,
                                            {600, 150},
                                            hasBots});
    window.tabifyDockWidget(autoplay, window.packs().dock());

    addEditorInspector(window);

    auto* problems = following(window, new ProblemsPanel);
    QObject::connect(problems, &ProblemsPanel::placeChosen, &window,
                     [&window](Cell cell) { window.canvas()->reveal(cell); });
    addDocksBehind(
        window,
        panels.addDock(
            {"problems", Text::tr("Problems"), problems, Mode::Edit, Qt::RightDockWidgetArea, {rightWidth, 180}}));
}

void addPlaytestDocks(MainWindow& window) {
    PanelLayout& panels = window.panels();
    auto* agents = following(window, new AgentsPanel(window.overlays(), window.playtest().botChoice()));
    auto* inspector = following(window, new InspectorPanel);
    Playtest& playtest = window.playtest();
    QObject::connect(&playtest, &Playtest::agentClicked, agents, &AgentsPanel::choose);
    QObject::connect(agents, &AgentsPanel::agentChosen, inspector, &InspectorPanel::inspect);
    QObject::connect(agents, &AgentsPanel::agentChosen, &playtest.view(), &PlayView::inspect);
    QObject::connect(agents, &AgentsPanel::followChosen, &playtest.view(), &PlayView::follow);
    panels.addDock({"ai", Text::tr("AI"), agents, Mode::Playtest, Qt::RightDockWidgetArea, {320, 320}, hasAiToShow});
    panels.addDock({"inspector",
                    Text::tr("Inspector"),
                    inspector,
                    Mode::Playtest,
                    Qt::RightDockWidgetArea,
                    {320, 320},
                    hasAgents});
    panels.addDock({"alert",
                    Text::tr("Alert over time"),
                    following(window, new AlertPanel(playtest.record(), playtest.recordBefore())),
                    Mode::Playtest,
                    Qt::BottomDockWidgetArea,
                    {600, 110},
                    hasAgents});
    panels.addDock({"live-plot",
                    Text::tr("Plot"),
                    following(window, new LivePlotPanel),
                    Mode::Playtest,
                    Qt::BottomDockWidgetArea,
                    {600, 120},
                    [](const Game& game) { return game.livePlot.has_value(); }});
}

} // namespace

void addDocks(MainWindow& window) {
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    addEditorDocks(window);
    addPlaytestDocks(window);
    dressDocks(window);
    window.installEventFilter(new EscapeRelay(window));
    offerFirstSteps(window);
}

} // namespace cellblock
