#pragma once

#include <QDialog>

namespace cellblock {

/// Language, sound, display and game keys. Every change applies at once, so there is nothing to confirm.
class SettingsDialog : public QDialog {
    Q_OBJECT

public:
    explicit SettingsDialog(QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Makes the controls, in the language of the moment.
    void build();
    static QWidget* generalPanel();

    QWidget* m_content = nullptr;
};

} // namespace cellblock
