#include "shell/MainWindow.h"
#include "shell/manual/ManualWindow.h"
#include "shell/menus/ActionSearch.h"
#include "shell/menus/Menus.h"
#include "shell/menus/ShortcutsDialog.h"

#include <QMenuBar>
#include <QMessageBox>

namespace cellblock {

void addHelpMenu(MainWindow& window) {
    QMenu* menu = window.menuBar()->addMenu(Text::tr("&Help"));
    window.commands().add(menu,
                          {.id = "manual",
                           .text = Text::tr("&Manual"),
                           .tip = Text::tr("Read how to make, check and ship levels"),
                           .keys = {Qt::Key_F1}},
                          [&window] { ManualWindow::showFor(window); });
    window.commands().add(menu,
                          {.id = "search-actions",
                           .text = Text::tr("&Search Actions…"),
                           .tip = Text::tr("Find any command by its words, and run it"),
                           .keys = {Qt::CTRL | Qt::SHIFT | Qt::Key_P}},
                          [&window] { searchActions(*window.menuBar()); });
    window.commands().add(
        menu, {"shortcuts", Text::tr("&Keyboard Shortcuts…"), Text::tr("See and change the keys of every command")},
        [&window] { ShortcutsDialog(window.commands(), &window).exec(); });
    menu->addSeparator();
    window.commands().add(menu, {"about", Text::tr("&About Cellblock"), Text::tr("Version and licence")}, [&window] {
        QMessageBox::about(&window, Text::tr("About Cellblock"),
                           Text::tr("Cellblock %1\n\nA level editor that knows the rules of its games.\n\n"
                                    "Free software under the GNU General Public License, version 3 or later. Built "
                                    "with Qt %2 and QCustomPlot.")
                               .arg(QStringLiteral(CELLBLOCK_VERSION), QLatin1String(qVersion())));
    });
}

} // namespace cellblock
