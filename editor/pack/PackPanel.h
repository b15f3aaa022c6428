#pragma once

#include "model/Pack.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QLineEdit;
class QListView;

namespace cellblock {

class PackSurvey;

/// A pack's title and author over a strip of its levels.
class PackPanel : public QWidget {
    Q_OBJECT

public:
    explicit PackPanel(PackSurvey& survey, QWidget* parent = nullptr);

    /// Adds a group of buttons, which the strip's context menu also lists.
    void addButtons(const QList<QAction*>& group);

    QSize sizeHint() const override { return minimumSizeHint(); }

    void display(const Pack& pack);

    /// Hands over a title or author that is still being typed.
    void finishTyping();

    /// -1 when there is none.
    int currentRow() const;
    void setCurrentRow(int row);

Q_SIGNALS:
    void levelChosen(int row);
    void currentRowChanged();
    void textEdited(const cellblock::Property<QString>& property, const QString& text);

protected:
    void changeEvent(QEvent* event) override;

private:
    void addField(const Property<QString>& property, int stretch);
    void setUpStrip();
    void reportView();

    PackSurvey& m_survey;
    QBoxLayout* m_header;
    QLabel* m_count;
    QLabel* m_hint;
    QListView* m_strip;
    std::vector<std::pair<const Property<QString>*, QLineEdit*>> m_fields;
};

} // namespace cellblock
