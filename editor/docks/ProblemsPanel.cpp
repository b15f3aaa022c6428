#include "docks/ProblemsPanel.h"

#include "document/LiveAnalysis.h"
#include "scene/Icons.h"
#include "scene/Theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QStyledItemDelegate>

namespace cellblock {

namespace {

/// Qt's own measure of wrapped text beside an icon can come out a line short.
class WrappingDelegate : public QStyledItemDelegate {
public:
    explicit WrappingDelegate(QListWidget* list) : QStyledItemDelegate(list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        constexpr int margins = 20;
        const int room = m_list->viewport()->width() - option.decorationSize.width() - margins;
        const QRect text = option.fontMetrics.boundingRect({0, 0, room, 0}, Qt::TextWordWrap, index.data().toString());
        return {room, std::max(text.height(), option.decorationSize.height()) + 2};
    }

private:
    QListWidget* m_list;
};

} // namespace

ProblemsPanel::ProblemsPanel(QWidget* parent) : DocumentPanel(parent), m_list(new QListWidget), m_note(hintLabel()) {
    m_list->setAccessibleName(tr("Problems"));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setItemDelegate(new WrappingDelegate(m_list));
    m_list->setIconSize({16, 16});
    m_list->setWordWrap(true);
    m_list->setSpacing(2);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_note->setMargin(8);
    m_note->setAlignment(Qt::AlignTop);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_note);
    layout->addWidget(m_list, 1);
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
        connect(m_list, signal, this, [this](const QListWidgetItem* item) { take(m_rows[m_list->row(item)]); });
    }
}

void ProblemsPanel::watch(Document& document) {
    connect(&document.analysis(), &LiveAnalysis::reportChanged, this, &ProblemsPanel::refresh);
}

void ProblemsPanel::refresh() {
    // Laying out more wrapped rows than this would cost more than a frame.
    constexpr std::size_t mostListed = 100;
    const LiveAnalysis& analysis = document()->analysis();
    const Problems& all = analysis.report().problems;
    const std::span listed(all.data(), std::min(all.size(), mostListed));
    if (all.empty()) {
        m_note->setText(tr("No problems."));
    } else {
        m_note->setText(tr("The first %1 of %2:").arg(listed.size()).arg(all.size()));
    }
    m_note->setVisible(all.empty() || all.size() > mostListed);

    const auto isSame = [](const Problem& a, const Problem& b) {
        return a.message == b.message && a.place == b.place && a.fix.has_value() == b.fix.has_value();
    };
    const bool unchanged = std::ranges::equal(listed, m_shown, isSame);
    m_shown.assign(listed.begin(), listed.end());
    if (unchanged) {
        return;
    }
    m_list->clear();
    m_rows.clear();
    const QIcon error = icon("error", ink::bad);
    const QIcon warning = icon("warning", ink::caution);
    for (std::size_t index = 0; index < m_shown.size(); ++index) {
        const Problem& problem = m_shown[index];
        new QListWidgetItem(problem.severity == Severity::Error ? error : warning, problem.message, m_list);
        m_rows.push_back({index});
        if (problem.fix) {
            (new QListWidgetItem(icon("fix", ink::good), tr("Fix: %1").arg(problem.fix->label), m_list))
                ->setForeground(palette().link());
            m_rows.push_back({index, true});
        }
    }
}

void ProblemsPanel::take(Row row) {
    const Problem problem = m_shown[row.problem];
    if (!row.isFix) {
        goTo(problem);
    } else if (!document()->analysis().isChecking()) {
        document()->edit(problem.fix->label, problem.fix->apply);
    }
}

void ProblemsPanel::goTo(const Problem& problem) {
    if (const std::optional<Cell> place = problem.place) {
        if (const Entity* entity = document()->level().entities.topAt(*place)) {
            document()->select(Selection::of(entity->id));
        }
        Q_EMIT placeChosen(*place);
    }
}

} // namespace cellblock
