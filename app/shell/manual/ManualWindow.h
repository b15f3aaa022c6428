#pragma once

#include <QDialog>

class QLabel;
class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace cellblock {

class ManualView;

/// The manual beside its contents, which a search narrows to the sections that hold its text.
class ManualWindow : public QDialog {
    Q_OBJECT

public:
    /// Brings up `parent`'s manual. Nothing is read or made before the first call.
    static void showFor(QWidget& parent);

private:
    explicit ManualWindow(QWidget& parent);

    void listContents();
    void search();
    void openNextFound();
    void openSection(const QTreeWidgetItem* section);
    void followView(const QUrl& shown);

    QLineEdit* m_search;
    QLabel* m_nothingFound;
    QTreeWidget* m_contents;
    ManualView* m_view;
};

} // namespace cellblock
