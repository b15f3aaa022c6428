#include "shell/manual/ManualText.h"

#include <QFile>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>

namespace cellblock::manual {
namespace {

QString anchorOf(const QTextBlock& heading) {
    static const QRegularExpression punctuation(QStringLiteral(R"([^\w -])"));
    return heading.text().toLower().remove(punctuation).replace(u' ', u'-');
}

} // namespace

QList<QUrl> pages() {
    QList<QUrl> urls;
    for (const char* name :
         {"first-prison", "editor", "shortcuts", "verdicts", "files", "games/prison", "games/bricks", "games/maze",
          "games/snake", "games/platformer", "playing", "shipping", "tiled", "command-line", "formats", "installing"}) {
        urls << QUrl(QStringLiteral("qrc:/docs/%1.md").arg(QLatin1String(name)));
    }
    return urls;
}

std::unique_ptr<QTextDocument> read(const QUrl& page) {
    auto document = std::make_unique<QTextDocument>();
    QFile file(page.isLocalFile() ? page.toLocalFile() : u':' + page.path());
    if (file.open(QIODevice::ReadOnly)) {
        // In a table, GitHub needs this backslash and Qt would show it.
        document->setMarkdown(QString::fromUtf8(file.readAll().replace("`\\|`", "`|`")));
    }
    for (QTextBlock block = document->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0) {
            QTextCharFormat anchor;
            anchor.setAnchor(true);
            anchor.setAnchorNames({anchorOf(block)});
            QTextCursor cursor(block);
            cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
            cursor.mergeCharFormat(anchor);
        }
    }
    return document;
}

std::vector<Section> sectionsOf(const QUrl& page) {
    const auto document = read(page);
    std::vector<Section> sections{{page, document->begin().text(), {}}};
    for (QTextBlock block = document->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() == 2) {
            sections.push_back({page.resolved(QUrl(u'#' + anchorOf(block))), block.text(), {}});
        }
        sections.back().text += block.text() + u'\n';
    }
    return sections;
}

} // namespace cellblock::manual
