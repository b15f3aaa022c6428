#include "docks/properties/PropertyForm.h"

#include "scene/Icons.h"
#include "scene/Theme.h"

#include <QAbstractSpinBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QToolButton>

namespace cellblock {

PropertyForm::PropertyForm(QWidget* parent) : QWidget(parent), m_layout(new QGridLayout(this)) {
    m_layout->setContentsMargins({});
    m_layout->setHorizontalSpacing(4);
    m_layout->setVerticalSpacing(3);
    m_layout->setColumnStretch(1, 1);
}

void PropertyForm::display(const PropertyList& specs, const std::vector<const Properties*>& sets,
                           const Properties& inherited) {
    if (specs != m_specs) {
        rebuild(specs);
    }
    for (const Row& row : m_rows) {
        const PropertySpec& spec = *row.spec;
        const auto shown = [&](const Properties* set) -> std::optional<Value> {
            if (set->has(spec)) {
                return set->value(spec);
            }
            return spec.unset.isEmpty() ? std::optional(inherited.value(spec)) : std::nullopt;
        };
        const std::optional<Value> first = shown(sets.front());
        const bool mixed = std::ranges::any_of(sets, [&](const Properties* set) { return shown(set) != first; });
        row.field.show(first);
        row.label->setText(mixed ? tr("%1 (mixed)").arg(spec.label.text()) : spec.label.text());
        row.reset->setVisible(!spec.is<QString>() && std::ranges::any_of(sets, [&](const Properties* set) {
            return set->has(spec) || set->foreign.contains(QLatin1String(spec.key));
        }));
    }
}

void PropertyForm::rebuild(const PropertyList& specs) {
    for (const Row& row : std::exchange(m_rows, {})) {
        for (QWidget* widget : std::initializer_list<QWidget*>{row.label, row.field.widget, row.reset}) {
            // The field that is being typed in may be among them, as when undo is pressed there.
            m_layout->removeWidget(widget);
            widget->setObjectName({});
            widget->hide();
            widget->deleteLater();
        }
    }
    m_specs = specs;
    endMerging();
    for (const PropertySpec* spec : specs) {
        if (!spec->is<Route>()) {
            addRow(*spec);
        }
    }
}

void PropertyForm::addRow(const PropertySpec& spec) {
    const Row row{&spec, plainLabel(),
                  makeField(spec, [this, &spec](const std::optional<Value>& value) { request(spec, value); }),
                  new QToolButton};
    QWidget* field = row.field.widget;
    field->setObjectName(QLatin1String(spec.key));
    field->setAccessibleName(spec.label.text());
    field->setToolTip(plainToolTip(spec.help.text()));
    field->setFocusPolicy(Qt::StrongFocus);
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    field->setMinimumWidth(80);
    field->installEventFilter(this);
    row.label->setToolTip(field->toolTip());

    row.reset->setIcon(icon("restart"));
    row.reset->setIconSize({12, 12});
    row.reset->setAutoRaise(true);
    row.reset->setFocusPolicy(Qt::TabFocus);
    row.reset->setToolTip(tr("Back to the default"));
    row.reset->setAccessibleName(tr("Reset %1").arg(spec.label.text()));
    QSizePolicy keepsPlace = row.reset->sizePolicy();
    keepsPlace.setRetainSizeWhenHidden(true);
    row.reset->setSizePolicy(keepsPlace);
    connect(row.reset, &QToolButton::clicked, this, [this, &spec] {
        endMerging();
        request(spec, std::nullopt);
    });

    const int line = 2 * static_cast<int>(m_rows.size());
    if (spec.role == Role::Paragraph) {
        m_layout->addWidget(row.label, line, 0, 1, 2);
        m_layout->addWidget(field, line + 1, 0, 1, 3);
    } else {
        m_layout->addWidget(row.label, line, 0);
        m_layout->addWidget(field, line, 1);
    }
    m_layout->addWidget(row.reset, line, 2);
    m_rows.push_back(row);
}

void PropertyForm::request(const PropertySpec& spec, const std::optional<Value>& value) {
    if (m_merging != &spec || spec.is<bool>() || spec.is<Choice>()) {
        m_merging = &spec;
        m_group = newMergeGroup();
    }
    const bool cleared = !value || (spec.is<QString>() && *value == spec.fallback);
    const auto change = [&](Properties& properties) {
        if (cleared) {
            properties.reset(spec);
        } else {
            properties.setValue(spec, *value);
        }
    };
    Q_EMIT requested({change, tr("Change %1").arg(spec.label.text()), m_group});
}

bool PropertyForm::eventFilter(QObject* watched, QEvent* event) {
    auto* field = static_cast<QWidget*>(watched);
    switch (event->type()) {
    case QEvent::FocusOut:
        endMerging();
        return false;
    case QEvent::FocusIn:
        // A click would otherwise leave the caret after the unit, where nothing can be typed.
        if (auto* box = qobject_cast<QAbstractSpinBox*>(field)) {
            QMetaObject::invokeMethod(box, &QAbstractSpinBox::selectAll, Qt::QueuedConnection);
        }
        return false;
    case QEvent::Wheel:
        // Scrolling the dock must not change whichever value passes under the pointer.
        event->setAccepted(field->hasFocus());
        return !field->hasFocus();
    case QEvent::ShortcutOverride: {
        // There is one history, the level's.
        const auto* key = static_cast<QKeyEvent*>(event);
        return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
    }
    default:
        return false;
    }
}

} // namespace cellblock
