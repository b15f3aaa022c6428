#include "play/campaign/MedalStrip.h"

#include "play/Hud.h"
#include "scene/Atlas.h"
#include "scene/Theme.h"

#include <QGridLayout>
#include <QLabel>
#include <QPainter>

namespace cellblock {

QWidget* makeMedalStrip(const std::vector<ShownMedal>& medals, Ticks par) {
    constexpr int side = 52;
    auto* strip = new QWidget;
    auto* grid = new QGridLayout(strip);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(24);
    grid->setVerticalSpacing(2);
    for (int column = 0; const ShownMedal& shown : medals) {
        auto* picture = new QLabel;
        picture->setPixmap(medalPicture(shown, side, strip->devicePixelRatioF()));
        picture->setObjectName(QStringLiteral("medal-") + QLatin1String(shown.medal->key));
        picture->setAccessibleName(shown.held ? Text::tr("Earned") : Text::tr("Not earned"));
        QLabel* name = plainLabel(shown.medal->label.text());
        emphasise(*name);
        name->setForegroundRole(shown.held ? QPalette::Link : QPalette::PlaceholderText);
        QLabel* goal = hintLabel(shown.medal->goal.text().replace(QStringLiteral("%1"), clockTime(par)));
        goal->setWordWrap(false);
        for (int row = 0; QLabel * label : {picture, name, goal}) {
            grid->addWidget(label, row++, column, Qt::AlignCenter);
        }
        grid->setColumnStretch(column++, 1);
    }
    return strip;
}

QPixmap medalPicture(const ShownMedal& shown, int side, double pixelRatio) {
    QImage image = Atlas::shared().image(shown.medal->art, QSize(side, side) * pixelRatio);
    if (!shown.held) {
        QPainter painter(&image);
        const QImage grey = image.convertToFormat(QImage::Format_Grayscale8);
        painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
        painter.drawImage(0, 0, grey);
        painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
        painter.fillRect(image.rect(), QColor(0, 0, 0, 85));
    }
    QPixmap picture = QPixmap::fromImage(image);
    picture.setDevicePixelRatio(pixelRatio);
    return picture;
}

} // namespace cellblock
