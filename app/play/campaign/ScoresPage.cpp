#include "play/campaign/ScoresPage.h"

#include "play/Hud.h"
#include "play/MenuButton.h"
#include "play/campaign/MedalStrip.h"
#include "scene/Theme.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QTreeWidget>

namespace cellblock {
namespace {

constexpr QSize medalsSize(90, 30);
constexpr int timeColumn = 2;
constexpr int resultColumn = 3;
constexpr int medalsColumn = 4;
constexpr int replayRole = Qt::UserRole;

QPixmap medalsOf(const HighScore& score, const Campaign::Stage& stage, double pixelRatio) {
    QPixmap strip(medalsSize * pixelRatio);
    strip.setDevicePixelRatio(pixelRatio);
    strip.fill(Qt::transparent);
    QPainter painter(&strip);
    for (int place = 0; const Medal* medal : stage.medals) {
        painter.drawPixmap(place++ * medalsSize.height(), 0,
                           medalPicture({medal, score.holds(*medal, stage.par)}, medalsSize.height(), pixelRatio));
    }
    return strip;
}

} // namespace

ScoresPage::ScoresPage(std::shared_ptr<Campaign> campaign, QWidget* parent)
    : QWidget(parent),
      m_campaign(std::move(campaign)),
      m_title(plainLabel()),
      m_table(new QTreeWidget),
      m_note(hintLabel()),
      m_watch(new MenuButton(tr("Watch"))) {
    QLabel* heading = plainLabel(tr("High scores"));
    emphasise(*heading, 2);
    heading->setForegroundRole(QPalette::Link);
    setUpTable();
    m_note->setAlignment(Qt::AlignCenter);
    auto* back = new MenuButton(tr("Back"));
    connect(back, &QPushButton::clicked, this, &ScoresPage::backRequested);
    connect(m_watch, &QPushButton::clicked, this, &ScoresPage::watch);
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(m_watch);
    buttons->addWidget(back);
    buttons->addStretch();

    auto* page = new QWidget;
    page->setMaximumSize(820, 680);
    auto* column = new QVBoxLayout(page);
    column->setSpacing(12);
    column->addWidget(heading, 0, Qt::AlignCenter);
    column->addLayout(makeHeading());
    column->addWidget(m_table, 1);
    column->addWidget(m_note);
    column->addLayout(buttons);
    (new QHBoxLayout(this))->addWidget(page);
    setFocusProxy(m_table);
}

QLayout* ScoresPage::makeHeading() {
    emphasise(*m_title, 1.3);
    m_title->setAlignment(Qt::AlignCenter);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout;
    row->addWidget(m_title, 1);
    if (pageCount() > 1) {
        for (const int pages : {-1, 1}) {
            auto* button = new MenuButton(pages < 0 ? tr("Previous") : tr("Next"));
            button->setFocusPolicy(Qt::NoFocus);
            connect(button, &QPushButton::clicked, this, [this, pages] { turn(pages); });
            row->insertWidget(pages + 1, button);
        }
    }
    return row;
}

void ScoresPage::setUpTable() {
    m_table->setAccessibleName(tr("High scores"));
    m_table->setHeaderLabels({tr("Rank"), tr("Score"), tr("Time"), tr("Result"), tr("Medals"), tr("Date")});
    m_table->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->setRootIsDecorated(false);
    m_table->setAlternatingRowColors(true);
    m_table->setAllColumnsShowFocus(true);
    m_table->setIconSize(medalsSize);
    m_table->installEventFilter(this);
    connect(m_table, &QTreeWidget::itemDoubleClicked, this, &ScoresPage::watch);
    connect(m_table, &QTreeWidget::currentItemChanged, this,
            [this] { m_watch->setEnabled(QFileInfo::exists(chosenReplay())); });
}

int ScoresPage::pageCount() const {
    return m_campaign->count() + int{m_campaign->count() > 1 && m_campaign->stage(0).arcade};
}

void ScoresPage::showLevel(int index) {
    m_index = index;
    const bool runs = index == m_campaign->count();
    if (!runs) {
        const Hash key = m_campaign->stage(index).fingerprint;
        m_campaign->setScores(index, key, Scores::load(key));
    }
    const Campaign::Stage stage =
        runs ? Campaign::Stage{.title = tr("Runs through the pack"), .scores = Scores::load(m_campaign->runKey())}
             : m_campaign->stage(index);
    const bool numbered = !runs && m_campaign->isPack();
    m_title->setText(numbered ? tr("Level %1: %2").arg(index + 1).arg(stage.title) : stage.title);
    m_table->clear();
    for (const HighScore& score : stage.scores.games) {
        if (m_table->topLevelItemCount() < Scores::tableRows) {
            addRow(score, stage);
        }
    }
    m_table->setColumnHidden(medalsColumn, stage.medals.empty());
    m_table->setColumnHidden(timeColumn, runs);
    m_table->setColumnHidden(resultColumn, runs);
    m_watch->setEnabled(false);
    m_table->setCurrentItem(m_table->topLevelItem(0));
    const QString hint = stage.scores.games.empty() ? tr("No scores yet.") : QString();
    m_note->setText(stage.scores.damage.value(0, hint));
}

void ScoresPage::addRow(const HighScore& score, const Campaign::Stage& stage) {
    auto* row = new QTreeWidgetItem({QString::number(m_table->topLevelItemCount() + 1),
                                     locale().toString(score.points),
                                     clockTime(score.ticks),
                                     score.won ? tr("Won") : tr("Lost"),
                                     {},
                                     locale().toString(score.when.toLocalTime().date(), QLocale::ShortFormat)});
    row->setIcon(medalsColumn, medalsOf(score, stage, devicePixelRatioF()));
    row->setSizeHint(0, {0, medalsSize.height() + 10});
    row->setData(0, replayRole, replayPathOf(stage.fingerprint, score));
    m_table->addTopLevelItem(row);
}

void ScoresPage::turn(int pages) {
    showLevel((m_index + pageCount() + pages) % pageCount());
}

QString ScoresPage::chosenReplay() const {
    return m_table->currentItem() != nullptr ? m_table->currentItem()->data(0, replayRole).toString() : QString();
}

void ScoresPage::watch() {
    if (m_watch->isEnabled()) {
        Q_EMIT watchRequested(m_index, chosenReplay());
    }
}

void ScoresPage::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    event->accept();
    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        turn(key == Qt::Key_Left ? -1 : 1);
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && !event->isAutoRepeat()) {
        watch();
    } else if (key == Qt::Key_Escape && !event->isAutoRepeat()) {
        Q_EMIT backRequested();
    } else {
        event->ignore();
    }
}

bool ScoresPage::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress) {
        return false;
    }
    keyPressEvent(static_cast<QKeyEvent*>(event));
    return event->isAccepted();
}

} // namespace cellblock
