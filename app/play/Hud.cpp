#include "play/Hud.h"

#include "games/Game.h"
#include "play/Colours.h"
#include "scene/Icons.h"
#include "scene/Theme.h"

#include <QPainter>

namespace cellblock {

QString reading(const HudItem& item) {
    const QString figure =
        item.total ? QStringLiteral("%1/%2").arg(item.value).arg(*item.total) : QString::number(item.value);
    return Text::tr("%1 %2").arg(item.label.text(), figure);
}

QString modeText(const BotKind* bot) {
    return bot == nullptr ? Text::tr("You play") : Text::tr("Bot: %1").arg(bot->label.text());
}

QString clockTime(Ticks ticks) {
    const int seconds = ticks / ticksPerSecond;
    return QStringLiteral("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QLatin1Char('0'));
}

Hud::Hud(QWidget* parent) : QWidget(parent) {
    emphasise(*this, 1.15);
    setFixedHeight(fontMetrics().height() + 22);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAccessibleName(tr("Status"));
}

void Hud::setSession(Session* session, Progress progress) {
    m_progress = progress;
    if (m_session) {
        m_session->disconnect(this);
    }
    m_session = session;
    if (session != nullptr) {
        connect(session, &Session::advanced, this, &Hud::refresh);
        refresh();
    }
    update();
}

void Hud::setProgress(Progress progress) {
    m_progress = progress;
    refresh();
    update();
}

void Hud::setBot(const BotKind* bot) {
    m_bot = bot;
    update();
}

QStringList Hud::readings() const {
    QStringList texts;
    std::ranges::transform(m_items, std::back_inserter(texts), reading);
    if (m_bot != nullptr || (m_session && m_session->level().game->bots.size() > 1)) {
        texts << modeText(m_bot);
    }
    return texts << clockTime(m_seconds * ticksPerSecond);
}

void Hud::refresh() {
    std::vector<HudItem> items = m_session->simulation().hud();
    if (m_session->level().game->arcade) {
        items.push_back(
            {.label = Phrase::tr("Score"), .value = m_progress.scoreBefore + m_session->simulation().score()});
    }
    if (m_progress.highScore) {
        items.push_back({.label = Phrase::tr("High score"), .value = *m_progress.highScore});
    }
    const int seconds = m_session->simulation().ticks() / ticksPerSecond;
    if (items != m_items || seconds != m_seconds) {
        m_items = std::move(items);
        m_seconds = seconds;
        setAccessibleDescription(readings().join(u", "));
        update();
    }
}

void Hud::paintEvent(QPaintEvent* /*event*/) {
    constexpr int gap = 18;
    QPainter painter(this);
    painter.fillRect(rect(), ink::slate);
    if (!m_session) {
        return;
    }
    const int iconSide = height() - 12;
    const QStringList texts = readings();
    int right = width() - gap;
    for (qsizetype index = texts.size() - 1; index >= 0; --index) {
        const HudItem item = index < std::ssize(m_items)
                                 ? m_items[index]
                                 : HudItem{.icon = index == texts.size() - 1 ? Art{"common/clock"} : Art()};
        const int textWidth = fontMetrics().horizontalAdvance(texts[index]);
        right -= textWidth;
        painter.setPen(item.total == item.value ? ink::good.lighter(125) : ink::chalk);
        painter.drawText(QRect(right, 0, textWidth + 1, height()), Qt::AlignVCenter, texts[index]);
        if (!item.icon.isEmpty()) {
            right -= iconSide + 4;
            artIcon(item.icon).paint(&painter, {right, 6, iconSide, iconSide});
        }
        right -= gap;
    }
    const Level& level = m_session->level();
    const QString name = level.titleOr(level.game->name.text());
    const QString title =
        m_progress.levels > 1 ? tr("Level %1/%2: %3").arg(m_progress.level + 1).arg(m_progress.levels).arg(name) : name;
    painter.setPen(ink::accent);
    painter.drawText(QRect(gap, 0, right - gap, height()), Qt::AlignVCenter,
                     fontMetrics().elidedText(title, Qt::ElideRight, right - gap));
}

} // namespace cellblock
