#include "shell/GameCard.h"

#include "games/Game.h"
#include "io/LevelFile.h"
#include "io/PackFile.h"
#include "scene/Atlas.h"
#include "scene/Icons.h"
#include "scene/Theme.h"
#include "scene/Thumbnail.h"

#include <QBoxLayout>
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
            &GameCard::playRequested);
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
    if (game.generator) {
        auto* endless = new QPushButton(icon("generate"), tr("Endless…"));
        endless->setObjectName(QStringLiteral("endless-") + game.key);
        endless->setToolTip(tr("Play one random level after another"));
        endless->setAutoDefault(true);
        endless->setFixedHeight(name->height());
        connect(endless, &QPushButton::clicked, this, &GameCard::endlessRequested);
        heading->addWidget(endless);
    }
    layout->addLayout(heading);
    layout->addWidget(pitch);
    layout->addLayout(buttons);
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
        if (const Result<Level> level = loadLevel(shippedLevels(m_game).value(0))) {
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
