#pragma once

#include "export/GameExport.h"

#include <QDialog>
#include <QFutureWatcher>

class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QProgressBar;

namespace cellblock {

/// Checks the levels while the user names the game, lists those in doubt, and writes the game.
class ExportGameDialog : public QDialog {
    Q_OBJECT

public:
    ExportGameDialog(Draft draft, QWidget* parent);
    ~ExportGameDialog() override;

    /// Does nothing while the game is being written.
    void reject() override;

Q_SIGNALS:
    /// The dialog has closed, so that the user can mend that level.
    void levelChosen(int index);

private:
    QLayout* makeForm();
    QLayout* makeButtons();
    Target target() const;
    QString iconPath() const;
    QString outPath() const;
    void chooseIcon();
    void chooseFile();
    void followFile();
    void followTarget();
    void listDoubts();
    void openLevel();
    void write();
    void onWritten();

    Draft m_draft;
    QLineEdit* m_title;
    QLineEdit* m_icon;
    QComboBox* m_target;
    QLineEdit* m_file;
    QLabel* m_noPlayer;
    QLabel* m_status;
    QProgressBar* m_progress;
    QListWidget* m_doubts;
    QPushButton* m_open;
    QPushButton* m_export;
    QString m_mayReplace; ///< A file that the user has already agreed to replace.
    std::stop_source m_stop;
    QFutureWatcher<Result<PreparedLevel>> m_checks;
    QFutureWatcher<Result<>> m_writing;
};

} // namespace cellblock
