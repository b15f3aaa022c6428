#include "shell/packs/ExportGameDialog.h"

#include "analysis/LatestJob.h"
#include "export/GameIcon.h"
#include "io/Files.h"
#include "model/Pack.h"
#include "scene/Dialogs.h"
#include "scene/Theme.h"
#include "shell/dialogs/Question.h"
#include "shell/files/RecentFiles.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>

namespace cellblock {
namespace {

QLatin1String endingFor(Target target) {
    return QLatin1String(target == Target::Windows ? ".exe" : ".run");
}

QDir folderOf(const Draft& draft) {
    return draft.path.isEmpty() ? QDir(RecentFiles::folder()) : QFileInfo(draft.path).absoluteDir();
}

} // namespace

ExportGameDialog::ExportGameDialog(Draft draft, QWidget* parent)
    : QDialog(parent),
      m_draft(std::move(draft)),
      m_title(new QLineEdit(m_draft.about.get(pack::title))),
      m_icon(new QLineEdit),
      m_target(new QComboBox),
      m_file(new QLineEdit),
      m_noPlayer(hintLabel()),
      m_status(plainLabel(tr("Checking the levels…"))),
      m_progress(new QProgressBar),
      m_doubts(new QListWidget),
      m_open(new QPushButton(tr("Open Level"))),
      m_export(new QPushButton(tr("Export"))) {
    setWindowTitle(tr("Export Game"));
    m_status->setObjectName(QStringLiteral("export-status"));
    m_status->setWordWrap(true);
    m_progress->setFormat(QStringLiteral("%v / %m"));
    m_progress->setMaximum(static_cast<int>(m_draft.levels.size()));
    m_progress->setValue(0);
    m_doubts->setAccessibleName(tr("Levels to look at"));
    m_doubts->setWordWrap(true);
    m_doubts->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_doubts->setSpacing(3);
    m_doubts->hide();

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(hintLabel(tr("Makes one file that plays without Cellblock. Levels go in as they are in the "
                                   "editor, unsaved edits included.")));
    layout->addLayout(makeForm());
    layout->addSpacing(8);
    layout->addWidget(m_status);
    layout->addWidget(m_progress);
    layout->addWidget(m_doubts, 1);
    layout->addStretch();
    layout->addLayout(makeButtons());
    m_export->setDefault(true); // Only now is it the dialog's.
    resize(620, 400);

    connect(m_doubts, &QListWidget::itemDoubleClicked, this, &ExportGameDialog::openLevel);
    connect(&m_checks, &QFutureWatcherBase::progressValueChanged, m_progress, &QProgressBar::setValue);
    connect(&m_checks, &QFutureWatcherBase::finished, this, &ExportGameDialog::listDoubts);
    connect(&m_writing, &QFutureWatcherBase::finished, this, &ExportGameDialog::onWritten);
    m_checks.setFuture(prepareLevels(m_draft, m_stop.get_token()));
}

ExportGameDialog::~ExportGameDialog() {
    m_checks.cancel();
    m_stop.request_stop();
}

QLayout* ExportGameDialog::makeForm() {
    auto* form = new QFormLayout;
    const auto addRow = [&](const char* name, const QString& label, QWidget* field,
                            void (ExportGameDialog::*choose)()) {
        field->setObjectName(QLatin1String(name));
        field->setAccessibleName(label);
        auto* row = new QHBoxLayout;
        row->addWidget(field, 1);
        if (choose != nullptr) {
            auto* button = new QPushButton(tr("Choose…"));
            button->setAutoDefault(false);
            connect(button, &QPushButton::clicked, this, choose);
            row->addWidget(button);
        }
        form->addRow(label, row);
    };
    addRow("export-title", pack::title.label.text(), m_title, nullptr);
    addRow("export-icon", pack::icon.label.text(), m_icon, &ExportGameDialog::chooseIcon);
    addRow("export-target", tr("System"), m_target, nullptr);
    addRow("export-file", tr("Save to"), m_file, &ExportGameDialog::chooseFile);
    form->addRow(m_noPlayer);
    m_noPlayer->setObjectName(QStringLiteral("export-no-player"));
    m_noPlayer->setForegroundRole(QPalette::Link);
    m_title->setPlaceholderText(m_title->text());

    m_icon->setPlaceholderText(tr("Cellblock's icon"));
    m_icon->setText(QDir::toNativeSeparators(m_draft.about.get(pack::icon)));
    QAction* preview = m_icon->addAction(QIcon(), QLineEdit::LeadingPosition);
    const auto showIcon = [this, preview] {
        const Result<QImage> icon = loadGameIcon(iconPath());
        preview->setIcon(icon ? QPixmap::fromImage(*icon) : QPixmap());
    };
    connect(m_icon, &QLineEdit::textChanged, this, showIcon);
    showIcon();

    m_target->addItems({nameOf(Target::Linux), nameOf(Target::Windows)});
    m_target->setCurrentIndex(static_cast<int>(thisSystem));
    // With an ending, because a pack's levels often lie in a folder of its name.
    m_file->setText(
        QDir::toNativeSeparators(folderOf(m_draft).filePath(toFileName(m_title->text()) + endingFor(thisSystem))));
    connect(m_target, &QComboBox::currentIndexChanged, this, &ExportGameDialog::followTarget);
    connect(m_file, &QLineEdit::textEdited, this, &ExportGameDialog::followFile);
    followTarget();
    return form;
}

QLayout* ExportGameDialog::makeButtons() {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(m_export, QDialogButtonBox::AcceptRole);
    m_export->setEnabled(false);
    m_open->setAutoDefault(false);
    m_open->hide();
    connect(m_open, &QPushButton::clicked, this, &ExportGameDialog::openLevel);
    connect(buttons, &QDialogButtonBox::accepted, this, &ExportGameDialog::write);
    connect(buttons, &QDialogButtonBox::rejected, this, &ExportGameDialog::reject);
    auto* row = new QHBoxLayout;
    row->addWidget(m_open);
    row->addWidget(buttons, 1);
    return row;
}

Target ExportGameDialog::target() const {
    return static_cast<Target>(m_target->currentIndex());
}

QString ExportGameDialog::iconPath() const {
    return m_icon->text().isEmpty() ? QString() : folderOf(m_draft).filePath(m_icon->text());
}

QString ExportGameDialog::outPath() const {
    return QDir::cleanPath(folderOf(m_draft).filePath(m_file->text()));
}

void ExportGameDialog::chooseIcon() {
    const QString path = QFileDialog::getOpenFileName(this, tr("Choose an Icon"), folderOf(m_draft).path(),
                                                      tr("Pictures (*.png *.svg)"));
    if (!path.isEmpty()) {
        m_icon->setText(QDir::toNativeSeparators(path));
    }
}

void ExportGameDialog::chooseFile() {
    const QString path = QFileDialog::getSaveFileName(this, windowTitle(), outPath());
    if (!path.isEmpty()) {
        m_mayReplace = path;
        m_file->setText(QDir::toNativeSeparators(path));
        followFile();
    }
}

void ExportGameDialog::followFile() {
    if (m_file->text().endsWith(endingFor(Target::Windows), Qt::CaseInsensitive)) {
        m_target->setCurrentIndex(static_cast<int>(Target::Windows));
    }
}

void ExportGameDialog::followTarget() {
    const QLatin1String other = endingFor(target() == Target::Windows ? Target::Linux : Target::Windows);
    if (m_file->text().endsWith(other, Qt::CaseInsensitive)) {
        m_file->setText(m_file->text().chopped(other.size()) + endingFor(target()));
    }
    const Result<> installed = checkPlayer(target());
    m_noPlayer->setText(installed.error());
    m_noPlayer->setHidden(bool(installed));
}

void ExportGameDialog::listDoubts() {
    int unplayable = 0;
    for (int index = 0; index < m_draft.levels.size(); ++index) {
        const Result<PreparedLevel> level = m_checks.resultAt(index);
        if (!level || !level->doubt.isEmpty()) {
            const QString text = level ? Text::tr("%1: %2").arg(level->title, level->doubt) : level.error();
            auto* item = new QListWidgetItem(QStringLiteral("%1. %2").arg(QString::number(index + 1), text));
            item->setData(Qt::UserRole, index);
            // What stops the export comes first.
            m_doubts->insertItem(level ? m_doubts->count() : unplayable++, item);
        }
    }
    const bool clean = m_doubts->count() == 0;
    if (unplayable > 0) {
        m_status->setText(tr("Levels that cannot be played: %1. Mend or remove them first.").arg(unplayable));
    } else if (clean) {
        m_status->setText(tr("Shown winnable: %1 of %1.").arg(m_draft.levels.size()));
    } else {
        m_status->setText(
            tr("Players may get stuck in these levels: %1 of %2.").arg(m_doubts->count()).arg(m_draft.levels.size()));
        m_export->setText(tr("Export Anyway"));
    }
    m_progress->hide();
    m_doubts->setHidden(clean);
    m_doubts->setCurrentRow(0);
    m_open->setHidden(clean);
    m_export->setEnabled(unplayable == 0);
}

void ExportGameDialog::openLevel() {
    reject();
    Q_EMIT levelChosen(m_doubts->currentItem()->data(Qt::UserRole).toInt());
}

void ExportGameDialog::write() {
    // Windows runs nothing else.
    if (target() == Target::Windows && !m_file->text().isEmpty() && !hasSuffix(outPath(), QLatin1String("exe"))) {
        m_file->setText(m_file->text() + endingFor(Target::Windows));
    }
    Draft draft = m_draft;
    if (!m_title->text().trimmed().isEmpty()) {
        draft.about.set(pack::title, m_title->text());
    }
    draft.about.set(pack::icon, iconPath());
    const QString out = outPath();
    if (const Result<> possible = checkExport(draft, target(), out); !possible) {
        showError(this, tr("The game was not exported"), possible.error());
        return;
    }
    if (QFileInfo::exists(out) && out != m_mayReplace &&
        ask(this, windowTitle(), tr("%1 already exists.").arg(QDir::toNativeSeparators(out)),
            {tr("Replace"), tr("Cancel")}, 0) != 0) {
        return;
    }
    setEnabled(false);
    m_progress->setRange(0, 0);
    m_progress->show();
    m_writing.setFuture(
        QtConcurrent::run(&urgentThreads(), exportGame, draft, m_checks.future().results(), target(), out));
}

void ExportGameDialog::onWritten() {
    setEnabled(true);
    m_progress->hide();
    if (const Result<> written = m_writing.result(); !written) {
        showError(this, tr("The game was not exported"), written.error());
        return;
    }
    PlainMessage box(this, QMessageBox::Information, windowTitle(),
                     tr("The game is ready. This one file is all that a player needs:\n\n%1")
                         .arg(QDir::toNativeSeparators(outPath())),
                     QMessageBox::Close);
    box.exec();
    accept();
}

void ExportGameDialog::reject() {
    if (isEnabled()) {
        QDialog::reject();
    }
}

} // namespace cellblock
