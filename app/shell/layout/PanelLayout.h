#pragma once

#include <QByteArray>
#include <QList>
#include <QSize>
#include <QString>
#include <Qt>

#include <functional>
#include <map>
#include <vector>

class QAction;
class QDockWidget;
class QMainWindow;
class QToolBar;
class QWidget;

namespace cellblock {

struct Game;

/// What the window is being used for.
enum class Mode { Start, Edit, Playtest, Play };

/// Shows the docks and toolbars that mean something in each mode and game, each time as the user last left them.
class PanelLayout {
public:
    struct Use {
        Mode mode = Mode::Start;
        const Game* game = nullptr;

        friend auto operator<=>(const Use&, const Use&) = default;
    };

    struct DockSpec {
        const char* id;
        QString title;
        QWidget* content;
        Mode mode;
        Qt::DockWidgetArea area;
        QSize size; ///< To begin with.
        bool (*suits)(const Game&) = nullptr;
    };

    explicit PanelLayout(QMainWindow& window) : m_window(window) {}

    QDockWidget* addDock(const DockSpec& spec);
    QToolBar* addToolBar(const char* id, const QString& title, std::function<bool(Use)> isInUse,
                         Qt::ToolBarArea area = Qt::TopToolBarArea);

    void switchTo(Use use);

    /// Keeps the layouts for the next start.
    void store();

    /// Forgets all layouts, the stored ones too.
    void reset();

    /// Those that show and hide the docks in use.
    QList<QAction*> toggleActions() const;

private:
    struct Dock {
        DockSpec spec;
        QDockWidget* widget;
    };

    static bool isInUse(const Dock& dock, Use use);
    bool isInUse(const Dock& dock) const { return isInUse(dock, m_use); }
    void showToolBars();
    void layOutAfresh();
    bool restoreStored();

    QMainWindow& m_window;
    std::vector<Dock> m_docks;
    std::vector<std::pair<QToolBar*, std::function<bool(Use)>>> m_toolBars;
    Use m_use;
    QByteArray m_original;
    std::map<Use, QByteArray> m_states;
};

} // namespace cellblock
