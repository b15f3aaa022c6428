#include "play/settings/Language.h"
#include "document/LiveAnalysis.h"
#include "driver/User.h"
#include "io/LevelFile.h"
#include "io/PackFile.h"
#include "model/CommonProperties.h"
#include "play/PlayView.h"
#include "support/TestLevels.h"
#include "support/TestRunner.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QProcess>
#include <QPushButton>
#include <QRegularExpression>
#include <QSettings>
#include <QTabBar>

using namespace cellblock;
using namespace cellblock::test;

namespace {

void switchTo(User& user, const QString& language) {
    QVERIFY(user.withDialogs([&] { user.command("settings"); }, {[&](QWidget& dialog) {
                                 auto* box = dialog.findChild<QComboBox*>("language");
                                 box->setFocus();
                                 box->showPopup();
                                 QAbstractItemView* list = box->view();
                                 list->setCurrentIndex(list->model()->index(box->findText(language), 0));
                                 QTest::keyClick(list, Qt::Key_Return);
                                 QTest::qWait(20);
                                 dialog.close();
                             }}));
    QTest::qWait(20);
}

/// Whatever the menus and the visible widgets say.
QStringList textsOf(const QWidget& window) {
    QStringList texts;
    for (const QObject* object : window.findChildren<QObject*>()) {
        const auto* widget = qobject_cast<const QWidget*>(object);
        if (widget != nullptr && !widget->isVisible()) {
            continue;
        }
        for (const char* name : {"text", "title", "toolTip", "statusTip", "placeholderText", "currentText", "suffix"}) {
            texts << object->property(name).toString();
        }
        if (const auto* view = qobject_cast<const QAbstractItemView*>(object)) {
            for (int row = 0; row < view->model()->rowCount(); ++row) {
                const QModelIndex index = view->model()->index(row, 0);
                texts << index.data().toString() << index.data(Qt::ToolTipRole).toString();
            }
        } else if (const auto* tabs = qobject_cast<const QTabBar*>(object)) {
            for (int index = 0; index < tabs->count(); ++index) {
                texts << tabs->tabText(index);
            }
        }
    }
    return texts;
}

QString englishIn(const QWidget& window) {
    static const QRegularExpression notWords("<[^>]*>|&\\w+;|Cellblock|LBreakout|Tiled|Ctrl|Shift|Alt|Esc|Delete|Del|"
                                             "Backspace|Enter|Space|Tab|Home|Pg\\w+|Left|Right|Down");
    static const QRegularExpression word("[A-Za-z][a-z]{2}");
    QStringList english = textsOf(window);
    english.removeIf([](const QString& text) { return !QString(text).remove(notWords).contains(word); });
    return english.join(" | ");
}

QString firstSignOf(const Level& level) {
    const auto sign = std::ranges::find_if(
        level.entities, [](const Entity& entity) { return entity.type->withRole(Role::Paragraph) != nullptr; });
    return sign == level.entities.end()
               ? QString()
               : std::get<QString>(sign->properties.value(*sign->type->withRole(Role::Paragraph)));
}

bool isChinese(const QString& text) {
    return text.contains(QRegularExpression("\\p{Han}"));
}

QString helpUnder(const QString& locale) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LC_ALL", locale);
    QProcess program;
    program.setProcessEnvironment(environment);
    program.start(QCoreApplication::applicationDirPath() + "/cellblock", {"--help"});
    program.waitForFinished();
    return QString::fromUtf8(program.readAllStandardOutput());
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { chooseLanguage(Language::System); }

    void switchesAtOnceAndKeepsTheWork() {
        User user;
        Level level = makeLevel("prison", {"#####", "#...#", "#####"}, "[]");
        level.about.set(common::title, "Close the Door");
        user.edit(level);
        user.click({2, 1});
        user.settle();
        const Level edited = user.level();
        const QStringList english = textsOf(user.window);

        switchTo(user, "简体中文");
        user.settle();
        QCOMPARE(user.window.commands()["save"]->text(), "保存(&S)");
        QCOMPARE(user.window.commands()["save"]->iconText(), "保存");
        QCOMPARE(user.window.workspace().tabText(1), "Close the Door*");
        QCOMPARE(user.level(), edited);
        QVERIFY(isChinese(user.document().history().undoText()));
        QVERIFY(isChinese(user.document().analysis().report().problems.front().message));

        switchTo(user, "English");
        user.settle();
        // But for the status line, which says where the pointer is.
        QStringList changed = textsOf(user.window);
        changed.removeIf([&](const QString& text) { return english.contains(text) || text.endsWith(u'%'); });
        QCOMPARE(changed.join(" | "), QString());
        user.command("undo");
        QCOMPARE(user.level(), level);
    }

