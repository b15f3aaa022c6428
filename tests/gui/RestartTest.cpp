#include "driver/User.h"
#include "io/LevelFile.h"
#include "io/PackFile.h"
#include "shell/packs/PackEditor.h"
#include "support/TestLevels.h"
#include "support/TestRunner.h"

#include <QDockWidget>
#include <QLabel>
#include <QTabBar>

using namespace cellblock;
using namespace cellblock::test;

namespace {

void start(User& user, const QStringList& files = {}) {
    user.window.start(files);
    QTest::qWait(30);
}

QString tabsOf(const User& user) {
    QString letters;
    for (int index = 0; index < user.window.workspace().count(); ++index) {
        letters += user.window.workspace().tabText(index).front();
    }
    return letters;
}

QDockWidget& dock(const User& user, const char* id) {
    return *user.window.findChild<QDockWidget*>(id);
}

void dragTab(User& user, int from, int to) {
    const QTabBar& bar = *user.window.workspace().tabBar();
    const QPoint first = bar.mapTo(&user.window, bar.tabRect(from).center());
    const QPoint last = bar.mapTo(&user.window, bar.tabRect(to).center());
    QTest::mousePress(user.window.windowHandle(), Qt::LeftButton, {}, first);
    for (int step = 1; step <= 12; ++step) {
        QTest::mouseMove(user.window.windowHandle(), first + (last - first) * step / 10);
    }
    QTest::mouseRelease(user.window.windowHandle(), Qt::LeftButton, {}, last);
    QCoreApplication::processEvents();
}

} // namespace

class RestartTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString level(const QString& name) const { return m_folder.filePath(name + ".cblevel"); }

private Q_SLOTS:
    void init() {
        for (const char* name : {"a", "b", "c", "d"}) {
            QVERIFY(saveLevel(makeLevel("prison", {"....", "...."}), level(name)));
        }
    }

    void tabsCamerasPackAndSizeComeBack() {
        const QString pack = m_folder.filePath("p.cbpack");
        QVERIFY(savePack({{}, {"a.cblevel"}}, pack));
        Camera camera;
        {
            User user({780, 590});
            start(user, {pack, level("b"), level("c"), level("d")});
            user.window.open({level("c")});
            user.wheel({1, 1}, -2);
            camera = user.canvas().camera();
            QVERIFY(user.window.close());
        }
        QVERIFY(QFile::remove(level("b")));
        User user;
        QVERIFY(user.withDialogs([&] { start(user); }, {}));
        QCOMPARE(tabsOf(user), "Sacd");
        QCOMPARE(user.document().path(), level("c"));
        QCOMPARE(user.canvas().camera(), camera);
        QCOMPARE(user.window.packs().document().path(), pack);
        QCOMPARE_LT(user.window.width(), 1000);
        user.command("close");
        QVERIFY(user.window.document() != nullptr);
        QCOMPARE(user.document().path(), level("d"));
    }

    void givenFilesAreInFrontAndTheRestLoadsLater() {
        {
            User user;
            start(user, {level("a"), level("b")});
            QVERIFY(user.window.close());
        }
        User user;
        user.window.start({level("c")});
        QCOMPARE(tabsOf(user), "Sc");
        QTRY_COMPARE(tabsOf(user), "Sabc");
        QCOMPARE(user.document().path(), level("c"));
    }

    void layoutComesBackShowsNewDocksAndCanBeReset() {
        {
            User user;
            start(user, {level("a")});
            dock(user, "problems").close();
            user.window.addDockWidget(Qt::RightDockWidgetArea, &dock(user, "palette"));
            QVERIFY(user.window.close());
        }
        User user;
        user.window.panels().addDock({"newer", "Newer", new QLabel, Mode::Edit, Qt::LeftDockWidgetArea, {99, 99}});
        start(user);
        QVERIFY(dock(user, "newer").isVisible());
        QVERIFY(!dock(user, "problems").isVisible());
        QCOMPARE(user.window.dockWidgetArea(&dock(user, "palette")), Qt::RightDockWidgetArea);
        user.command("reset-layout");
        QVERIFY(dock(user, "problems").isVisible());
        QCOMPARE(user.window.dockWidgetArea(&dock(user, "palette")), Qt::LeftDockWidgetArea);
    }

    void tabsMoveAndCloseButTheStartPageStays() {
        User user;
        start(user, {level("a"), level("b"), level("c")});
        dragTab(user, 3, 0);
        QCOMPARE(tabsOf(user), "Scab");
        QTabBar& bar = *user.window.workspace().tabBar();
        QTest::qWait(400);
        for (const int index : {2, 0}) {
            User::click(bar, bar.tabRect(index).center(), Qt::MiddleButton);
        }
        QCOMPARE(tabsOf(user), "Scb");
    }
};

CELLBLOCK_TEST(RestartTest)
#include "RestartTest.moc"
