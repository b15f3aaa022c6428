#include "shell/start/StartPage.h"

#include "games/Games.h"
#include "play/MenuButton.h"
#include "play/campaign/CampaignScreen.h"
#include "play/settings/SettingsDialog.h"
#include "scene/Icons.h"
#include "scene/Theme.h"
#include "shell/start/GameCard.h"

#include <QBoxLayout>
#include <QDir>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QScrollBar>
#include <QTreeWidget>

namespace cellblock {

StartPage::StartPage(const RecentFiles& recent, QWidget* parent) : QScrollArea(parent), m_files(recent) {
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setAccessibleName(tr("Start page"));
}

// A start with a file to open never shows this page, and should not pay for it.
void StartPage::showEvent(QShowEvent* /*event*/) {
    if (widget() == nullptr) {
        build();
    }
    m_continue->setVisible(!CampaignScreen::lastPlayed().isEmpty());
}

void StartPage::resizeEvent(QResizeEvent* event) {
    if (widget() != nullptr) {
        arrangeCards();
    }
    QScrollArea::resizeEvent(event);
}

void StartPage::build() {
    m_recent = new QTreeWidget;
    m_noRecent = hintLabel(tr("Levels that you open or save appear here. You can also drop a file on this window."));
    auto* column = new QVBoxLayout;
    column->setSpacing(22);
    column->addStretch(1);
    column->addLayout(makeHeading());
    column->addLayout(makeCards());
    column->addLayout(makeRecentFiles());
    column->addStretch(2);

    auto* page = new QWidget;
    auto* centred = new QHBoxLayout(page);
    centred->addStretch();
    centred->addLayout(column);
    centred->addStretch();
    setWidget(page);
    page->setBackgroundRole(QPalette::Base);
    arrangeCards();

    connect(&m_files, &RecentFiles::changed, this, &StartPage::showRecentFiles, Qt::QueuedConnection);
    showRecentFiles();
}

QLayout* StartPage::makeHeading() {
    auto* logo = new QLabel;
    logo->setPixmap(QIcon(QStringLiteral(":/icons/cellblock.svg")).pixmap({64, 64}, devicePixelRatioF()));
    QLabel* name = plainLabel(tr("Cellblock"));
    emphasise(*name, 2.4);
    QLabel* motto = hintLabel(tr("Design a level, play it at once, and know after every edit whether it can be won."));
    motto->setWordWrap(false);
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(name);
    words->addWidget(motto);
    auto* heading = new QHBoxLayout;
    heading->setSpacing(14);
    heading->addWidget(logo);
    heading->addLayout(words, 1);
    auto* resume = new MenuButton(tr("Continue"));
    resume->setObjectName(QStringLiteral("continue"));
    resume->setToolTip(tr("Go on with the game that you played last"));
    connect(resume, &QPushButton::clicked, this, &StartPage::continueRequested);
    heading->addWidget(resume);
    m_continue = resume;
    auto* settings = new MenuButton(SettingsDialog::tr("Settings"));
    connect(settings, &QPushButton::clicked, this, [this] { SettingsDialog(this).exec(); });
    heading->addWidget(settings);
    return heading;
}

QLayout* StartPage::makeCards() {
    m_cardGrid = new QGridLayout;
    m_cardGrid->setSpacing(10);
    m_cardGrid->setAlignment(Qt::AlignLeft);
    for (const Game* game : allGames()) {
        auto* card = new GameCard(*game);
        connect(card, &GameCard::playRequested, this, &StartPage::playRequested);
        connect(card, &GameCard::newRequested, this, [this, game] { Q_EMIT newRequested(game); });
        connect(card, &GameCard::endlessRequested, this, [this, game] { Q_EMIT endlessRequested(game); });
        connect(card, &GameCard::editRequested, this, &StartPage::openRequested);
        m_cards << card;
    }
    return m_cardGrid;
}

/// In as few rows as fit the window, filled evenly.
void StartPage::arrangeCards() {
    const QMargins margins = widget()->layout()->contentsMargins();
    const int room = width() - verticalScrollBar()->sizeHint().width() - margins.left() - margins.right();
    const int count = static_cast<int>(m_cards.size());
    const int mostInRow =
        std::max(1, (room + m_cardGrid->spacing()) / (m_cards.first()->width() + m_cardGrid->spacing()));
    const int rows = (count + mostInRow - 1) / mostInRow;
    const int columns = (count + rows - 1) / rows;
    for (int index = 0; index < count; ++index) {
        m_cardGrid->removeWidget(m_cards[index]);
        m_cardGrid->addWidget(m_cards[index], index / columns, index % columns);
    }
}

QLayout* StartPage::makeRecentFiles() {
    QLabel* title = plainLabel(tr("Recent files"));
    emphasise(*title, 1.15);
    auto* browse = new QPushButton(icon("open"), tr("Open…"));
    browse->setToolTip(tr("Open a file"));
    connect(browse, &QPushButton::clicked, this, &StartPage::browseRequested);
    auto* heading = new QHBoxLayout;
    heading->addWidget(title, 1);
    heading->addWidget(browse);

    m_recent->setObjectName(QStringLiteral("recent-files"));
    m_recent->setAccessibleName(title->text());
    m_recent->setColumnCount(2);
    m_recent->setHeaderHidden(true);
    m_recent->setRootIsDecorated(false);
    m_recent->setFrameShape(NoFrame);
    m_recent->setTextElideMode(Qt::ElideMiddle);
    m_recent->header()->resizeSection(0, 260);
    m_recent->setFixedHeight(6 * (fontMetrics().height() + 10) + 2);
    m_recent->viewport()->setCursor(Qt::PointingHandCursor);
    for (const auto signal : {&QTreeWidget::itemClicked, &QTreeWidget::itemActivated}) {
        connect(m_recent, signal, this,
                [this](const QTreeWidgetItem* item) { Q_EMIT openRequested(item->data(0, Qt::UserRole).toString()); });
    }

    auto* layout = new QVBoxLayout;
    layout->setSpacing(6);
    layout->addLayout(heading);
    layout->addWidget(m_noRecent);
    layout->addWidget(m_recent);
    return layout;
}

void StartPage::showRecentFiles() {
    m_recent->clear();
    for (const QString& path : RecentFiles::paths()) {
        const QFileInfo file(path);
        auto* item = new QTreeWidgetItem(m_recent, {file.fileName(), QDir::toNativeSeparators(file.path())});
        item->setData(0, Qt::UserRole, path);
        item->setSizeHint(0, {0, fontMetrics().height() + 10});
        item->setForeground(1, palette().placeholderText());
    }
    m_recent->setVisible(m_recent->topLevelItemCount() > 0);
    m_noRecent->setVisible(m_recent->topLevelItemCount() == 0);
}

} // namespace cellblock
