#include "cli/Sandbox.h"
#include "support/TestRunner.h"

#include <QImage>

namespace cellblock::test {
namespace {

/// Null when the command fails or complains.
QImage render(const QString& level, const QStringList& options = {}) {
    const Sandbox box;
    const Ran ran = box.run(QStringList{"render", level, "图.png"} + options);
    return ran.status == 0 && ran.err.isEmpty() ? QImage::fromData(box.read("图.png"), "PNG") : QImage();
}

} // namespace

class RenderTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void drawsTheTiles() {
        const QImage open = render("open.cblevel");
        const QImage sealed = render("sealed.cblevel");
        QCOMPARE(open.size(), QSize(9, 3) * 48);
        const auto cell = [](const QImage& image, int x) { return image.copy(x * 48, 48, 48, 48); };
        QVERIFY(cell(open, 4) != cell(sealed, 4));
        QCOMPARE(cell(open, 2), cell(sealed, 2));
    }

    void drawsOverlaysOnRequest() {
        const QImage debug = render("watched.cblevel", {"--debug"});
        QVERIFY(!debug.isNull() && debug != render("watched.cblevel"));
    }

    void timeRunsOnPastWhereAnIdlePlayerIsCaught() {
        const QImage waiting = render("watched.cblevel", {"--time", "4.5"});
        const QImage later = render("watched.cblevel", {"--time", "10"});
        QVERIFY(!later.isNull() && later != waiting);
        QCOMPARE(render("watched.cblevel", {"--time=10"}), later);
    }
};
CELLBLOCK_TEST(RenderTest)

} // namespace cellblock::test

#include "RenderTest.moc"
