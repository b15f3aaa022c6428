#include "docks/properties/PropertiesPanel.h"

#include "document/EntityEdits.h"
#include "games/Game.h"
#include "model/CommonProperties.h"
#include "scene/Theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>
#include <QTabWidget>

namespace cellblock {

PropertiesPanel::PropertiesPanel(QWidget* parent)
    : DocumentPanel(parent),
      m_pages(new QTabWidget),
      m_heading(plainLabel()),
      m_hint(hintLabel()),
      m_entityForm(new PropertyForm),
      m_aboutForm(new PropertyForm),
      m_rulesForm(new PropertyForm) {
    emphasise(*m_heading);
    m_heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_pages->setDocumentMode(true);
    addPage(tr("Object"), {m_heading, m_entityForm, m_hint});
    addPage(tr("Level"), {m_aboutForm});
    addPage(tr("Rules"), {m_rulesForm});
    m_pages->setCurrentIndex(1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_pages);

    const auto editWith = [this](PropertyForm* form, Properties Level::*part) {
        connect(form, &PropertyForm::requested, this, [this, part](const PropertyForm::Request& request) {
            document()->edit(
                request.text, [&](Level& level) { request.change(level.*part); }, request.group);
        });
    };
    editWith(m_aboutForm, &Level::about);
    editWith(m_rulesForm, &Level::rules);
    connect(m_entityForm, &PropertyForm::requested, this, [this](const PropertyForm::Request& request) {
        const auto edit = [&](Level& level) {
            for (const EntityId id : document()->selection().entities) {
                changeEntity(level, id, [&](Entity& entity) { request.change(entity.properties); });
            }
        };
        document()->edit(request.text, edit, request.group);
    });
}

void PropertiesPanel::addPage(const QString& title, std::initializer_list<QWidget*> widgets) {
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(8, 8, 4, 8);
    for (QWidget* widget : widgets) {
        layout->addWidget(widget);
    }
    layout->addStretch();
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidget(page);
    m_pages->addTab(scroller, title);
}

void PropertiesPanel::watch(Document& document) {
    m_pages->setTabVisible(0, !document.level().game->entityTypes.empty());
    m_pages->setTabVisible(2, !document.level().game->rules.empty());
    connect(&document, &Document::selectionChanged, this, &PropertiesPanel::onSelectionChanged);
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.entities || change.settings) {
            refresh();
        }
    });
}

void PropertiesPanel::refresh() {
    const Level& level = document()->level();
    m_aboutForm->display(common::levelProperties, {&level.about});
    m_rulesForm->display(level.game->rules, {&level.rules});
    showSelection();
}

void PropertiesPanel::onSelectionChanged() {
    m_entityForm->endMerging();
    showSelection();
    if (!document()->selection().entities.empty()) {
        m_pages->setCurrentIndex(0);
    }
}

void PropertiesPanel::showSelection() {
    const Level& level = document()->level();
    const std::vector<EntityId>& ids = document()->selection().entities;
    const Entity* first = ids.empty() ? nullptr : level.entities.find(ids.front());
    PropertyList shared = first != nullptr ? first->type->properties : PropertyList();
    std::vector<const Properties*> sets;
    for (const EntityId id : ids) {
        const Entity& entity = *level.entities.find(id);
        sets.push_back(&entity.properties);
        std::erase_if(shared,
                      [&](const PropertySpec* spec) { return std::ranges::count(entity.type->properties, spec) == 0; });
    }
    m_entityForm->display(shared, sets, level.rules);
    if (first == nullptr) {
        m_heading->setText(tr("Nothing selected"));
        m_hint->setText(tr("Place an object from the palette, or click one with the Select tool."));
    } else if (ids.size() == 1) {
        m_heading->setText(tr("%1 at %2").arg(first->type->label.text(), Text::place(first->cell)));
        m_hint->setText(first->type->help.text());
    } else {
        m_heading->setText(tr("%1 objects").arg(ids.size()));
        m_hint->setText(tr("A change applies to all of them."));
    }
}

} // namespace cellblock
