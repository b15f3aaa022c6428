#include "driver/User.h"
#include "scene/Theme.h"
#include "shell/manual/ManualText.h"
#include "shell/manual/ManualView.h"
#include "shell/manual/ManualWindow.h"
#include "support/TestRunner.h"

#include <QDirIterator>
#include <QLabel>
#include <QLineEdit>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>
#include <QTreeWidget>

using namespace cellblock;
using namespace cellblock::test;

namespace {

QList<QTextCharFormat> formatsIn(const QTextDocument& document) {
    QList<QTextCharFormat> formats;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        for (const QTextLayout::FormatRange& range : block.textFormats()) {
            formats << range.format;
        }
    }
    return formats;
}

/// Where the page's links and pictures lead, but for other sites.
QList<QUrl> targetsIn(const QUrl& page) {
    QList<QUrl> targets;
    for (const QTextCharFormat& format : formatsIn(*manual::read(page))) {
        const QUrl target(format.isImageFormat() ? format.toImageFormat().name() : format.anchorHref());
        if (!target.isEmpty() && target.isRelative()) {
            targets << page.resolved(target);
        }
    }
    return targets;
}

bool exists(const QUrl& target) {
    if (!target.hasFragment()) {
        return QFile::exists(target.isLocalFile() ? target.toLocalFile() : u':' + target.path());
    }
    return std::ranges::any_of(formatsIn(*manual::read(target)), [&](const QTextCharFormat& format) {
        return format.anchorNames().contains(target.fragment());
    });
}

QStringList pagesUnder(const QString& folder) {
    QStringList files;
    for (QDirIterator file(folder, {"*.md"}, QDir::Files, QDirIterator::Subdirectories); file.hasNext();) {
        files << file.next();
    }
    return files;
}

/// The rows of the page's tables whose first column has that heading, each as "first: second".
QStringList rowsHeaded(const QUrl& page, const QString& heading) {
    QStringList rows;
    const auto document = manual::read(page);
    for (QTextFrame* frame : document->rootFrame()->childFrames()) {
        const auto* table = qobject_cast<QTextTable*>(frame);
        const auto text = [&](int row, int column) {
            return table->cellAt(row, column).firstCursorPosition().block().text();
        };
        for (int row = 1; row < table->rows() && text(0, 0) == heading; ++row) {
            rows << text(row, 0) + ": " + text(row, 1);
        }
    }
    return rows;
}

} // namespace

class ManualTest : public QObject {
    Q_OBJECT

    static ManualView& openManual(const User& user) {
        User::key(Qt::Key_F1);
        auto& view = user.find<ManualView>();
        if (!QTest::qWaitForWindowActive(view.window())) {
            qFatal("The manual did not come to the front");
        }
        return view;
    }

    static QTreeWidget& contentsOf(const ManualView& view) { return *view.window()->findChild<QTreeWidget*>(); }

    static QString topLine(const ManualView& view) { return view.cursorForPosition({30, 8}).block().text(); }

    static void clickText(ManualView& view, const QString& text) {
        QTextCursor place = view.document()->find(text);
        place.setPosition(place.selectionStart() + 2);
        view.setTextCursor(place);
        User::click(*view.viewport(), view.cursorRect().center());
    }

private Q_SLOTS:
    void opensOnF1AndNotBefore() {
        const User user;
        QVERIFY(user.window.findChild<ManualWindow*>() == nullptr);
        ManualView& view = openManual(user);
        QVERIFY(view.toPlainText().startsWith("Your first prison"));
        QCOMPARE(contentsOf(view).topLevelItemCount(), manual::pages().size());
        User::key(Qt::Key_Escape);
        QVERIFY(!view.isVisible());
    }

