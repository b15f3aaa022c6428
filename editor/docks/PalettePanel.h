#pragma once

#include "tools/ToolBox.h"

#include <QListWidget>

#include <variant>

namespace cellblock {

/// The game's tiles and entity types, to choose what to paint or place.
class PalettePanel : public QListWidget {
    Q_OBJECT

public:
    explicit PalettePanel(ToolBox& toolBox, QWidget* parent = nullptr);

protected:
    void resizeEvent(QResizeEvent* event) override;

    /// Letters are the tools' shortcuts.
    void keyboardSearch(const QString& /*search*/) override {}

private:
    struct TileChoice {
        int layer = 0;
        Tile tile = emptyTile;
        friend bool operator==(const TileChoice&, const TileChoice&) = default;
    };

    /// What a row stands for; nothing for a heading.
    using Entry = std::variant<std::monostate, TileChoice, const EntityType*>;

    void refresh();
    void rebuild();
    void addHeading(const QString& text);
    void addEntry(Entry entry, const QIcon& picture, Phrase label, Phrase help);
    void layOutItems();
    void choose(int row);

    ToolBox& m_toolBox;
    const Game* m_game = nullptr;
    std::vector<Entry> m_entries;
};

} // namespace cellblock