    void leavesNoEnglish_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<bool>("startsInChinese");
        for (const char* game : {"prison", "bricks", "maze", "snake", "platformer"}) {
            QTest::addRow("%s", game) << game << false;
        }
        QTest::newRow("from the start") << "prison" << true;
    }

    void leavesNoEnglish() {
        QFETCH(const QString, game);
        QFETCH(const bool, startsInChinese);
        const CleanHome home;
        chooseLanguage(startsInChinese ? Language::SimplifiedChinese : Language::English);
        User user;
        user.edit(makeLevel(qPrintable(game), {"....", "....", "...."}, "[]"));
        user.settle();
        chooseLanguage(Language::SimplifiedChinese);
        QTest::qWait(20);
        user.settle();
        QCOMPARE(englishIn(user.window), QString());
        user.window.workspace().setCurrentIndex(0);
        QCOMPARE(englishIn(user.window), QString());
    }

    void keepsAPlaytestGoing() {
        User user;
        user.edit(makeLevel("prison", {"#######", "#.....#", "#######"},
                            R"([{"type": "player", "x": 1, "y": 1}, {"type": "exit", "x": 5, "y": 1}])"));
        User::key(Qt::Key_F5);
        User::key(Qt::Key_P);
        const Session* session = &user.session();
        user.hold(Qt::Key_Right, [&] { return session->simulation().ticks() >= 20; });
        const Ticks ticks = session->simulation().ticks();
        switchTo(user, "简体中文");
        QCOMPARE(&user.session(), session);
        QCOMPARE(session->simulation().ticks(), ticks);
        QCOMPARE(englishIn(user.window), QString());
    }

    void keepsAShippedLevelGoingWithItsSignsTranslated() {
        User user;
        user.window.play(":/levels/prison/lights-out.cblevel");
        QCoreApplication::processEvents();
        User::key(Qt::Key_Return);
        QTRY_VERIFY(user.session().simulation().ticks() > 5);
        User::key(Qt::Key_P);
        const Ticks ticks = user.session().simulation().ticks();
        chooseLanguage(Language::SimplifiedChinese);
        QTRY_VERIFY(isChinese(firstSignOf(user.session().level())));
        QTRY_VERIFY(std::ranges::any_of(user.find<PlayView>().frame().over, [](const Shape& drawn) {
            const auto* label = std::get_if<shape::Label>(&drawn);
            return label != nullptr && isChinese(label->text);
        }));
        QCOMPARE(user.session().simulation().ticks(), ticks);
        QCOMPARE(englishIn(user.window), QString());
        chooseLanguage(Language::English);
        QTRY_VERIFY(!isChinese(firstSignOf(user.session().level())));
        QTRY_VERIFY(textsOf(user.window).contains("Paused"));
    }

    void translatesTheButtonsOfQt() {
        User user;
        switchTo(user, "简体中文");
        const QDialogButtonBox buttons(QDialogButtonBox::Cancel);
        QCOMPARE(buttons.button(QDialogButtonBox::Cancel)->text(), "取消");
    }

    void translatesShippedLevelsButNotCopiesOnDisk() {
        User user;
        const QString shipped = levelPathsIn(":/levels/prison/campaign.cbpack")->first();
        const Level english = *loadLevel(shipped);
        QVERIFY(saveLevel(english, user.path("copy.cblevel")));
        switchTo(user, "简体中文");

        user.window.open({shipped});
        QVERIFY(isChinese(user.level().about.get(common::title)));
        QVERIFY(isChinese(user.level().about.get(common::briefing)));
        QVERIFY(isChinese(firstSignOf(user.level())));
        QCOMPARE(user.level().fingerprint(), english.fingerprint());
        QVERIFY(isChinese(loadPack(":/levels/prison/campaign.cbpack")->about.get(pack::opening)));

        user.window.open({user.path("copy.cblevel")});
        QCOMPARE(user.level(), english);
    }

    void followsTheSystemUnlessALanguageIsChosen() {
        const CleanHome home;
        QVERIFY(helpUnder("zh_CN.UTF-8").startsWith("用法"));
        QVERIFY(helpUnder("fr_FR.UTF-8").startsWith("Usage"));
        chooseLanguage(Language::English);
        QSettings().sync();
        QVERIFY(helpUnder("zh_CN.UTF-8").startsWith("Usage"));
    }
};

CELLBLOCK_TEST(LanguageTest)
#include "LanguageTest.moc"