    void followsContentsLinksAndHistory() {
        const User user;
        ManualView& view = openManual(user);
        User::clickRow(contentsOf(view), 6);
        QCOMPARE(view.source(), QUrl("qrc:/docs/games/bricks.md"));

        clickText(view, "LBreakout community levels");
        QCOMPARE(view.source(), QUrl("qrc:/docs/files.md#importing-lbreakout-sets"));
        QCOMPARE(topLine(view), "Importing LBreakout sets");
        QCOMPARE(contentsOf(view).currentItem()->text(0), "Importing LBreakout sets");

        User::clickButton("Go Back");
        QVERIFY(view.toPlainText().startsWith("Bricks"));
        QVERIFY(view.verticalScrollBar()->value() > 0);
        User::clickButton("Go Forward");
        QCOMPARE(topLine(view), "Importing LBreakout sets");
    }

    void searchesEveryPage() {
        const User user;
        ManualView& view = openManual(user);
        User::type("keep mine");
        QVERIFY(contentsOf(view).topLevelItem(0)->isHidden());
        User::key(Qt::Key_Return);
        QCOMPARE(view.source(), QUrl("qrc:/docs/files.md#when-another-program-changes-a-file"));
        QCOMPARE(view.extraSelections().size(), 1);
        QCOMPARE(view.extraSelections().front().cursor.selectedText(), "Keep Mine");

        const auto* nothingFound = view.window()->findChild<QLabel*>();
        QVERIFY(!nothingFound->isVisible());
        User::type("qq");
        User::key(Qt::Key_Return);
        QVERIFY(nothingFound->isVisible());
        QVERIFY(view.extraSelections().isEmpty());
    }

    void showsPicturesAndFollowsTheTheme() {
        const User user;
        const ManualView& view = openManual(user);
        const QList<QTextCharFormat> formats = formatsIn(*view.document());
        const auto picture = std::ranges::find_if(formats, &QTextFormat::isImageFormat);
        QVERIFY(picture != formats.end());
        const QUrl name(picture->toImageFormat().name());
        QVERIFY(view.document()->resource(QTextDocument::ImageResource, name).isValid());
        QCOMPARE(view.horizontalScrollBar()->maximum(), 0);

        for (const Theme theme : {Theme::Light, Theme::Dark}) {
            applyTheme(theme);
            QTRY_COMPARE(view.document()
                             ->find("The editor", 0, QTextDocument::FindCaseSensitively)
                             .charFormat()
                             .foreground()
                             .color()
                             .rgb(),
                         QGuiApplication::palette().link().color().rgb());
        }
    }

    void everyLinkAndPictureResolves() {
        const QString root = QFileInfo(sourcePath("README.md")).canonicalPath();
        const QStringList files = pagesUnder(root + "/docs");
        QVERIFY(files.size() > manual::pages().size());
        const QList<QUrl> indexed = targetsIn(QUrl::fromLocalFile(root + "/README.md"));
        QList<QUrl> targets = indexed + manual::pages();
        for (const QString& file : files) {
            QVERIFY2(indexed.contains(QUrl::fromLocalFile(file)), qPrintable(file + " is not in the README"));
            targets << targetsIn(QUrl::fromLocalFile(file));
        }
        for (const QString& builtIn : pagesUnder(":/docs")) {
            targets << targetsIn(QUrl("qrc" + builtIn));
        }
        targets.removeIf(exists);
        QVERIFY2(targets.isEmpty(), qPrintable(QUrl::toStringList(targets).join(' ')));
    }

    void theShortcutsPageMatchesTheActions() {
        User user;
        QStringList listed = rowsHeaded(QUrl("qrc:/docs/shortcuts.md"), "command");
        QStringList missing;
        for (const QAction* action : user.window.commands().all()) {
            const QString keys = QKeySequence::listToString(action->shortcuts()).replace("; ", " or ");
            const QString row = action->iconText().remove(u'…').trimmed() + ": " + keys;
            if (!keys.isEmpty() && !listed.removeOne(row)) {
                missing << row;
            }
        }
        QCOMPARE(missing.join("; "), "");
        QCOMPARE(listed.join("; "), "");
    }
};

CELLBLOCK_TEST(ManualTest)
#include "ManualTest.moc"
