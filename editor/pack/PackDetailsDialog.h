#pragma once

#include "model/Pack.h"

#include <QDialog>

class QCheckBox;
class QLineEdit;
class QPlainTextEdit;

namespace cellblock {

/// What a pack shows its players besides its levels: icon, opening, ending, and whether levels unlock in order.
class PackDetailsDialog : public QDialog {
    Q_OBJECT

public:
    /// The icon's path is from `folder`.
    PackDetailsDialog(const Pack& pack, QString folder, QWidget* parent);

    /// Sets only what differs, so that a default is not written out.
    void applyTo(Pack& pack) const;

private:
    void browse();

    QString m_folder;
    QLineEdit* m_icon;
    QPlainTextEdit* m_opening;
    QPlainTextEdit* m_ending;
    QCheckBox* m_inOrder;
};

} // namespace cellblock
