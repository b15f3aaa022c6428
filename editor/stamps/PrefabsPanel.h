#pragma once

#include "stamps/Prefabs.h"
#include "tools/ToolBox.h"

#include <QWidget>

class QListWidget;
class QPushButton;

namespace cellblock {

/// The game's prefabs as pictures. A click takes one up as the stamp. Files are read only while it is shown.
class PrefabsPanel : public QWidget {
    Q_OBJECT

public:
    /// The Keep button triggers `keepAction`.
    PrefabsPanel(ToolBox& toolBox, QAction* keepAction, QWidget* parent = nullptr);

    /// Asks for a name, and adds the piece to the user's prefabs.
    void keep(const Piece& piece);

    /// A dock behind another tab counts as visible to Qt, so the dock must tell.
    void setInView(bool inView);

protected:
    void changeEvent(QEvent* event) override;

private:
    void reload();
    void takeUp();
    void rename();
    void remove();
    void refreshButtons();
    void finish(const QString& error);
    QString askName(const QString& title, const QString& suggestion);
    const Prefab* current() const;

    ToolBox& m_toolBox;
    const Game* m_game = nullptr;
    bool m_inView = false;
    std::vector<Prefab> m_prefabs;
    QListWidget* m_list;
    QPushButton* m_rename;
    QPushButton* m_delete;
};

} // namespace cellblock
