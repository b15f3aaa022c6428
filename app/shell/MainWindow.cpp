#include "shell/MainWindow.h"

#include "document/LiveAnalysis.h"
#include "games/Game.h"
#include "io/PackFile.h"
#include "io/SaveFile.h"
#include "io/tiled/Map.h"
#include "play/PlayView.h"
#include "play/campaign/CampaignScreen.h"
#include "scene/Theme.h"
#include "shell/LanguageRefresh.h"
#include "shell/StatusLine.h"
#include "shell/dialogs/GeneratorDialog.h"
#include "shell/dialogs/NewLevelDialog.h"
#include "shell/files/FileDialogs.h"
#include "shell/files/Rescue.h"
#include "shell/files/TiledFiles.h"
#include "shell/layout/Docks.h"
#include "shell/layout/WindowMemory.h"
#include "shell/menus/Menus.h"
#include "shell/packs/PackEditor.h"
#include "shell/start/StartPage.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QMenu>
#include <QMenuBar>
#include <QMimeData>
#include <QStackedWidget>
#include <QToolBar>

namespace cellblock {
namespace {

QStringList localFiles(const QMimeData& dropped) {
    QStringList paths;
    for (const QUrl& url : dropped.urls()) {
        if (url.isLocalFile()) {
            paths << url.toLocalFile();
        }
    }
    return paths;
}

} // namespace

MainWindow::MainWindow(QWidget* parent)
    : QMainWindow(parent),
      m_pages(new QStackedWidget),
      m_startPage(new StartPage(m_recent)),
      m_workspace(new Workspace(m_startPage, m_toolBox, m_overlays)),
      m_playtest(new Playtest),
      m_player(new CampaignScreen),
      m_files(*m_workspace, m_recent),
      m_packs(new PackEditor(*this)) {
    setAcceptDrops(true);
    setAnimated(false);
    setContextMenuPolicy(Qt::NoContextMenu);
    m_pages->addWidget(m_workspace);
    m_pages->addWidget(m_playtest);
    m_pages->addWidget(m_player);
    setCentralWidget(m_pages);

    addMenus(*this);
    addLayoutAction();
    addToolBars(*this);
    addDocks(*this);
    setStatusBar(new StatusLine(*this));
    connectParts();
    refreshOnLanguageChange(*this);
    onTabChanged();
}

// The widgets use this window's members, so they must go first, and in silence.
MainWindow::~MainWindow() {
    for (QObject* child : findChildren<QObject*>()) {
        child->disconnect(this);
    }
    m_files.disconnect(this);
    delete m_memory;
    delete m_packs;
    qDeleteAll(findChildren<QDockWidget*>());
    qDeleteAll(findChildren<QToolBar*>(Qt::FindDirectChildrenOnly));
    delete takeCentralWidget();
}

void MainWindow::start(const QStringList& paths) {
    m_waitingMaps.emplace();
    m_memory = new WindowMemory(*this, paths);
    connect(m_memory, &WindowMemory::restored, this, [this] {
        const QStringList maps = *std::exchange(m_waitingMaps, std::nullopt);
        offerRecovery(*this);
        for (const QString& map : maps) {
            importTiledMap(*this, map);
        }
    });
}

void MainWindow::addLayoutAction() {
    auto* viewMenu = qobject_cast<QMenu*>(m_actions["grid"]->parent());
    m_actions.add(viewMenu, {"reset-layout", tr("&Reset Layout"), tr("Put every dock back where it began")}, [this] {
        m_panels.reset();
        refresh();
    });
}

void MainWindow::connectParts() {
    connect(&m_files, &DocumentFiles::noticed, this, [this](const QString& message) {
        constexpr int shownMs = 10'000;
        statusBar()->showMessage(message, shownMs);
    });
    connect(m_startPage, &StartPage::playRequested, this, [this](const QString& path) { play(path); });
    connect(m_startPage, &StartPage::continueRequested, this, [this] { showPlayer(m_player->continueLast()); });
    connect(m_startPage, &StartPage::endlessRequested, this, &MainWindow::playEndless);
    connect(m_playtest, &Playtest::botChanged, this, [this] { m_actions.refresh(); });
    connect(m_startPage, &StartPage::newRequested, this, [this](const Game* game) { newLevel(*game); });
    connect(m_startPage, &StartPage::openRequested, this, [this](const QString& path) { open({path}); });
    connect(m_startPage, &StartPage::browseRequested, this, &MainWindow::browse);
    connect(m_workspace, &Workspace::currentChanged, this, &MainWindow::onTabChanged);
    connect(m_workspace, &Workspace::closeRequested, this, [this](Canvas& closing) { m_files.close(closing); });
    connect(m_workspace, &Workspace::documentStatusChanged, this, &MainWindow::refresh);
    connect(m_playtest, &Playtest::stopRequested, this, &MainWindow::returnToEditor);
    connect(m_player, &CampaignScreen::finished, this, &MainWindow::returnToEditor);
    connect(&m_toolBox, &ToolBox::changed, this, &MainWindow::refresh);
    connect(&m_overlays, &OverlaySwitches::changed, this, [this] {
        if (const Session* session = m_playtest->session()) {
            m_playtest->view().setOverlays(m_overlays.inPlay(*session->level().game));
        }
    });
}

Mode MainWindow::mode() const {
    if (m_pages->currentWidget() == m_workspace) {
        return m_workspace->currentCanvas() != nullptr ? Mode::Edit : Mode::Start;
    }
    return m_pages->currentWidget() == m_playtest ? Mode::Playtest : Mode::Play;
}

Canvas* MainWindow::canvas() const {
    return mode() == Mode::Play ? nullptr : m_workspace->currentCanvas();
}

Document* MainWindow::document() const {
    return canvas() != nullptr ? &canvas()->document() : nullptr;
}

void MainWindow::open(const QStringList& paths) {
    returnToEditor();
    QString savedGame;
    for (const QString& path : paths) {
        if (hasSuffix(path, saveSuffix)) {
            savedGame = path;
        } else if (hasSuffix(path, packSuffix)) {
            m_packs->open(path);
        } else if (!tiled::isMapFile(path)) {
            m_files.open(path);
        } else if (m_waitingMaps) {
            *m_waitingMaps << path;
        } else {
            importTiledMap(*this, path);
        }
    }
    if (!savedGame.isEmpty()) {
        play(savedGame);
    }
}

void MainWindow::browse() {
    if (const QStringList paths = askFilesToOpen(
            this, tr("Open"),
            tr("Levels, packs, saved games and Tiled maps (*.cblevel *.cbpack *.cbsave *.tmx *.tmj *.json)"));
        !paths.isEmpty()) {
        open(paths);
    }
}

void MainWindow::newLevel(const Game& game) {
    NewLevelDialog dialog(game, this);
    if (dialog.exec() == QDialog::Accepted) {
        returnToEditor();
        m_workspace->add(dialog.level());
    }
}

Session* MainWindow::session() const {
    return mode() == Mode::Edit ? document()->analysis().session() : m_playtest->session();
}

void MainWindow::startPlaytest(std::optional<Cell> at) {
    StartOptions options = defaultStart(document()->level());
    options.at = at;
    startPlaytest({options}, Playtest::Purpose::Play);
}

void MainWindow::startPlaytest(const Playthrough& play, Playtest::Purpose purpose) {
    document()->commitGesture();
    const Level& level = document()->level();
    if (const QString reason = level.game->whyUnplayable(level, play.start); !reason.isEmpty()) {
        showError(this, tr("The level cannot be played yet"), reason);
        return;
    }
    if (Session* idle = document()->analysis().session()) {
        idle->pause();
    }
    m_playtest->start(*document(), play, purpose);
    m_playtest->view().setOverlays(m_overlays.inPlay(*level.game));
    connect(m_playtest->session(), &Session::stateChanged, this, &MainWindow::refresh);
    connect(m_playtest->session(), &Session::jumped, this, &MainWindow::refresh);
    connect(m_playtest->session(), &Session::truncated, this, &MainWindow::refresh);
    Q_EMIT playtestChanged(m_playtest->session());
    showPage(*m_playtest);
}

void MainWindow::play(const QString& path, std::optional<int> index) {
    returnToEditor();
    showPlayer(m_player->open(path, index));
}

void MainWindow::showPlayer(const Result<>& opened) {
    if (opened) {
        showPage(*m_player);
    } else {
        showError(this, tr("This cannot be played"), opened.error());
    }
}

void MainWindow::playEndless(const Game* game) {
    GeneratorDialog dialog(*game, game->defaultSize, tr("Play"), this);
    if (dialog.exec() == QDialog::Accepted) {
        m_player->openEndless(dialog.recipe());
        showPage(*m_player);
    }
}

void MainWindow::returnToEditor() {
    if (m_pages->currentWidget() != m_workspace) {
        Q_EMIT playtestChanged(nullptr);
        m_playtest->finish();
        m_player->leave();
        showPage(*m_workspace);
    }
}

void MainWindow::onTabChanged() {
    Canvas* current = m_workspace->currentCanvas();
    m_toolBox.setGame(current != nullptr ? current->document().level().game : nullptr);
    Q_EMIT documentChanged(current != nullptr ? &current->document() : nullptr);
    showPage(*m_pages->currentWidget());
}

void MainWindow::showPage(QWidget& page) {
    m_pages->setCurrentWidget(&page);
    menuBar()->setVisible(&page != m_player);
    m_panels.switchTo({mode(), document() != nullptr ? document()->level().game : nullptr});
    (&page == m_workspace ? m_workspace->currentWidget() : &page)->setFocus();
    refresh();
}

void MainWindow::refresh() {
    const Document* shown = document();
    // Qt takes "[*]" for the place of the modified mark, unless it is doubled.
    setWindowTitle(shown == nullptr ? QString() : shown->displayName().replace("[*]", "[*][*]") + "[*]");
    if (mode() == Mode::Play) {
        setWindowTitle(m_player->windowTitle());
    }
    setWindowModified(shown != nullptr && shown->isModified());
    if (mode() == Mode::Edit && session() != nullptr) {
        connect(session(), &Session::stateChanged, this, &MainWindow::refresh, Qt::UniqueConnection);
    }
    m_actions.refresh();
    Q_EMIT stateChanged();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    returnToEditor();
    m_packs->finishTyping();
    // The questions change the current tab.
    QWidget* front = m_workspace->currentWidget();
    event->setAccepted(m_files.letGoOfAll());
    if (event->isAccepted() && m_memory != nullptr) {
        m_workspace->setCurrentWidget(front);
        m_memory->store();
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!localFiles(*event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Later, so that a message about a bad file does not hold up the program that it was dragged from.
    QMetaObject::invokeMethod(
        this, [this, paths = localFiles(*event->mimeData())] { open(paths); }, Qt::QueuedConnection);
}

} // namespace cellblock
