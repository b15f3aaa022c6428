#pragma once

#include "docks/properties/PropertyField.h"
#include "document/Document.h"

#include <QWidget>

class QGridLayout;
class QLabel;
class QToolButton;

namespace cellblock {

/// A row for each of some properties. It edits nothing itself, but says what the user asked for.
class PropertyForm : public QWidget {
    Q_OBJECT

public:
    /// One change to a set of properties, with its undo step's text and group.
    struct Request {
        std::function<void(Properties&)> change;
        QString text;
        MergeGroup group = MergeGroup::None;
    };

    explicit PropertyForm(QWidget* parent = nullptr);

    /// Shows `specs`, routes aside, with the values of the first of `sets`. `inherited` has what stands for a value
    /// that is not set.
    void display(const PropertyList& specs, const std::vector<const Properties*>& sets,
                 const Properties& inherited = {});

    /// What is typed from now on is a new undo step.
    void endMerging() { m_merging = nullptr; }

Q_SIGNALS:
    void requested(const cellblock::PropertyForm::Request& request);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Row {
        const PropertySpec* spec;
        QLabel* label;
        PropertyField field;
        QToolButton* reset;
    };

    void rebuild(const PropertyList& specs);
    void addRow(const PropertySpec& spec);
    void request(const PropertySpec& spec, const std::optional<Value>& value);

    QGridLayout* m_layout;
    PropertyList m_specs;
    std::vector<Row> m_rows;
    const PropertySpec* m_merging = nullptr;
    MergeGroup m_group = MergeGroup::None;
};

} // namespace cellblock
