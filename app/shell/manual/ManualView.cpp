#include "shell/manual/ManualView.h"

#include "scene/Theme.h"
#include "shell/manual/ManualText.h"

#include <QEvent>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

namespace cellblock {
namespace {

void styleTable(QTextTable& table, const QPalette& palette) {
    QTextTableFormat format = table.format();
    format.setBorder(1);
    format.setBorderBrush(palette.mid());
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBorderCollapse(true);
    format.setCellSpacing(0);
    format.setCellPadding(5);
    format.setTopMargin(6);
    format.setBottomMargin(10);
    table.setFormat(format);
    for (int column = 0; column < table.columns(); ++column) {
        // Qt joins empty cells to their neighbours.
        for (int row = 0; row < table.rows(); ++row) {
            table.splitCell(row, column, 1, 1);
        }
        QTextTableCell heading = table.cellAt(0, column);
        QTextCharFormat shaded = heading.format();
        shaded.setBackground(palette.window());
        heading.setFormat(shaded);
    }
}

void styleBlock(const QTextBlock& block, const QPalette& palette) {
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    if (format.headingLevel() > 0) {
        format.setTopMargin(20);
        format.setBottomMargin(8);
    } else if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
        format.setBackground(palette.window());
    } else if (cursor.currentTable() == nullptr) {
        format.setTopMargin(8);
        format.setBottomMargin(8);
    }
    cursor.setBlockFormat(format);
}

} // namespace

ManualView::ManualView() {
    setOpenExternalLinks(true);
    document()->setDocumentMargin(16);
    connect(this, &QTextBrowser::sourceChanged, this, &ManualView::showMarks);
}

void ManualView::mark(const QString& text) {
    m_marked = text;
    showMarks();
}

void ManualView::revealMark() {
    if (QTextCursor found = document()->find(m_marked, cursorForPosition({})); !found.isNull()) {
        found.clearSelection();
        setTextCursor(found);
    }
}

QVariant ManualView::loadResource(int type, const QUrl& name) {
    if (type != QTextDocument::HtmlResource) {
        return QTextBrowser::loadResource(type, name);
    }
    const auto page = manual::read(name);
    for (QTextFrame* frame : page->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            styleTable(*table, palette());
        }
    }
    for (QTextBlock block = page->begin(); block.isValid(); block = block.next()) {
        styleBlock(block, palette());
    }
    return page->toHtml();
}

void ManualView::doSetSource(const QUrl& name, QTextDocument::ResourceType /*type*/) {
    // Qt's own way with Markdown has no step at which to add anchors and styles, so pages are handed over as HTML.
    QTextBrowser::doSetSource(source().resolved(name), QTextDocument::HtmlResource);
}

void ManualView::changeEvent(QEvent* event) {
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && !source().isEmpty()) {
        const int scrolled = verticalScrollBar()->value();
        reload();
        verticalScrollBar()->setValue(scrolled);
    }
}

void ManualView::showMarks() {
    QTextCharFormat marked;
    marked.setBackground(ink::accent);
    marked.setForeground(Qt::black);
    QList<ExtraSelection> marks;
    for (QTextCursor found = document()->find(m_marked); !found.isNull(); found = document()->find(m_marked, found)) {
        marks.append({found, marked});
    }
    setExtraSelections(marks);
}

} // namespace cellblock
