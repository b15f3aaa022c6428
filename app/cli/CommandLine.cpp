#include "cli/CommandLine.h"

#include "cli/Help.h"
#include "cli/Terminal.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace cellblock::cli {
namespace {

std::vector<Command> allCommands() {
    return {playCommand(),   checkCommand(),    replayCommand(),  autoplayCommand(),
            renderCommand(), generateCommand(), convertCommand(), exportCommand()};
}

bool parse(QCommandLineParser& parser, const QStringList& arguments, const std::vector<Flag>& flags) {
    parser.addOption(QCommandLineOption(QStringList{QStringLiteral("h"), helpFlag.name}));
    for (const Flag& flag : flags) {
        parser.addOption({QLatin1String(flag.name), {}, QLatin1String(flag.valueName)});
    }
    return parser.parse(arguments);
}

/// Empty when there are as many as the command takes.
QString complaintAbout(const QStringList& operands, const Command& command) {
    if (operands.size() < command.operands.size()) {
        return Text::tr("%1 is missing.").arg(QString(command.operands[operands.size()]).remove("..."));
    }
    if (operands.size() > command.operands.size() && !command.operands.last().endsWith(u"...")) {
        return Text::tr("\"%1\" is one argument too many.").arg(operands[command.operands.size()]);
    }
    return {};
}

ExitStatus runCommand(const Command& command, Application& application, const QStringList& arguments) {
    QCommandLineParser parser;
    const bool parsed = parse(parser, arguments, command.flags);
    const Call call{application, parser, parser.positionalArguments()};
    if (call.has(helpFlag)) {
        printLine(helpFor(command));
        return ExitStatus::Success;
    }
    const QString complaint = parsed ? complaintAbout(call.operands, command) : parser.errorText();
    if (!complaint.isEmpty()) {
        return refuse(complaint + u'\n' + usageOf(command));
    }
    const ExitStatus status = command.run(call);
    clearProgress();
    return status;
}

/// A plain word that names no file is a mistyped command, and should not open a window.
bool isMistypedCommand(const QString& argument) {
    return argument.contains(QRegularExpression(QStringLiteral("^[A-Za-z-]+$"))) && !QFileInfo::exists(argument);
}

int runWithoutCommand(Application& application, const QStringList& arguments, const EditorLauncher& runEditor) {
    const auto wrongCall = [](const QString& complaint) {
        return static_cast<int>(refuse(complaint + u'\n' + Text::tr("\"cellblock --help\" lists the commands.")));
    };
    QCommandLineParser parser;
    const bool parsed = parse(parser, arguments, {versionFlag});
    const Call call{application, parser, parser.positionalArguments()};
    if (!call.operands.isEmpty() && call.operands.first() == arguments[1] && isMistypedCommand(arguments[1])) {
        return wrongCall(Text::tr("there is no command or file \"%1\".").arg(arguments[1]));
    }
    if (!parsed) {
        return wrongCall(parser.errorText());
    }
    if (call.has(helpFlag) || call.has(versionFlag)) {
        printLine(call.has(helpFlag) ? programHelp(allCommands()) : QStringLiteral("cellblock " CELLBLOCK_VERSION));
        return static_cast<int>(ExitStatus::Success);
    }
    application.needDisplay();
    return runEditor(call.operands);
}

} // namespace

int run(int argc, char** argv, const EditorLauncher& runEditor) {
    Application application(argc, argv);
    const QStringList arguments = programArguments();
    for (const Command& command : allCommands()) {
        if (arguments.value(1) == QLatin1String(command.name)) {
            return static_cast<int>(runCommand(command, application, arguments.sliced(1)));
        }
    }
    return runWithoutCommand(application, arguments, runEditor);
}

} // namespace cellblock::cli
