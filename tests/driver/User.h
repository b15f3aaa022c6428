#pragma once

#include "shell/MainWindow.h"
#include "sim/Session.h"

#include <QTemporaryDir>
#include <QTest>

class QAbstractItemView;

namespace cellblock::test {

/// Clears the settings and data for the first user of each test. A later one finds what the earlier ones left.
struct CleanHome {
    CleanHome();
};

/// Someone at a real main window. Mouse and key events enter where the window system's do.
class User : CleanHome {
public:
    explicit User(QSize windowSize = {1366, 768});

    MainWindow window;

    /// A file in a folder of this user's own.
    QString path(const QString& name) const { return m_folder.filePath(name); }

    /// Puts the level in a new tab, without going through a file.
    void edit(const Level& level) const;

    Document& document() const { return *window.document(); }
    const Level& level() const { return document().level(); }
    Canvas& canvas() const { return *window.canvas(); }

    /// The playtest or game being played.
    Session& session() const;

    /// The visible child of that type and, if one is given, that object name.
    template <class Widget>
    Widget& find(const QString& name = {}) const {
        for (Widget* widget : window.findChildren<Widget*>(name)) {
            if (widget->isVisible()) {
                return *widget;
            }
        }
        qFatal("No visible %s \"%s\"", Widget::staticMetaObject.className(), qPrintable(name));
    }

    // Keys go to the active window.
    static void key(const QKeySequence& keys);
    static void keyDown(Qt::Key key);
    static void keyUp(Qt::Key key);
    static void type(const QString& text);

    static void click(QWidget& widget, std::optional<QPoint> position = {}, Qt::MouseButton button = Qt::LeftButton);
    static void clickRow(QAbstractItemView& view, int row);

    /// The button with that text, in the active window.
    static void clickButton(const QString& text);

    // On the canvas.
    QPoint positionOf(Cell cell) const;
    void moveTo(Cell cell) const;
    void press(Cell cell, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {}) const;
    void release(Cell cell, Qt::MouseButton button = Qt::LeftButton) const;
    void click(Cell cell, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {}) const;
    void drag(Cell from, Cell to, Qt::MouseButton button = Qt::LeftButton) const;
    void wheel(Cell cell, int steps) const;

    /// Clicks the palette's entry of that name.
    void choose(const QString& name) const;

    /// Types into the field of the property with that key, or picks that option.
    void setProperty(const char* key, const QString& text) const;

    /// Chooses the menu entry with that id.
    void command(const char* id);

    /// Drops the file on the window.
    void drop(const QString& file);

    /// Waits until the routes and the verdict are of the level as it is.
    void settle() const;

    /// Holds the key through single steps of a paused playtest, until `done` or the game's end.
    void hold(Qt::Key key, const std::function<bool()>& done) const;

    /// Does `cause`, and each of `answers` in the modal dialogs that it brings up. Returns whether they all came.
    bool withDialogs(const std::function<void()>& cause, const std::vector<std::function<void(QWidget&)>>& answers);

    /// Answers for `withDialogs`.
    static std::function<void(QWidget&)> choosingFile(const QString& file);
    static std::function<void(QWidget&)> pressing(const QString& button, QString* message = nullptr);

private:
    QTemporaryDir m_folder;
};

} // namespace cellblock::test
