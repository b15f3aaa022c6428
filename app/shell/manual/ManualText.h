#pragma once

#include <QUrl>

#include <memory>
#include <vector>

class QTextDocument;

/// The pages of docs/, which are built into the program.
namespace cellblock::manual {

/// The users' pages, in the order of reading. Other pages are reached by links alone.
QList<QUrl> pages();

/// The Markdown file at a `qrc:` or `file:` address, with the anchors that GitHub gives to headings. It is empty if
/// there is no such file.
std::unique_ptr<QTextDocument> read(const QUrl& page);

/// A page's title or one of its main headings, with all the text up to the next.
struct Section {
    QUrl url;
    QString title;
    QString text;
};

std::vector<Section> sectionsOf(const QUrl& page);

} // namespace cellblock::manual
