#include "docks/VerdictBadge.h"

#include "docks/VerdictLook.h"
#include "document/LiveAnalysis.h"
#include "scene/Icons.h"
#include "scene/Theme.h"

#include <QPainter>

namespace cellblock {
namespace {

constexpr int iconSide = 18;
constexpr int padding = 10;

/// The width is counted in digits, which unlike letters are as wide in any language.
constexpr int leastDigits = 23;
constexpr int usualDigits = 36;

} // namespace

VerdictBadge::VerdictBadge(QWidget* parent) : DocumentPanel(parent) {
    emphasise(*this);
    setAccessibleName(tr("Verdict"));
    setMinimumWidth(fontMetrics().horizontalAdvance(u'0') * leastDigits);
    setFixedHeight(fontMetrics().height() + 14);
    m_checkingDelay.setSingleShot(true);
    m_checkingDelay.setInterval(std::chrono::milliseconds(120));
    connect(&m_checkingDelay, &QTimer::timeout, this, &VerdictBadge::showChecking);
}

QSize VerdictBadge::sizeHint() const {
    return {fontMetrics().horizontalAdvance(u'0') * usualDigits, height()};
}

void VerdictBadge::watch(Document& document) {
    showChecking();
    connect(&document.analysis(), &LiveAnalysis::reportChanged, this, &VerdictBadge::refresh);
}

void VerdictBadge::refresh() {
    if (document()->analysis().isChecking()) {
        m_checkingDelay.start();
        return;
    }
    m_checkingDelay.stop();
    const Report& report = document()->analysis().report();
    const VerdictLook look = lookOf(report.verdict);
    if (report.witness) {
        const double seconds = toSeconds(report.witness->play.inputs.length());
        const QString won = (report.by == Prover::Author ? tr("Won by the author in %L1 s") : tr("Winnable in %L1 s"))
                                .arg(seconds, 0, 'f', 1);
        display(report.slack ? tr("%1, slack %L2 s").arg(won).arg(toSeconds(*report.slack), 0, 'f', 1) : won, won,
                look.colour, look.icon);
        setToolTip(report.slack ? tr("A solution was played in the real game, and won. Its timing may be off by the "
                                     "slack, and still win.")
                                : tr("A solution was played in the real game, and won."));
    } else {
        display(look.name, look.name, look.colour, look.icon);
        setToolTip(plainToolTip(report.cause));
    }
}

void VerdictBadge::showChecking() {
    const QColor quiet = palette().color(QPalette::PlaceholderText);
    const QString text = tr("Checking…");
    display(text, text, quiet, icon("unknown", quiet));
}

void VerdictBadge::display(const QString& text, const QString& brief, const QColor& colour, const QIcon& picture) {
    if (text != m_text) {
        m_text = text;
        m_brief = brief;
        m_colour = colour;
        m_icon = picture;
        setAccessibleDescription(text);
        update();
    }
}

void VerdictBadge::paintEvent(QPaintEvent* /*event*/) {
    const int textLeft = padding + iconSide + 6;
    const int room = width() - textLeft - padding - 2;
    const QString shown = fontMetrics().horizontalAdvance(m_text) <= room
                              ? m_text
                              : fontMetrics().elidedText(m_brief, Qt::ElideRight, room);
    QRect pill = rect();
    pill.setLeft(width() - textLeft - fontMetrics().horizontalAdvance(shown) - padding - 2);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(m_colour);
    painter.setBrush(QColor::fromRgba(withAlpha(m_colour.rgb(), 40)));
    painter.drawRoundedRect(QRectF(pill).adjusted(0.5, 0.5, -0.5, -0.5), height() / 2.0, height() / 2.0);
    m_icon.paint(&painter, {pill.left() + padding, (height() - iconSide) / 2, iconSide, iconSide});
    painter.setPen(palette().color(QPalette::WindowText));
    painter.drawText(pill.adjusted(textLeft, 0, 0, 0), Qt::AlignVCenter, shown);
}

} // namespace cellblock
