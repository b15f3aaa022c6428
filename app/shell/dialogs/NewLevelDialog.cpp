#include "shell/dialogs/NewLevelDialog.h"

#include "games/Games.h"
#include "model/CommonProperties.h"
#include "scene/Dialogs.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace cellblock {

NewLevelDialog::NewLevelDialog(const Game& game, QWidget* parent)
    : QDialog(parent), m_game(new QComboBox), m_title(new QLineEdit), m_width(new QSpinBox), m_height(new QSpinBox) {
    setWindowTitle(tr("New Level"));
    for (const Game* each : allGames()) {
        m_game->addItem(each->name.text());
        if (each == &game) {
            m_game->setCurrentIndex(m_game->count() - 1);
        }
    }
    m_title->setPlaceholderText(tr("Untitled"));
    m_title->setMinimumWidth(240);
    for (QSpinBox* side : {m_width, m_height}) {
        side->setRange(leastSide, maxLevelSide);
        side->setSuffix(tr(" cells"));
        side->setCorrectionMode(QAbstractSpinBox::CorrectToNearestValue);
    }
    QDialogButtonBox* buttons = acceptOrCancel(*this, tr("Create"));

    auto* layout = new QFormLayout(this);
    layout->addRow(tr("&Game"), m_game);
    layout->addRow(tr("&Title"), m_title);
    layout->addRow(tr("&Width"), m_width);
    layout->addRow(tr("&Height"), m_height);
    layout->addRow(buttons);

    connect(m_game, &QComboBox::currentIndexChanged, this, &NewLevelDialog::useDefaultSize);
    useDefaultSize();
    m_title->setFocus();
}

Level NewLevelDialog::level() const {
    Level level = game().newLevel({m_width->value(), m_height->value()});
    if (const QString title = m_title->text().trimmed(); !title.isEmpty()) {
        level.about.set(common::title, title);
    }
    return level;
}

const Game& NewLevelDialog::game() const {
    return *allGames()[m_game->currentIndex()];
}

void NewLevelDialog::useDefaultSize() {
    m_width->setValue(game().defaultSize.width());
    m_height->setValue(game().defaultSize.height());
}

} // namespace cellblock
