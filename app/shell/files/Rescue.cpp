#include "shell/files/Rescue.h"

#include "base/Text.h"
#include "document/Backups.h"
#include "document/Snapshots.h"
#include "io/LevelFile.h"
#include "scene/Theme.h"
#include "shell/MainWindow.h"
#include "shell/dialogs/Question.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace cellblock {
namespace {

QString describe(const QString& name, const QDateTime& time) {
    return Text::tr("%1  (%2)").arg(name, QLocale().toString(time, Text::tr("d MMM yyyy, HH:mm:ss")));
}

QString summarise(const QStringList& lines) {
    constexpr int mostShown = 12;
    const QString shown = lines.mid(0, mostShown).join(u'\n');
    return lines.size() > mostShown ? Text::tr("%1\nand %2 more").arg(shown).arg(lines.size() - mostShown) : shown;
}

/// The index, or -1 if the user cancels.
int chooseBackup(QWidget& parent, const QList<Backup>& backups) {
    QDialog dialog(&parent);
    dialog.setWindowTitle(Text::tr("Open Backup"));
    dialog.resize(480, 380);
    auto* list = new QListWidget;
    list->setAccessibleName(Text::tr("Backups"));
    for (const Backup& backup : backups) {
        list->addItem(describe(backup.name, backup.replaced));
    }
    list->setCurrentRow(0);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Open)->setEnabled(!backups.isEmpty());
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(list, &QListWidget::itemDoubleClicked, &dialog, &QDialog::accept);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(hintLabel(Text::tr("Each save keeps the version that it replaces, listed here with the time of "
                                         "that save. A backup opens as a copy.")));
    layout->addWidget(list);
    layout->addWidget(buttons);
    return dialog.exec() == QDialog::Accepted ? list->currentRow() : -1;
}

} // namespace

void offerRecovery(MainWindow& window) {
    AbandonedWork work;
    if (!work.damaged().isEmpty()) {
        showError(&window, Text::tr("Some unsaved work cannot be recovered"),
                  Text::tr("These snapshots are damaged. They have been kept.\n\n%1").arg(summarise(work.damaged())));
    }
    QStringList names;
    for (const AbandonedWork::Found& found : work.found()) {
        names << describe(found.snapshot.name, found.written);
    }
    if (names.isEmpty()) {
        return;
    }
    const int answer = ask(&window, Text::tr("Recover Unsaved Work"),
                           Text::tr("Cellblock ended before this work was saved:\n\n%1\n\n"
                                    "Restoring opens it in tabs, and changes none of your files.")
                               .arg(summarise(names)),
                           {Text::tr("&Restore"), Text::tr("Discard"), Text::tr("&Later")}, 0);
    if (answer == 0) {
        window.returnToEditor();
        for (const AbandonedWork::Found& found : work.found()) {
            window.files().restore(found);
        }
    } else if (answer == 1) {
        work.discard();
    }
}

void openBackup(MainWindow& window) {
    const QList<Backup> backups = listBackups();
    const int chosen = chooseBackup(window, backups);
    if (chosen < 0) {
        return;
    }
    if (Result<Level> level = loadLevel(backups[chosen].path); level) {
        window.returnToEditor();
        window.workspace().add(std::move(*level));
    } else {
        showError(&window, Text::tr("The backup cannot be opened"), level.error());
    }
}

} // namespace cellblock
