#include "shell/dialogs/GeneratorDialog.h"

#include "docks/Plots.h"
#include "docks/properties/PropertyForm.h"
#include "model/CommonProperties.h"
#include "play/Hud.h"
#include "scene/Dialogs.h"
#include "scene/Icons.h"
#include "scene/Picture.h"
#include "scene/Theme.h"

#include <qcustomplot.h>

namespace cellblock {
namespace {

constexpr QSize pictureSize(520, 380);

Property<int> sideProperty(const char* key, Phrase label, int fallback, const Generator& generator) {
    return {{.key = key,
             .label = label,
             .help = Phrase::tr("The level's size."),
             .fallback = static_cast<double>(std::max(fallback, generator.leastSide)),
             .bounds = {.min = static_cast<double>(generator.leastSide), .max = maxLevelSide, .step = 2, .whole = true},
             .unit = Unit::Tiles}};
}

std::uint32_t freshSeed() {
    constexpr std::uint32_t easyToNote = 1'000'000;
    return QRandomGenerator::global()->bounded(easyToNote);
}

QImage pictureOf(const Recipe& recipe, double pixelRatio) {
    constexpr int largestCell = 48;
    const Level level = recipe.make();
    StartOptions start = defaultStart(level);
    start.withoutPlayer = true;
    Atlas atlas;
    QImage picture =
        renderPicture(atlas, level, *level.game->start(level, start), pictureSize * pixelRatio, largestCell);
    picture.setDevicePixelRatio(pixelRatio);
    return picture;
}

} // namespace

GeneratorDialog::GeneratorDialog(const Game& game, QSize size, const QString& acceptText, QWidget* parent)
    : QDialog(parent),
      m_game(game),
      m_width(sideProperty("width", Phrase::tr("Width"), size.width(), *game.generator)),
      m_height(sideProperty("height", Phrase::tr("Height"), size.height(), *game.generator)),
      m_form(new PropertyForm),
      m_picture(new QLabel),
      m_plotRow(new QHBoxLayout),
      m_pictureJob(LatestJob<QImage>::Overtaken::Deliver,
                   [this](const QImage& picture) { m_picture->setPixmap(QPixmap::fromImage(picture)); }),
      m_difficultyJob(LatestJob<Difficulties>::Overtaken::Cancel,
                      [this](const Difficulties& difficulties) { plot(difficulties); }) {
    setWindowTitle(tr("Generate: %1").arg(game.name.text()));
    m_values.set(common::seed, freshSeed());
    m_picture->setObjectName(QStringLiteral("preview"));
    m_picture->setAccessibleName(tr("Preview"));
    m_picture->setFixedSize(pictureSize);
    m_picture->setAlignment(Qt::AlignCenter);
    m_form->setMinimumWidth(250);
    auto* another = new QPushButton(icon("generate"), tr("&Another"));
    another->setToolTip(tr("Try another seed"));
    another->setAutoDefault(false);
    QDialogButtonBox* buttons = acceptOrCancel(*this, acceptText);

    auto* column = new QVBoxLayout;
    column->addWidget(m_form);
    column->addWidget(another);
    column->addStretch();
    column->addWidget(hintLabel(tr("The bars count other seeds, and the line marks this one.")));
    auto* layout = new QGridLayout(this);
    layout->addLayout(column, 0, 0);
    layout->addWidget(m_picture, 0, 1);
    layout->addLayout(m_plotRow, 1, 0, 1, 2);
    layout->setRowMinimumHeight(1, 120);
    layout->addWidget(buttons, 2, 0, 1, 2);

    connect(another, &QPushButton::clicked, this, [this] {
        m_values.set(common::seed, freshSeed());
        restart();
    });
    connect(m_form, &PropertyForm::requested, this, [this](const PropertyForm::Request& request) {
        request.change(m_values);
        restart();
    });
    restart();
}

Recipe GeneratorDialog::recipe() const {
    Recipe made{&m_game, {m_values.get(m_width), m_values.get(m_height)}, m_values.get(common::seed), m_values};
    // The recipe outlives these two.
    made.parameters.reset(m_width);
    made.parameters.reset(m_height);
    return made;
}

void GeneratorDialog::restart() {
    PropertyList specs{&m_width, &m_height, &common::seed};
    std::ranges::copy(m_game.generator->parameters, std::back_inserter(specs));
    m_form->display(specs, {&m_values});
    m_pictureJob.request(
        [made = recipe(), ratio = devicePixelRatioF()](const std::stop_token&) { return pictureOf(made, ratio); });
    m_difficultyJob.request([made = recipe()](const std::stop_token& stop) {
        constexpr int cellsToSpend = 4'000'000;
        const int seeds = std::clamp(cellsToSpend / (made.size.width() * made.size.height()), 4, 100);
        Difficulties difficulties;
        for (int later = 0; later < seeds && !stop.stop_requested(); ++later) {
            difficulties.push_back(made.game->generator->difficulty(made.make(later)));
        }
        return difficulties;
    });
}

void GeneratorDialog::plot(const Difficulties& difficulties) {
    for (int index = 0; const HudItem& own : difficulties.front()) {
        if (index == m_plots.size()) {
            m_plots << makePlot(own.label.text(), {});
            m_plotRow->addWidget(m_plots.last());
        }
        QCustomPlot& chart = *m_plots[index];
        std::vector<double> values;
        std::ranges::transform(difficulties, std::back_inserter(values),
                               [&](const auto& figures) { return figures[index].value; });
        chart.clearPlottables();
        chart.clearItems();
        plotHistogram(chart, values);
        auto* mark = new QCPItemStraightLine(&chart);
        mark->point1->setCoords(own.value, 0);
        mark->point2->setCoords(own.value, 1);
        mark->setPen(QPen(palette().windowText(), 2));
        chart.xAxis->setLabel(reading(own));
        chart.replot();
        ++index;
    }
}

} // namespace cellblock
