#include "io/GameFile.h"
#include "io/PackFile.h"
#include "support/TestRunner.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace cellblock::test {
namespace {

constexpr qsizetype trailerBytes = 48;

ExportedGame sample(const QString& title = QStringLiteral("夜班")) {
    ExportedGame game{.icon = QByteArray("\0PNG", 4), .licences = "GPL ©", .levels = {"one", "", "three"}};
    game.about.set(pack::title, title);
    game.about.set(pack::unlockInOrder, true);
    return game;
}

} // namespace

class GameFileTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aGameComesBackFromBehindAnyPlayer() {
        for (const QByteArray& player : {QByteArray(), QByteArray(1000, 'x')}) {
            QVERIFY(!*parseGame(player));
            QVERIFY(*parseGame(player + *serialiseGame(sample())) == sample());
        }
    }

    void aCutOrChangedGameIsRefused() {
        const QByteArray whole = *serialiseGame(sample());
        const qsizetype body = whole.indexOf('\n', 1) + 1;
        for (qsizetype place = body; place < whole.size(); ++place) {
            QVERIFY(parseGame(whole.left(place)).error().contains("damaged"));
            QByteArray changed = whole;
            changed[place] = static_cast<char>(~changed[place]);
            QVERIFY(!parseGame(changed));
        }
    }

    void aPartLongerThanTheGameIsRefused() {
        const QByteArray body("\xff\xff\xff\xff{}");
        const QByteArray file = body + QCryptographicHash::hash(body, QCryptographicHash::Sha256) +
                                QByteArray("\6\0\0\0\1\0\0\0CBGAME.\n", 16);
        QVERIFY(parseGame(file).error().contains("damaged"));
    }

    void aNewerFormatSaysSo() {
        QByteArray file = *serialiseGame(sample());
        file[file.size() - trailerBytes + 36] = 2;
        QVERIFY(parseGame(file).error().contains("format 2"));
    }

    void noLevelsOrTooManyAreNotWritten() {
        ExportedGame game = sample();
        game.levels.clear();
        QVERIFY(serialiseGame(game).error().contains("no levels"));
        game.levels.resize(100'001);
        QVERIFY(serialiseGame(game).error().contains("at most"));
    }

    void everyTitleHasASafeFolderOfItsOwn() {
        const QStringList titles{"../x", "x", "..", "", "CON", "con", "夜班", "白班", "a:b\\c", QString(999, u'y')};
        QSet<QString> names;
        for (const QString& title : titles) {
            const QString name = storageName(sample(title));
            QVERIFY2(name.contains(QRegularExpression("^[a-z0-9-]{12,53}$")), qPrintable(name));
            names << name;
        }
        QCOMPARE(names.size(), titles.size());
    }

    void aNewVersionKeepsItsFolder() {
        ExportedGame next = sample("Night Shift");
        next.levels << "four";
        next.icon.clear();
        QCOMPARE(storageName(next), "night-shift-83cae05d6601");
    }
};
CELLBLOCK_TEST(GameFileTest)

} // namespace cellblock::test

#include "GameFileTest.moc"
