#include "docks/properties/PatrolPanel.h"

#include "canvas/LevelDrawing.h"
#include "document/EntityEdits.h"
#include "document/LiveAnalysis.h"
#include "scene/Theme.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QToolButton>
#include <QTreeWidget>

namespace cellblock {

PatrolPanel::PatrolPanel(const QList<QAction*>& actions, QWidget* parent)
    : DocumentPanel(parent),
      m_lap(plainLabel()),
      m_hint(hintLabel()),
      m_points(new QTreeWidget),
      m_form(new PropertyForm) {
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(2);
    for (QAction* action : actions) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        buttons->addWidget(button);
    }
    m_lap->setObjectName(QStringLiteral("lap"));
    m_lap->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_lap->setWordWrap(true);
    buttons->addWidget(m_lap, 1);

    m_points->setAccessibleName(tr("Patrol points"));
    m_points->setRootIsDecorated(false);
    m_points->setUniformRowHeights(true);
    m_points->setMinimumHeight(60);
    m_points->header()->setMinimumSectionSize(20);
    m_points->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_hint->setAlignment(Qt::AlignTop);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 4, 4, 4);
    layout->setSpacing(4);
    layout->addLayout(buttons);
    layout->addWidget(m_hint, 1);
    layout->addWidget(m_points, 1);
    layout->addWidget(m_form);

    connect(m_points, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        if (const Entity* owner = document()->selection().patroller(document()->level());
            owner != nullptr && item != nullptr) {
            document()->select(Selection::of(owner->id, m_points->indexOfTopLevelItem(item)));
        }
    });
    connect(m_form, &PropertyForm::requested, this, [this](const PropertyForm::Request& request) {
        const Selection selection = document()->selection();
        const auto edit = [&](Level& level) {
            changeRoute(level, selection.entities.front(),
                        [&](Route& route) { request.change(route[*selection.waypoint].properties); });
        };
        if (selection.waypoint) {
            document()->edit(request.text, edit, request.group);
        }
    });
}

void PatrolPanel::watch(Document& document) {
    connect(&document, &Document::selectionChanged, this, [this] {
        m_form->endMerging();
        refresh();
    });
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.entities) {
            refresh();
        }
    });
    connect(&document.analysis(), &LiveAnalysis::previewChanged, this, &PatrolPanel::showLap);
}

void PatrolPanel::refresh() {
    const Selection& selection = document()->selection();
    const Entity* owner = selection.patroller(document()->level());
    const Route route = owner != nullptr ? owner->route() : Route();
    m_hint->setText(owner == nullptr
                        ? tr("Select an object that can patrol to see its route here.")
                        : tr("It stands still. Take the Patrol tool and click the cells for it to visit."));
    m_hint->setVisible(route.isEmpty());
    m_points->setVisible(!route.isEmpty());
    m_form->setVisible(!route.isEmpty());
    m_form->setEnabled(selection.waypoint.has_value());
    if (!route.isEmpty()) {
        showPoints(*owner);
        const Properties none;
        m_form->display(owner->type->route()->pointProperties,
                        {selection.waypoint ? &route[*selection.waypoint].properties : &none});
    }
    showLap();
}

void PatrolPanel::showPoints(const Entity& owner) {
    const PropertyList& specs = owner.type->route()->pointProperties;
    const Route route = owner.route();
    const QSignalBlocker quiet(m_points);
    QStringList headings{tr("No."), tr("Cell")};
    for (const PropertySpec* spec : specs) {
        headings << spec->label.text();
    }
    m_points->setColumnCount(static_cast<int>(headings.size()));
    m_points->setHeaderLabels(headings);
    while (m_points->topLevelItemCount() > route.size()) {
        delete m_points->takeTopLevelItem(m_points->topLevelItemCount() - 1);
    }
    for (int index = 0; index < route.size(); ++index) {
        QTreeWidgetItem* item =
            index < m_points->topLevelItemCount() ? m_points->topLevelItem(index) : new QTreeWidgetItem(m_points);
        int column = 0;
        item->setText(column++, QString::number(index + 1));
        item->setText(column++, Text::place(route[index].cell));
        for (const PropertySpec* spec : specs) {
            item->setText(column++, describeValue(*spec, route[index].properties));
        }
    }
    m_points->setCurrentItem(m_points->topLevelItem(document()->selection().waypoint.value_or(-1)));
}

void PatrolPanel::showLap() {
    const Entity* owner = document()->selection().patroller(document()->level());
    const RouteTrace* trace =
        owner != nullptr && owner->route().size() > 1 ? document()->analysis().preview().routeOf(owner->id) : nullptr;
    m_lap->setText(trace != nullptr ? lapText(*trace) : QString());
}

} // namespace cellblock
