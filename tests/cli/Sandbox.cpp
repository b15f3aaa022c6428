#include "cli/Sandbox.h"

#include "io/LevelFile.h"
#include "support/TestLevels.h"

#include <QDir>
#include <QJsonDocument>
#include <QProcess>
#include <QTest>

namespace cellblock::test {

QList<QJsonObject> Ran::json() const {
    QList<QJsonObject> objects;
    for (const QString& line : out.split(u'\n', Qt::SkipEmptyParts)) {
        objects << QJsonDocument::fromJson(line.toUtf8()).object();
    }
    return objects;
}

Sandbox::Sandbox() {
    const auto corridor = [](const char* row, const QByteArray& more = {}) {
        const QByteArray ends = R"([{"type": "player", "x": 1, "y": 1}, {"type": "exit", "x": 7, "y": 1})";
        return *serialiseLevel(makeLevel("prison", {"#########", row, "#########"}, ends + more + ']'));
    };
    write("open.cblevel", corridor("#.......#"));
    write("sealed.cblevel", corridor("#...#...#"));
    write("watched.cblevel", corridor("#.......#", R"(, {"type": "guard", "x": 3, "y": 1, "face": 180,
        "patrol": [{"x": 3, "y": 1, "wait": 5, "face": 180}, {"x": 6, "y": 1, "wait": 60}]})"));
    write("broken.cblevel", "{\n\"format\": }");
}

Ran Sandbox::run(const QStringList& arguments) const {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove("DISPLAY");
    environment.remove("WAYLAND_DISPLAY");
    environment.insert("QT_QPA_PLATFORM", "xcb");
    environment.remove("LANGUAGE");
    environment.insert("LC_ALL", "C");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(m_folder.path());
    process.start(QCoreApplication::applicationDirPath() + "/cellblock", arguments);
    const bool ended = process.waitForFinished(60'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

QByteArray Sandbox::read(const QString& name) const {
    const Result<QByteArray> bytes = readFile(QDir(m_folder.path()).filePath(name), maxLevelBytes);
    return bytes ? *bytes : QByteArray();
}

void Sandbox::write(const QString& name, const QByteArray& bytes) const {
    QCOMPARE(writeFile(m_folder.filePath(name), bytes).error(), QString());
}

} // namespace cellblock::test
