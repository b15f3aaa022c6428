#include "play/campaign/CampaignMenu.h"

#include "play/MenuButton.h"
#include "play/campaign/Campaign.h"
#include "play/campaign/LevelGrid.h"
#include "play/sound/Sound.h"
#include "scene/Theme.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QProgressBar>

#include <algorithm>

namespace cellblock {

CampaignMenu::CampaignMenu(std::shared_ptr<Campaign> campaign, const QString& leaveText, bool offerAbout,
                           QWidget* parent)
    : QWidget(parent),
      m_campaign(std::move(campaign)),
      m_grid(new LevelGrid(*m_campaign)),
      m_progress(hintLabel()),
      m_bar(new QProgressBar),
      m_message(plainLabel()) {
    setAccessibleName(m_campaign->title());
    m_message->setObjectName(QStringLiteral("menu-message"));
    m_message->hide();
    m_message->setWordWrap(true);
    m_message->setMargin(12);
    m_message->setForegroundRole(QPalette::Link);
    m_message->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* levels = new QVBoxLayout;
    levels->addWidget(m_grid, 1);
    levels->addWidget(m_message);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makeSide(leaveText, offerAbout));
    layout->addLayout(levels, 1);
    setFocusProxy(m_buttons.first());
    setCurrentLevel(0);

    connect(m_grid, &LevelGrid::chosen, playChoiceSound);
    connect(m_grid, &LevelGrid::chosen, this, &CampaignMenu::choose);
    connect(m_campaign.get(), &Campaign::progressChanged, this, [this] {
        if (isVisible()) {
            showProgress();
        }
    });
}

QWidget* CampaignMenu::makeSide(const QString& leaveText, bool offerAbout) {
    auto* panel = new QWidget;
    panel->setFixedWidth(290);
    auto* side = new QVBoxLayout(panel);
    side->setContentsMargins(28, 16, 28, 16);
    side->setSpacing(8);
    side->addStretch(2);
    addHeading(*side);
    side->addSpacing(6);
    const auto add = [&](const QString& text, void (CampaignMenu::*request)()) {
        m_buttons << new MenuButton(text);
        connect(m_buttons.last(), &QPushButton::clicked, this, request);
        side->addWidget(m_buttons.last());
    };
    add(tr("Play"), &CampaignMenu::continueRequested);
    add(tr("Load…"), &CampaignMenu::loadRequested);
    add(tr("High scores"), &CampaignMenu::scoresRequested);
    add(tr("Settings…"), &CampaignMenu::settingsRequested);
    if (offerAbout) {
        add(tr("About and licences…"), &CampaignMenu::aboutRequested);
    }
    add(leaveText, &CampaignMenu::leaveRequested);
    side->addStretch(3);
    return panel;
}

void CampaignMenu::addHeading(QBoxLayout& side) {
    constexpr int longestText = 60;
    auto* logo = new QLabel;
    logo->setPixmap(m_campaign->icon().pixmap({96, 96}, devicePixelRatioF()));
    QLabel* title = plainLabel(m_campaign->title().left(longestText));
    title->setWordWrap(true);
    title->setForegroundRole(QPalette::Link);
    emphasise(*title, 2);
    const QString author = m_campaign->about().get(pack::author).simplified().left(longestText);
    QLabel* byline = hintLabel(tr("by %1").arg(author));
    for (QLabel* label : {logo, title, byline, m_progress}) {
        label->setAlignment(Qt::AlignCenter);
        side.addWidget(label);
    }
    if (author.isEmpty()) {
        byline->hide();
    }
    m_progress->setObjectName(QStringLiteral("menu-progress"));
    QPalette colours;
    colours.setColor(QPalette::Highlight, ink::good);
    m_bar->setPalette(colours);
    m_bar->setTextVisible(false);
    m_bar->setFixedHeight(8);
    m_bar->setMaximum(m_campaign->count());
    side.addWidget(m_bar);
}

int CampaignMenu::currentLevel() const {
    return m_grid->currentIndex().row();
}

void CampaignMenu::setCurrentLevel(int index) {
    m_grid->setCurrentIndex(m_campaign->index(index));
}

void CampaignMenu::choose(int index) {
    if (const QString error = m_campaign->stage(index).error; !error.isEmpty()) {
        showMessage(error);
    } else if (m_campaign->isLocked(index)) {
        showMessage(tr("Win the level before this one to open it."));
    } else {
        Q_EMIT levelChosen(index);
    }
}

void CampaignMenu::showProgress() {
    const std::vector<Hash> saves = filledSlots(Slot::Automatic);
    bool saved = false;
    int won = 0;
    int offered = 0;
    int held = 0;
    QStringList damage;
    for (int index = 0; index < m_campaign->count(); ++index) {
        if (const Campaign::Stage* stage = m_campaign->known(index)) {
            saved = saved || std::ranges::count(saves, stage->fingerprint) > 0;
            won += int{stage->scores.isWon()};
            for (const Medal* medal : stage->medals) {
                ++offered;
                held += int{stage->scores.holds(*medal, stage->par)};
            }
            if (!stage->error.isEmpty()) {
                damage << stage->error;
            }
            damage << stage->scores.damage;
        }
    }
    const QString levels = tr("Levels %1/%2").arg(won).arg(m_campaign->count());
    m_progress->setText(offered == 0 ? levels : tr("%1  ·  Medals %2/%3").arg(levels).arg(held).arg(offered));
    m_bar->setValue(won);
    m_buttons.first()->setText(saved || (won > 0 && won < m_campaign->count()) ? tr("Continue") : tr("Play"));
    if (!damage.isEmpty()) {
        showMessage(damage.mid(0, 3).join(u'\n'));
    }
}

void CampaignMenu::showMessage(const QString& text) {
    m_message->setText(text);
    m_message->show();
}

void CampaignMenu::showEvent(QShowEvent* /*event*/) {
    showProgress();
}

void CampaignMenu::keyPressEvent(QKeyEvent* event) {
    const qsizetype current = m_buttons.indexOf(focusWidget());
    switch (event->key()) {
    case Qt::Key_Up:
        m_buttons[(current + m_buttons.size() - 1) % m_buttons.size()]->setFocus();
        break;
    case Qt::Key_Down:
        m_buttons[(current + 1) % m_buttons.size()]->setFocus();
        break;
    case Qt::Key_Left:
        setFocus();
        break;
    case Qt::Key_Right:
        m_grid->setFocus();
        break;
    case Qt::Key_Escape:
        if (!event->isAutoRepeat()) {
            Q_EMIT leaveRequested();
        }
        break;
    default:
        event->ignore();
    }
}

} // namespace cellblock
