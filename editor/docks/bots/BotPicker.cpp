#include "docks/bots/BotPicker.h"

#include "scene/Dialogs.h"

#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>

namespace cellblock {

void BotChoice::setKind(const Game& game, int index) {
    m_indices[&game] = index;
    Q_EMIT changed();
}

void BotChoice::setSkill(int skill) {
    if (std::exchange(m_skill, skill) != skill) {
        Q_EMIT changed();
    }
}

BotPicker::BotPicker(BotChoice& choice, QWidget* parent)
    : QWidget(parent), m_choice(choice), m_layout(new QFormLayout(this)), m_kind(new QComboBox), m_skill(new QSpinBox) {
    m_kind->setObjectName(QStringLiteral("bot"));
    m_kind->setFocusPolicy(Qt::TabFocus);
    keepEscapeInList(*m_kind);
    m_skill->setObjectName(QStringLiteral("skill"));
    m_skill->setRange(0, BotOptions::fullSkill);
    m_skill->setSingleStep(10);
    m_skill->setSuffix(tr("%"));
    m_skill->setToolTip(tr("How well the bot plays. Lower it to learn how a beginner fares."));
    m_layout->setContentsMargins({});
    m_layout->setVerticalSpacing(3);
    addRow(tr("Bot"), m_kind);
    addRow(tr("Bot's skill"), m_skill);
    connect(m_kind, &QComboBox::activated, this, [this](int index) { m_choice.setKind(*m_game, index); });
    connect(m_skill, &QSpinBox::valueChanged, &m_choice, &BotChoice::setSkill);
    connect(&m_choice, &BotChoice::changed, this, &BotPicker::refresh);
}

void BotPicker::addRow(const QString& label, QWidget* field) {
    m_layout->addRow(label, field);
}

void BotPicker::setGame(const Game& game) {
    m_game = &game;
    m_kind->clear();
    for (const BotKind& kind : game.bots) {
        m_kind->addItem(kind.label.text());
    }
    refresh();
}

void BotPicker::refresh() {
    const BotKind* kind = m_game != nullptr && !m_game->bots.empty() ? &m_choice.kind(*m_game) : nullptr;
    m_layout->setRowVisible(m_kind, m_kind->count() > 1);
    m_layout->setRowVisible(m_skill, kind != nullptr && kind->hasSkill);
    if (kind != nullptr) {
        m_kind->setCurrentIndex(static_cast<int>(kind - m_game->bots.data()));
    }
    if (m_skill->value() != m_choice.skill()) {
        m_skill->setValue(m_choice.skill());
    }
}

} // namespace cellblock
