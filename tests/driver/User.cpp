#include "driver/User.h"

#include "docks/PalettePanel.h"
#include "document/LiveAnalysis.h"
#include "play/PlayScreen.h"
#include "play/campaign/Background.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QListView>
#include <QMessageBox>
#include <QMimeData>
#include <QScrollArea>
#include <QSettings>
#include <QStandardPaths>

namespace cellblock::test {
namespace {

QtMessageHandler nextHandler = nullptr;

void dropOffscreenChatter(QtMsgType type, const QMessageLogContext& context, const QString& message) {
    if (!message.startsWith(u"This plugin does not support")) {
        nextHandler(type, context, message);
    }
}

void require(bool holds, const char* what) {
    if (!holds) {
        qFatal("The user could not go on: %s", what);
    }
}

void activate(QWidget& window) {
    window.activateWindow();
    // Not qWaitForWindowActive, to which a dialog is active as soon as its parent is.
    require(QTest::qWaitFor([&] { return QApplication::activeWindow() == &window; }),
            "the window did not become active");
}

QWindow* activeHandle() {
    return QApplication::activeWindow()->windowHandle();
}

} // namespace

CleanHome::CleanHome() {
    static QByteArray lastTest;
    const QByteArray test = QByteArray(QTest::currentTestFunction()) + QTest::currentDataTag();
    if (std::exchange(lastTest, test) != test) {
        const QString folder = QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation);
        require(folder.startsWith(QDir::tempPath()), "the data folder is not a temporary one");
        awaitReplays();
        QSettings().clear();
        QDir(folder).removeRecursively();
    }
}

User::User(QSize windowSize) {
    // Qt Test installs its own handler anew for each class. Twice in one would make a ring with the sound's handler.
    static std::optional<const QMetaObject*> lastClass;
    const QMetaObject* testClass = QTest::testObject() != nullptr ? QTest::testObject()->metaObject() : nullptr;
    if (std::exchange(lastClass, testClass) != testClass) {
        nextHandler = qInstallMessageHandler(dropOffscreenChatter);
    }
    window.resize(windowSize);
    window.show();
    activate(window);
}

void User::edit(const Level& level) const {
    window.workspace().add(level);
    settle();
}

Session& User::session() const {
    return *find<PlayScreen>().session();
}

void User::key(const QKeySequence& keys) {
    QTest::keySequence(activeHandle(), keys);
}

void User::keyDown(Qt::Key key) {
    QTest::keyPress(activeHandle(), key);
}

void User::keyUp(Qt::Key key) {
    QTest::keyRelease(activeHandle(), key);
}

void User::type(const QString& text) {
    for (const QChar letter : text) {
        QTest::sendKeyEvent(QTest::Click, activeHandle(), static_cast<Qt::Key>(letter.toUpper().unicode()),
                            QString(letter), {});
    }
}

void User::click(QWidget& widget, std::optional<QPoint> position, Qt::MouseButton button) {
    for (QWidget* ancestor = widget.parentWidget(); ancestor != nullptr; ancestor = ancestor->parentWidget()) {
        if (auto* scroller = qobject_cast<QScrollArea*>(ancestor)) {
            scroller->ensureWidgetVisible(&widget);
        }
    }
    QTest::mouseClick(widget.window()->windowHandle(), button, {},
                      widget.mapTo(widget.window(), position.value_or(widget.rect().center())));
    QCoreApplication::processEvents();
}

void User::clickRow(QAbstractItemView& view, int row) {
    const QModelIndex index = view.model()->index(row, 0);
    view.scrollTo(index);
    click(*view.viewport(), (view.visualRect(index) & view.viewport()->rect()).center());
}

void User::clickButton(const QString& text) {
    for (QAbstractButton* button : QApplication::activeWindow()->findChildren<QAbstractButton*>()) {
        if (button->isVisible() && button->text().remove(u'&') == text) {
            click(*button);
            return;
        }
    }
    qFatal("No button \"%s\"", qPrintable(text));
}

QPoint User::positionOf(Cell cell) const {
    return canvas().viewport()->mapTo(&window, canvas().positionOf(cell.centre()).toPoint());
}

void User::moveTo(Cell cell) const {
    QTest::mouseMove(window.windowHandle(), positionOf(cell));
}

void User::press(Cell cell, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) const {
    moveTo(cell);
    QTest::mousePress(window.windowHandle(), button, modifiers, positionOf(cell));
}

void User::release(Cell cell, Qt::MouseButton button) const {
    const QPoint position = positionOf(cell);
    QTest::mouseMove(window.windowHandle(), position);
    QTest::mouseRelease(window.windowHandle(), button, {}, position);
}

