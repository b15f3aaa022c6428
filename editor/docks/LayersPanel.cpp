#include "docks/LayersPanel.h"

#include "games/Game.h"
#include "scene/Icons.h"
#include "scene/Theme.h"

#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace cellblock {

LayersPanel::LayersPanel(QWidget* parent) : DocumentPanel(parent), m_rows(new QGridLayout) {
    m_rows->setColumnStretch(0, 1);
    m_rows->setSpacing(2);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(m_rows);
    layout->addStretch();
}

// Each switch watches for itself.
void LayersPanel::watch(Document& /*document*/) {}

void LayersPanel::refresh() {
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    const std::vector<TileSet>& sets = document()->level().game->layers;
    const int count = static_cast<int>(sets.size());
    for (int layer = document()->level().game->entityTypes.empty() ? count - 1 : count; layer >= 0; --layer) {
        const QString name = layer == count ? tr("Objects") : sets[layer].label().text();
        const int row = count - layer;
        m_rows->addWidget(plainLabel(name), row, 0);
        m_rows->addWidget(makeSwitch(layer, &Document::LayerState::hidden, {"watch", "hide"}, tr("Hide %1").arg(name)),
                          row, 1);
        m_rows->addWidget(makeSwitch(layer, &Document::LayerState::locked, {"unlock", "lock"}, tr("Lock %1").arg(name)),
                          row, 2);
    }
}

QWidget* LayersPanel::makeSwitch(int layer, bool Document::LayerState::*flag, Icons icons, const QString& text) {
    auto* button = new QToolButton;
    button->setObjectName(QStringLiteral("%1-layer-%2").arg(QLatin1String(icons.on)).arg(layer));

    button->setToolTip(text);
    button->setAccessibleName(text);
    button->setAutoRaise(true);
    button->setCheckable(true);
    Document* owner = document();
    const auto follow = [=] {
        button->setChecked(owner->layerState(layer).*flag);
        button->setIcon(icon(button->isChecked() ? icons.on : icons.off));
    };
    follow();
    connect(owner, &Document::layerStatesChanged, button, follow);
    connect(button, &QToolButton::clicked, owner, [=](bool on) {
        Document::LayerState state = owner->layerState(layer);
        state.*flag = on;
        owner->setLayerState(layer, state);
    });
    return button;
}

} // namespace cellblock
