#include "docks/bots/AutoplayPanel.h"

#include "analysis/HeatColour.h"
#include "docks/bots/AutoplayPlots.h"
#include "scene/Theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QSpinBox>

namespace cellblock {

AutoplayPanel::AutoplayPanel(BotChoice& bot, QWidget* parent)
    : DocumentPanel(parent),
      m_bot(bot),
      m_picker(new BotPicker(bot)),
      m_games(new QSpinBox),
      m_heat(new QCheckBox),
      m_summary(plainLabel()),
      m_plots(new AutoplayPlots),
      m_job(LatestJob<AutoplayReport>::Overtaken::Cancel,
            [this](AutoplayReport report) { display(std::move(report)); }) {
    m_games->setObjectName(QStringLiteral("games"));
    m_games->setRange(1, 1000);
    m_games->setValue(50);
    m_games->setSingleStep(10);
    m_picker->addRow(tr("Games"), m_games);
    m_heat->setObjectName(QStringLiteral("heat"));
    m_heat->setToolTip(tr("Colours the level: blue for early in a game, red for late"));
    m_summary->setObjectName(QStringLiteral("autoplay-summary"));
    m_summary->setWordWrap(true);
    m_summary->setAlignment(Qt::AlignTop);

    auto* controls = new QWidget;
    controls->setMinimumWidth(widthOfLetters(*this, 23));
    auto* column = new QVBoxLayout(controls);
    column->setContentsMargins(6, 0, 4, 0);
    column->setSpacing(4);
    column->addWidget(m_picker);
    column->addWidget(m_heat);
    column->addWidget(m_summary, 1);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(controls);
    layout->addWidget(m_plots, 1);

    m_delay.setSingleShot(true);
    m_delay.setInterval(std::chrono::milliseconds(300));
    connect(&m_delay, &QTimer::timeout, this, &AutoplayPanel::run);
    connect(m_games, &QSpinBox::valueChanged, this, &AutoplayPanel::refresh);
    connect(m_heat, &QCheckBox::toggled, this, &AutoplayPanel::showHeat);
    connect(&m_bot, &BotChoice::changed, this, &AutoplayPanel::refresh);
}

void AutoplayPanel::watch(Document& document) {
    const Game& game = *document.level().game;
    if (!game.bots.empty()) {
        m_picker->setGame(game);
        m_plots->setGame(game);
        m_heat->setText(game.autoplay.heatLabel.text());
        m_heat->setVisible(game.autoplay.heatEvent != nullptr);
        connect(&document, &Document::changed, this, &AutoplayPanel::refresh);
    }
}

void AutoplayPanel::leave() {
    m_job.cancel();
    m_report.reset();
    showHeat();
}

void AutoplayPanel::refresh() {
    leave();
    m_summary->setText(tr("The bot is playing…"));
    if (isVisible()) {
        m_delay.start();
    }
}

void AutoplayPanel::showEvent(QShowEvent* /*event*/) {
    if (!m_report) {
        m_delay.start();
    }
}

void AutoplayPanel::hideEvent(QHideEvent* /*event*/) {
    m_delay.stop();
    m_job.cancel();
}

void AutoplayPanel::run() {
    if (document() == nullptr || document()->level().game->bots.empty()) {
        return;
    }
    const Level& level = document()->level();
    if (const QString reason = level.game->whyUnplayable(level, defaultStart(level)); !reason.isEmpty()) {
        m_summary->setText(reason);
        m_plots->setGame(*level.game);
        return;
    }
    const AutoplayOptions options{&m_bot.kind(*level.game), m_bot.skill(), m_games->value(), defaultStart(level).seed};
    m_job.request([level, options](const std::stop_token& stop) { return autoplay(level, options, stop); });
}

void AutoplayPanel::display(AutoplayReport report) {
    m_summary->setText(tr("Won %1 of %2. A game lasts %3 s on average.")
                           .arg(report.wins())
                           .arg(report.games.size())
                           .arg(qRound(report.meanTicks() / ticksPerSecond)));
    m_plots->display(report);
    m_report = std::move(report);
    showHeat();
}

void AutoplayPanel::showHeat() {
    if (document() == nullptr) {
        return;
    }
    Shapes shapes;
    if (m_heat->isChecked() && m_report) {
        for (const auto& [cell, lateness] : m_report->lateness) {
            shapes.emplace_back(shape::Box{cell.rect(), heatColour(lateness, 225), 0x60000000});
        }
    }
    document()->annotations().set(Annotations::Kind::AutoplayHeat, std::move(shapes));
}

} // namespace cellblock
