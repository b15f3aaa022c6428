#include "pack/PackDetailsDialog.h"

#include "scene/Dialogs.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace cellblock {

PackDetailsDialog::PackDetailsDialog(const Pack& pack, QString folder, QWidget* parent)
    : QDialog(parent),
      m_folder(std::move(folder)),
      m_icon(new QLineEdit),
      m_opening(new QPlainTextEdit(pack.about.get(pack::opening))),
      m_ending(new QPlainTextEdit(pack.about.get(pack::ending))),
      m_inOrder(new QCheckBox(pack::unlockInOrder.label.text())) {
    setWindowTitle(tr("Pack Details"));
    const std::vector<std::pair<const PropertySpec*, QWidget*>> fields{{&pack::icon, m_icon},
                                                                       {&pack::opening, m_opening},
                                                                       {&pack::ending, m_ending},
                                                                       {&pack::unlockInOrder, m_inOrder}};
    for (const auto& [spec, field] : fields) {
        field->setObjectName(QLatin1String(spec->key));
        field->setAccessibleName(spec->label.text());
        field->setToolTip(spec->help.text());
    }
    auto* choose = new QPushButton(tr("Choose…"));
    choose->setAutoDefault(false);
    connect(choose, &QPushButton::clicked, this, &PackDetailsDialog::browse);
    connect(m_icon, &QLineEdit::textChanged, this, [this, choose](const QString& path) {
        choose->setIcon(path.isEmpty() ? QIcon() : QIcon(QDir(m_folder).filePath(path)));
    });
    m_icon->setText(pack.about.get(pack::icon));
    m_inOrder->setChecked(pack.about.get(pack::unlockInOrder));
    auto* iconRow = new QHBoxLayout;
    iconRow->addWidget(m_icon, 1);
    iconRow->addWidget(choose);

    auto* form = new QFormLayout(this);
    form->addRow(pack::icon.label.text(), iconRow);
    for (QPlainTextEdit* text : {m_opening, m_ending}) {
        text->setTabChangesFocus(true);
        text->setPlaceholderText(text->toolTip());
        form->addRow(text->accessibleName(), text);
    }
    form->addRow(QString(), m_inOrder);
    QDialogButtonBox* buttons = acceptOrCancel(*this);
    form->addRow(buttons);
    resize(560, 420);
}

void PackDetailsDialog::browse() {
    const QString path =
        QFileDialog::getOpenFileName(this, tr("Choose an Icon"), m_folder, tr("Pictures (*.png *.svg)"));
    if (!path.isEmpty()) {
        m_icon->setText(QDir(m_folder).relativeFilePath(path));
    }
}

void PackDetailsDialog::applyTo(Pack& pack) const {
    const auto set = [&](const auto& property, const auto& value) {
        if (pack.about.get(property) != value) {
            pack.about.set(property, value);
        }
    };
    set(pack::icon, m_icon->text());
    set(pack::opening, m_opening->toPlainText());
    set(pack::ending, m_ending->toPlainText());
    set(pack::unlockInOrder, m_inOrder->isChecked());
}

} // namespace cellblock
