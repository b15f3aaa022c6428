#include "shell/packs/PackEditor.h"

#include "games/Games.h"
#include "io/LevelFile.h"
#include "io/PackFile.h"
#include "model/CommonProperties.h"
#include "pack/PackDetailsDialog.h"
#include "pack/PackPanel.h"
#include "scene/Dialogs.h"
#include "scene/Theme.h"
#include "shell/MainWindow.h"
#include "shell/dialogs/NewLevelDialog.h"
#include "shell/files/FileDialogs.h"

#include <QDir>
#include <QDockWidget>
#include <QFileInfo>

#include <algorithm>

namespace cellblock {

PackEditor::PackEditor(MainWindow& window)
    : QObject(&window), m_window(window), m_panel(new PackPanel(m_survey)), m_dock(new QDockWidget(tr("Pack"))) {
    m_dock->setObjectName(QStringLiteral("pack"));
    m_dock->setFeatures(QDockWidget::NoDockWidgetFeatures);
    m_dock->setTitleBarWidget(new QWidget);
    m_dock->setWidget(m_panel);
    window.addDockWidget(Qt::BottomDockWidgetArea, m_dock);

    connect(&m_pack, &PackDocument::changed, this, &PackEditor::onPackChanged);
    connect(&window, &MainWindow::stateChanged, this, &PackEditor::onWindowChanged);
    connect(&window, &MainWindow::documentChanged, this, &PackEditor::selectShownLevel);
    connect(m_panel, &PackPanel::levelChosen, this, &PackEditor::showLevel);
    connect(m_panel, &PackPanel::currentRowChanged, this, [this] { m_window.commands().refresh(); });
    connect(m_panel, &PackPanel::textEdited, this, [this](const Property<QString>& property, const QString& text) {
        report(m_pack.edit([&](Pack& pack) { pack.about.set(property, text); }));
    });
    // Later, because the strip is still handling the drop.
    connect(&m_survey, &PackSurvey::moveRequested, this, &PackEditor::move, Qt::QueuedConnection);
}

// The panel uses the survey.
PackEditor::~PackEditor() {
    m_panel->disconnect(this);
    delete m_dock;
}

bool PackEditor::isShown() const {
    return m_pack.isOpen() && (m_window.mode() == Mode::Start || m_window.mode() == Mode::Edit);
}

int PackEditor::currentRow() const {
    return m_panel->currentRow();
}

void PackEditor::finishTyping() {
    m_panel->finishTyping();
}

void PackEditor::open(const QString& path) {
    if (path.startsWith(u':')) {
        m_window.play(path);
        return;
    }
    finishTyping();
    const QString absolute = QFileInfo(path).absoluteFilePath();
    if (const Result<> opened = m_pack.open(absolute); !opened) {
        if (!QFileInfo::exists(absolute)) {
            m_window.recentFiles().remove(absolute);
        }
        showError(&m_window, tr("The pack cannot be opened"), opened.error());
        return;
    }
    m_window.recentFiles().add(absolute);
    goTo(0);
}

void PackEditor::reopen(const QString& path) {
    if (!path.isEmpty() && !m_pack.isOpen() && m_pack.open(path)) {
        m_dock->raise();
    }
}

void PackEditor::close() {
    m_pack.close();
    dropPreview();
}

void PackEditor::showLevel(int row) {
    if (const Result<> shown = tryToShow(row); !shown) {
        showError(&m_window, tr("The level cannot be opened"), shown.error());
    }
}

void PackEditor::goTo(int row) {
    const int last = m_survey.rowCount() - 1;
    if (last < 0 || !tryToShow(std::clamp(row, 0, last))) {
        dropPreview();
    }
}

Result<> PackEditor::tryToShow(int row) {
    m_panel->setCurrentRow(row);
    const QString path = m_pack.files().at(row);
    Workspace& workspace = m_window.workspace();
    if (Canvas* canvas = workspace.canvasOf(path)) {
        workspace.setCurrentWidget(canvas);
    } else if (Result<Level> level = loadLevel(path); level) {
        Canvas& added = workspace.add(std::move(*level), path);
        dropPreview();
        m_preview = &added;
    } else {
        return level.failure();
    }
    m_dock->raise();
    return {};
}

void PackEditor::dropPreview() {
    Canvas* preview = std::exchange(m_preview, nullptr);
    if (m_window.workspace().canvases().contains(preview) && preview->document().history().count() == 0 &&
        !preview->document().isModified() && !preview->document().isInGesture()) {
        m_window.workspace().discard(*preview);
        onWindowChanged();
    }
}

void PackEditor::addNewLevel() {
    const Document* shown = m_window.document();
    NewLevelDialog dialog(shown != nullptr ? *shown->level().game : *allGames().front(), &m_window);
    if (dialog.exec() == QDialog::Accepted) {
        insertLevel(dialog.level());
    }
}

void PackEditor::addFiles() {
    const QStringList paths = askFilesToOpen(&m_window, tr("Add Levels"), tr("Cellblock levels (*.cblevel)"));
    for (const QString& path : paths) {
        if (const Result<Level> level = loadLevel(path); !level) {
            report(level.failure());
            return;
        }
    }
    insertFiles(paths);
}

void PackEditor::duplicate() {
    const QString path = m_pack.files().at(currentRow());
    const Canvas* canvas = m_window.workspace().canvasOf(path);
    Result<Level> level = canvas != nullptr ? canvas->document().level() : loadLevel(path);
    if (!level) {
        report(level.failure());
        return;
    }
    level->about.set(common::title, tr("%1 (copy)").arg(level->titleOr(QFileInfo(path).completeBaseName())));
    insertLevel(*level);
}

void PackEditor::insertLevel(const Level& level) {
    // Beside its neighbour, unless that is outside the pack's folder.
    const QString home = QFileInfo(m_pack.path()).path();
    const QFileInfo neighbour(m_pack.files().value(currentRow()));
    const bool beside = neighbour.exists() && neighbour.filePath().startsWith(home + u'/');
    const QString path =
        unusedPath(beside ? neighbour.path() : home, level.titleOr({}), u'.' + levelSuffix, m_pack.files());
    if (report(saveLevel(level, path))) {
        insertFiles({path});
    }
}

void PackEditor::insertFiles(const QStringList& paths) {
    const QDir home = QFileInfo(m_pack.path()).dir();
    const int first = currentRow() + 1;
    const auto insert = [&](Pack& pack) {
        for (int index = 0; index < paths.size(); ++index) {
            pack.levels.insert(first + index, home.relativeFilePath(paths[index]));
        }
    };
    if (!paths.isEmpty() && report(m_pack.edit(insert))) {
        goTo(first);
    }
}

void PackEditor::move(int from, int to) {
    if (report(m_pack.edit([&](Pack& pack) { pack.levels.move(from, to); }))) {
        goTo(to);
    }
}

void PackEditor::editDetails() {
    PackDetailsDialog dialog(m_pack.pack(), QFileInfo(m_pack.path()).path(), &m_window);
    if (dialog.exec() == QDialog::Accepted) {
        report(m_pack.edit([&](Pack& pack) { dialog.applyTo(pack); }));
    }
}

void PackEditor::rename() {
    if (!report(tryToShow(currentRow()))) {
        return;
    }
    Document& shown = *m_window.document();
    const std::optional<QString> title =
        askForText(&m_window, tr("Rename Level"), tr("&Title of the level:"), shown.level().about.get(common::title));
    if (title) {
        shown.edit(tr("Rename"), [&](Level& level) { level.about.set(common::title, title->trimmed()); });
    }
}

void PackEditor::remove() {
    const int row = currentRow();
    if (report(m_pack.edit([&](Pack& pack) { pack.levels.removeAt(row); }))) {
        goTo(row);
    }
}

void PackEditor::undo() {
    report(m_pack.undo());
}

void PackEditor::redo() {
    report(m_pack.redo());
}

void PackEditor::play(int row) {
    if (saveEditedLevels()) {
        m_window.play(m_pack.path(), row);
    }
}

bool PackEditor::saveEditedLevels() {
    QList<Document*> edited;
    QStringList names;
    for (const auto& [path, level] : openLevels()) {
        if (level->isModified() && m_pack.files().contains(path)) {
            edited << level;
            names << level->displayName();
        }
    }
    if (edited.isEmpty()) {
        return true;
    }
    PlainMessage box(
        &m_window, QMessageBox::Question, tr("Unsaved Changes"),
        tr("A pack is played from its files. Save the changes to these levels?\n\n%1").arg(names.join(u'\n')),
        QMessageBox::Save | QMessageBox::Cancel);
    box.setDefaultButton(QMessageBox::Save);
    return box.exec() == QMessageBox::Save &&
           std::ranges::all_of(edited, [this](Document* level) { return m_window.files().save(*level); });
}

bool PackEditor::report(const Result<>& changed) {
    if (!changed) {
        m_panel->display(m_pack.pack());
        showError(&m_window, tr("The pack was not changed"), changed.error());
    }
    return static_cast<bool>(changed);
}

void PackEditor::onPackChanged() {
    const int row = std::max(currentRow(), 0);
    m_survey.setFiles(m_pack.files());
    m_panel->display(m_pack.pack());
    m_panel->setCurrentRow(std::min(row, m_survey.rowCount() - 1));
    selectShownLevel();
    onWindowChanged();
    m_window.commands().refresh();
}

void PackEditor::onWindowChanged() {
    m_dock->setVisible(isShown());
    m_survey.follow(openLevels());
}

void PackEditor::selectShownLevel() {
    const Document* shown = m_window.document();
    const QString path = shown != nullptr ? QDir::cleanPath(shown->path()) : QString();
    if (const qsizetype row = m_pack.files().indexOf(path); row >= 0 && m_pack.files().value(currentRow()) != path) {
        m_panel->setCurrentRow(static_cast<int>(row));
    }
}

std::map<QString, Document*> PackEditor::openLevels() const {
    std::map<QString, Document*> levels;
    for (Canvas* canvas : m_window.workspace().canvases()) {
        levels[QDir::cleanPath(canvas->document().path())] = &canvas->document();
    }
    return levels;
}

} // namespace cellblock
