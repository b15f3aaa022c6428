#pragma once

#include "docks/DocumentPanel.h"

class QGridLayout;

namespace cellblock {

/// Hides and locks the level's tile layers and its objects.
class LayersPanel : public DocumentPanel {
    Q_OBJECT

public:
    explicit LayersPanel(QWidget* parent = nullptr);

protected:
    void watch(Document& document) override;
    void refresh() override;

private:
    struct Icons {
        const char* off;
        const char* on;
    };

    QWidget* makeSwitch(int layer, bool Document::LayerState::*flag, Icons icons, const QString& text);

    QGridLayout* m_rows;
};

} // namespace cellblock
