#include "shell/start/GameCard.h"

#include "games/Game.h"
#include "io/LevelFile.h"
#include "io/PackFile.h"
#include "scene/Atlas.h"
#include "scene/Icons.h"
#include "scene/Theme.h"
#include "scene/Thumbnail.h"

#include <QBoxLayout>
#include <QDir>
#include <QEvent>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QPainterPath>
#include <QPushButton>

namespace cellblock {
namespace {

constexpr QSize pictureSize(240, 160);

QStringList shippedLevels(const Game& game) {
    const Result<QStringList> paths = levelPathsIn(shippedPackPath(game));
    return paths ? *paths : QStringList();
}

/// Beside its campaign.
QStringList otherShippedPacks(const Game& game) {
    const QString campaign = shippedPackPath(game);
    QStringList paths;
    for (const QFileInfo& file : QFileInfo(campaign).dir().entryInfoList({QStringLiteral("*.") + packSuffix})) {
        paths << file.filePath();
    }
    paths.removeOne(campaign);
    return paths;
}

} // namespace

GameCard::GameCard(const Game& game, QWidget* parent) : QWidget(parent), m_game(game) {
    setFixedWidth(pictureSize.width());
    QLabel* name = plainLabel(game.name.text());
    emphasise(*name, 1.35);
    QLabel* pitch = hintLabel(game.pitch.text());
    pitch->setAlignment(Qt::AlignTop);
    pitch->setFixedHeight(3 * fontMetrics().lineSpacing());

    auto* buttons = new QHBoxLayout;
    const auto addButton = [&](const char* id, const QString& text, const QString& tip) {
        auto* button = new QPushButton(text);
        button->setObjectName(QStringLiteral("%1-%2").arg(QLatin1String(id), QLatin1String(game.key)));
        button->setToolTip(tip);
        button->setAccessibleName(tr("%1: %2").arg(game.name.text(), text));
        button->setAutoDefault(true);
        button->setMinimumSize(40, 30);
        buttons->addWidget(button);
        return button;
    };
    connect(addButton("play", tr("Play"), tr("Play the levels that come with Cellblock")), &QPushButton::clicked, this,
            [this] { Q_EMIT playRequested(shippedPackPath(m_game)); });
    auto* levels = new QMenu(this);
    addButton("edit", tr("Edit"), tr("Open a copy of one of those levels"))->setMenu(levels);
    connect(levels, &QMenu::aboutToShow, this, [this, levels] { listLevels(*levels); });
    connect(addButton("new", tr("New"), tr("Start a level of your own")), &QPushButton::clicked, this,
            &GameCard::newRequested);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, pictureSize.height() + 10, 12, 12);
    auto* heading = new QHBoxLayout;
    heading->addWidget(name, 1);
    name->setFixedHeight(name->sizeHint().height() + 6);
    const auto addExtra = [&](QPushButton* button, const QString& id, const QString& tip) {
        button->setObjectName(id + u'-' + QLatin1String(game.key));
        button->setToolTip(tip);
        button->setAutoDefault(true);
        button->setFixedHeight(name->height());
        heading->addWidget(button);
        return button;
    };
    if (game.generator) {
        connect(addExtra(new QPushButton(icon("generate"), tr("Endless…")), QStringLiteral("endless"),
                         tr("Play one random level after another")),
                &QPushButton::clicked, this, &GameCard::endlessRequested);
    }
    for (const QString& path : otherShippedPacks(game)) {
        m_packButtons[path] =
            addExtra(new QPushButton, QFileInfo(path).baseName(), tr("Play the levels that come with Cellblock"));
        connect(m_packButtons[path], &QPushButton::clicked, this, [this, path] { Q_EMIT playRequested(path); });
    }
    namePacks();
    layout->addLayout(heading);
    layout->addWidget(pitch);
    layout->addLayout(buttons);
}

void GameCard::namePacks() {
    for (const auto& [path, button] : m_packButtons.asKeyValueRange()) {
        if (const Result<Pack> shipped = loadPack(path)) {
            button->setText(shipped->about.get(pack::title));
        }
    }
}

void GameCard::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange) {
        namePacks();
    }
    QWidget::changeEvent(event);
}

void GameCard::listLevels(QMenu& menu) {
    menu.clear();
    for (const QString& path : shippedLevels(m_game)) {
        if (const Result<Level> level = loadLevel(path)) {
            menu.addAction(withoutMnemonic(level->titleOr(path)), this, [this, path] { Q_EMIT editRequested(path); });
        }
    }
}

void GameCard::paintEvent(QPaintEvent* /*event*/) {
    if (m_picture.isNull()) {
        // The first levels are lessons, and too bare to show the game.
        constexpr qsizetype lessons = 2;
        const QStringList levels = shippedLevels(m_game);
        if (const Result<Level> level = loadLevel(levels.value(std::min(lessons, levels.size() - 1)))) {
            constexpr int largestCell = 48;
            m_picture = renderStart(Atlas::shared(), *level, pictureSize * 4, largestCell)
                            .scaled(pictureSize * devicePixelRatioF(), Qt::KeepAspectRatioByExpanding,
                                    Qt::SmoothTransformation);
        }
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath outline;
    outline.addRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
    painter.fillPath(outline, palette().window());
    painter.setClipPath(outline);
    painter.drawImage(QRect({}, pictureSize), m_picture, QRect({}, pictureSize * devicePixelRatioF()));
    painter.setClipping(false);
    painter.strokePath(outline, palette().color(QPalette::Mid));
}

} // namespace cellblock
