#include "pack/PackPanel.h"
#include "shell/MainWindow.h"
#include "shell/menus/Menus.h"
#include "shell/packs/PackEditor.h"

#include <QMenuBar>

namespace cellblock {
namespace {

/// Fills the menu a group at a time. Entries with an icon are also the dock's buttons.
class PackMenu {
public:
    explicit PackMenu(MainWindow& window)
        : m_window(window), m_packs(window.packs()), m_menu(window.menuBar()->addMenu(Text::tr("P&ack"))) {}

    void fill() {
        for (const auto group : {&PackMenu::addDetails, &PackMenu::addAdding, &PackMenu::addArranging,
                                 &PackMenu::addHistory, &PackMenu::addGoing}) {
            m_menu->addSeparator();
            (this->*group)();
            m_packs.panel().addButtons(std::exchange(m_buttons, {}));
        }
    }

private:
    void addDetails() {
        add({"pack-details", Text::tr("Pack De&tails…"),
             Text::tr("Set the pack's icon, opening and ending, and whether its levels unlock in order"), "details"},
            &PackEditor::editDetails);
    }

    void addAdding() {
        add({"pack-new-level", Text::tr("Add a &New Level…"), Text::tr("Start a level after the current one"), "add"},
            &PackEditor::addNewLevel);
        add({"pack-add-files", Text::tr("&Add Level Files…"),
             Text::tr("Put levels that you have after the current one"), "open"},
            &PackEditor::addFiles);
        add({"pack-duplicate",
             Text::tr("&Duplicate Level"),
             Text::tr("Copy this level to a new file in the pack"),
             "duplicate",
             {Qt::CTRL | Qt::SHIFT | Qt::Key_D},
             hasLevel(0)},
            &PackEditor::duplicate);
    }

    void addArranging() {
        add({"pack-earlier",
             Text::tr("Move &Earlier"),
             Text::tr("Play this level one place sooner. You can also drag it."),
             "earlier",
             {Qt::ALT | Qt::Key_Left},
             hasLevel(-1)},
            [](PackEditor& packs) { packs.move(packs.currentRow(), packs.currentRow() - 1); });
        add({"pack-later",
             Text::tr("Move &Later"),
             Text::tr("Play this level one place later. You can also drag it."),
             "later",
             {Qt::ALT | Qt::Key_Right},
             hasLevel(1)},
            [](PackEditor& packs) { packs.move(packs.currentRow(), packs.currentRow() + 1); });
        add({"pack-rename",
             Text::tr("Rena&me Level…"),
             Text::tr("Change this level's title"),
             "edit",
             {Qt::Key_F2},
             hasLevel(0)},
            &PackEditor::rename);
        add({"pack-remove",
             Text::tr("Remo&ve Level"),
             Text::tr("Take this level out of the pack. Its file stays."),
             "delete",
             {Qt::CTRL | Qt::Key_Delete},
             hasLevel(0)},
            &PackEditor::remove);
    }

    void addHistory() {
        const PackDocument& pack = m_packs.document();
        add({"pack-undo",
             Text::tr("&Undo Pack Change"),
             Text::tr("Take back the last change to the pack itself"),
             "undo",
             {Qt::CTRL | Qt::ALT | Qt::Key_Z},
             [&pack] { return pack.canUndo(); }},
            &PackEditor::undo);
        add({"pack-redo",
             Text::tr("&Redo Pack Change"),
             Text::tr("Make that change again"),
             "redo",
             {Qt::CTRL | Qt::ALT | Qt::SHIFT | Qt::Key_Z},
             [&pack] { return pack.canRedo(); }},
            &PackEditor::redo);
    }

    void addGoing() {
        add({"pack-previous",
             Text::tr("Prev&ious Level"),
             Text::tr("Open the level before this one"),
             nullptr,
             {Qt::CTRL | Qt::Key_PageUp},
             hasLevel(-1)},
            [](PackEditor& packs) { packs.showLevel(packs.currentRow() - 1); });
        add({"pack-next",
             Text::tr("Ne&xt Level"),
             Text::tr("Open the level after this one"),
             nullptr,
             {Qt::CTRL | Qt::Key_PageDown},
             hasLevel(1)},
            [](PackEditor& packs) { packs.showLevel(packs.currentRow() + 1); });
        add({"pack-play",
             Text::tr("&Play Pack from This Level"),
             Text::tr("Play on through the pack as a player would"),
             "play",
             {Qt::CTRL | Qt::Key_F5},
             hasLevel(0)},
            [](PackEditor& packs) { packs.play(packs.currentRow()); });
        add({"pack-close", Text::tr("&Close Pack"), Text::tr("Put the pack away. Its changes are already saved."),
             "close"},
            &PackEditor::close);
    }

    /// Whether there is a level that many places after the current one.
    std::function<bool()> hasLevel(int offset) const {
        return [&packs = m_packs, offset] {
            const int row = packs.currentRow();
            return std::min(row, row + offset) >= 0 && row + offset < packs.document().files().size();
        };
    }

    void add(ActionSpec spec, const std::function<void(PackEditor&)>& run) {
        spec.enabledWhen = [&window = m_window, also = spec.enabledWhen] {
            return window.packs().isShown() && (!also || also());
        };
        QAction* action = m_window.commands().add(m_menu, spec, [&packs = m_packs, run, enabled = spec.enabledWhen] {
            // Buttons and shortcuts leave the focus in the title's field, and its edit may change what is possible.
            packs.finishTyping();
            if (enabled()) {
                run(packs);
            }
        });
        if (spec.icon != nullptr) {
            m_buttons << action;
        }
    }

    MainWindow& m_window;
    PackEditor& m_packs;
    QMenu* m_menu;
    QList<QAction*> m_buttons;
};

} // namespace

void addPackMenu(MainWindow& window) {
    PackMenu(window).fill();
}

} // namespace cellblock