void User::click(Cell cell, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) const {
    press(cell, button, modifiers);
    release(cell, button);
}

void User::drag(Cell from, Cell to, Qt::MouseButton button) const {
    press(from, button);
    release(to, button);
}

void User::wheel(Cell cell, int steps) const {
    const QPoint position = positionOf(cell);
    QWheelEvent event(position, window.mapToGlobal(position), {}, {0, 120 * steps}, {}, {}, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(window.windowHandle(), &event);
}

void User::choose(const QString& name) const {
    auto& palette = find<PalettePanel>();
    const QList<QListWidgetItem*> found = palette.findItems(name, Qt::MatchExactly);
    require(!found.isEmpty(), "the palette has no such entry");
    clickRow(palette, palette.row(found.first()));
}

void User::setProperty(const char* key, const QString& text) const {
    QCoreApplication::processEvents();
    QWidget* field = nullptr;
    // The patrol's dock comes first, so that a point's facing is found before its owner's.
    for (QWidget* widget : window.findChildren<QWidget*>(QLatin1String(key))) {
        field = field == nullptr && widget->isVisible() && widget->isEnabled() ? widget : field;
    }
    require(field != nullptr, "no field has that key");
    if (auto* box = qobject_cast<QComboBox*>(field)) {
        box->setFocus();
        User::key(Qt::Key_Home);
        for (int step = 0; step < box->findText(text); ++step) {
            User::key(Qt::Key_Down);
        }
        return;
    }
    click(*field, QPoint(8, 8));
    User::key(QKeySequence::SelectAll);
    type(text);
}

void User::command(const char* id) {
    QAction* action = window.commands()[id];
    require(action->isEnabled(), id);
    action->trigger();
    QCoreApplication::processEvents();
}

void User::drop(const QString& file) {
    QMimeData dragged;
    dragged.setUrls({QUrl::fromLocalFile(file)});
    const QPoint middle = window.rect().center();
    QDragEnterEvent enter(middle, Qt::CopyAction, &dragged, Qt::LeftButton, {});
    QCoreApplication::sendEvent(window.windowHandle(), &enter);
    QDropEvent letGo(middle, Qt::CopyAction, &dragged, Qt::LeftButton, {});
    QCoreApplication::sendEvent(window.windowHandle(), &letGo);
    QCoreApplication::processEvents();
}

void User::settle() const {
    constexpr int patienceMs = 120'000;
    QCoreApplication::processEvents();
    require(QTest::qWaitFor([this] { return document().analysis().isSettled(); }, patienceMs), "the check never ended");
    QCoreApplication::processEvents();
}

void User::hold(Qt::Key key, const std::function<bool()>& done) const {
    constexpr Ticks patience = 60 * ticksPerSecond;
    keyDown(key);
    for (Ticks tick = 0; !session().isOver() && !done(); ++tick) {
        require(tick < patience, "holding the key did not have its effect");
        User::key(Qt::Key_F10);
    }
    keyUp(key);
}

bool User::withDialogs(const std::function<void()>& cause, const std::vector<std::function<void(QWidget&)>>& answers) {
    std::size_t answered = 0;
    bool unexpected = false;
    QList<QWidget*> beingAnswered;
    QObject scope;
    // A fresh timer each time, because an answer may bring up the next dialog before it returns.
    std::function<void()> watch = [&] {
        QTimer::singleShot(5, &scope, watch);
        QWidget* dialog = QApplication::activeModalWidget();
        if (dialog == nullptr || beingAnswered.contains(dialog)) {
            return;
        }
        if (answered == answers.size()) {
            unexpected = true;
            dialog->close();
            return;
        }
        beingAnswered << dialog;
        activate(*dialog);
        answers[answered++](*dialog);
        beingAnswered.removeOne(dialog);
    };
    watch();
    cause();
    if (window.isVisible()) {
        activate(window);
    }
    return answered == answers.size() && !unexpected;
}

std::function<void(QWidget&)> User::choosingFile(const QString& file) {
    return [file](QWidget& dialog) {
        auto* name = dialog.findChild<QLineEdit*>(QStringLiteral("fileNameEdit"));
        name->setFocus();
        name->selectAll();
        name->insert(file);
        // The listing fills in the background, and would select the file that the dialog began with.
        dialog.findChild<QListView*>(QStringLiteral("listView"))->selectionModel()->reset();
        QTest::keyClick(name, Qt::Key_Return);
    };
}

std::function<void(QWidget&)> User::pressing(const QString& button, QString* message) {
    return [button, message](QWidget& dialog) {
        if (message != nullptr) {
            *message = qobject_cast<QMessageBox*>(&dialog)->text();
        }
        clickButton(button);
    };
}

} // namespace cellblock::test
