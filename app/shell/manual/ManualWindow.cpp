#include "shell/manual/ManualWindow.h"

#include "scene/Theme.h"
#include "shell/manual/ManualText.h"
#include "shell/manual/ManualView.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QShortcut>
#include <QTreeWidget>

namespace cellblock {
namespace {

constexpr int urlRole = Qt::UserRole;
constexpr int textRole = Qt::UserRole + 1;

bool holds(const QTreeWidgetItem& section, const QString& text) {
    return section.data(0, textRole).toString().contains(text, Qt::CaseInsensitive);
}

QPushButton* historyButton(const QString& text, QKeySequence::StandardKey keys, ManualView& view,
                           void (QTextBrowser::*go)(), void (QTextBrowser::*available)(bool)) {
    auto* button = new QPushButton(text);
    button->setAutoDefault(false);
    button->setEnabled(false);
    QObject::connect(button, &QPushButton::clicked, &view, go);
    QObject::connect(new QShortcut(keys, button), &QShortcut::activated, &view, go);
    QObject::connect(&view, available, button, &QWidget::setEnabled);
    return button;
}

} // namespace

void ManualWindow::showFor(QWidget& parent) {
    auto* window = parent.findChild<ManualWindow*>();
    if (window == nullptr) {
        window = new ManualWindow(parent);
    }
    window->show();
    window->raise();
    window->activateWindow();
}

ManualWindow::ManualWindow(QWidget& parent)
    : QDialog(&parent),
      m_search(new QLineEdit),
      m_nothingFound(hintLabel(tr("No page has that text. The manual is in English."))),
      m_contents(new QTreeWidget),
      m_view(new ManualView) {
    setWindowTitle(tr("Manual"));
    resize(1120, 680);
    m_search->setPlaceholderText(tr("Search the manual"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    m_nothingFound->hide();
    m_contents->setAccessibleName(tr("Contents"));
    m_contents->setHeaderHidden(true);
    m_contents->setFixedWidth(260);
    m_view->setAccessibleName(windowTitle());

    auto* history = new QHBoxLayout;
    history->addWidget(historyButton(tr("Go Back"), QKeySequence::Back, *m_view, &QTextBrowser::backward,
                                     &QTextBrowser::backwardAvailable));
    history->addWidget(historyButton(tr("Go Forward"), QKeySequence::Forward, *m_view, &QTextBrowser::forward,
                                     &QTextBrowser::forwardAvailable));
    auto* side = new QVBoxLayout;
    side->addLayout(history);
    side->addWidget(m_search);
    side->addWidget(m_nothingFound);
    side->addWidget(m_contents, 1);
    auto* layout = new QHBoxLayout(this);
    layout->addLayout(side);
    layout->addWidget(m_view, 1);

    listContents();
    connect(m_search, &QLineEdit::textChanged, this, &ManualWindow::search);
    connect(m_search, &QLineEdit::returnPressed, this, &ManualWindow::openNextFound);
    connect(m_contents, &QTreeWidget::currentItemChanged, this, &ManualWindow::openSection);
    connect(m_contents, &QTreeWidget::itemClicked, this, &ManualWindow::openSection);
    connect(m_view, &QTextBrowser::sourceChanged, this, &ManualWindow::followView);
    connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, this, [this] {
        m_search->setFocus();
        m_search->selectAll();
    });
    m_view->setSource(manual::pages().front());
    m_search->setFocus();
}

void ManualWindow::listContents() {
    for (const QUrl& url : manual::pages()) {
        QTreeWidgetItem* page = nullptr;
        for (const manual::Section& section : manual::sectionsOf(url)) {
            auto* item = new QTreeWidgetItem(page, {section.title});
            item->setData(0, urlRole, section.url);
            item->setData(0, textRole, section.text);
            if (page == nullptr) {
                page = item;
            }
        }
        m_contents->addTopLevelItem(page);
    }
}

void ManualWindow::search() {
    const QString text = m_search->text();
    // Hiding the current row makes another current, which is no wish to open that one.
    const QSignalBlocker quiet(m_contents);
    bool found = false;
    for (QTreeWidgetItemIterator item(m_contents); *item != nullptr; ++item) {
        const bool shown = holds(**item, text);
        (*item)->setHidden(!shown);
        (*item)->setExpanded(!text.isEmpty());
        if (shown && (*item)->parent() != nullptr) {
            (*item)->parent()->setHidden(false);
        }
        found = found || shown;
    }
    m_nothingFound->setVisible(!found);
    m_view->mark(text);
}

void ManualWindow::openNextFound() {
    QList<QTreeWidgetItem*> found;
    for (QTreeWidgetItemIterator item(m_contents); *item != nullptr; ++item) {
        if (holds(**item, m_search->text())) {
            found << *item;
        }
    }
    if (!found.isEmpty()) {
        openSection(found[(found.indexOf(m_contents->currentItem()) + 1) % found.size()]);
    }
}

void ManualWindow::openSection(const QTreeWidgetItem* section) {
    if (section != nullptr) {
        m_view->setSource(section->data(0, urlRole).toUrl());
        m_view->revealMark();
    }
}

void ManualWindow::followView(const QUrl& shown) {
    QTreeWidgetItem* nearest = nullptr;
    for (QTreeWidgetItemIterator item(m_contents); *item != nullptr; ++item) {
        const QUrl url = (*item)->data(0, urlRole).toUrl();
        if (url == shown || url == shown.adjusted(QUrl::RemoveFragment)) {
            nearest = *item;
        }
    }
    const QSignalBlocker quiet(m_contents);
    m_contents->setCurrentItem(nearest);
}

} // namespace cellblock
