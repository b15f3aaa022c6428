#include "cli/Help.h"

namespace cellblock::cli {
namespace {

QString spelling(const Flag& flag) {
    const QString name = QStringLiteral("--") + flag.name;
    return flag.valueName == nullptr ? name : name + u' ' + flag.valueName;
}

QString row(const QString& term, Phrase meaning) {
    constexpr int termWidth = 18;
    return QStringLiteral("\n  %1 %2").arg(term.leftJustified(termWidth), meaning.text());
}

QString optionTable(const std::vector<Flag>& flags) {
    QString table = Text::tr("Options:");
    for (const Flag& flag : flags) {
        table += row(spelling(flag), flag.help);
        for (const Option& choice : flag.choices) {
            table += row(QStringLiteral("    ") + choice.key, choice.label);
        }
    }
    return table + row(spelling(helpFlag), helpFlag.help);
}

} // namespace

QString usageOf(const Command& command) {
    QStringList words = QStringList{QStringLiteral("cellblock"), command.name} + command.operands;
    for (const Flag& flag : command.flags) {
        words << u'[' + spelling(flag) + u']';
    }
    return Text::tr("Usage: %1").arg(words.join(u' '));
}

QString helpFor(const Command& command) {
    return QStringList{usageOf(command), command.summary.text() + u'\n' + command.details.text(),
                       optionTable(command.flags)}
        .join(u"\n\n");
}

QString programHelp(const std::vector<Command>& commands) {
    QString table = Text::tr("Commands:");
    for (const Command& command : commands) {
        table += row(command.name, command.summary);
    }
    return QStringList{Text::tr("Usage: cellblock [FILE...]\n       cellblock COMMAND ARGUMENT..."),
                       Text::tr("Without a command, opens the start page, or the files in the editor.\n"
                                "Only the editor and \"play\" need a display. Each command has its own --help."),
                       table, optionTable({versionFlag}),
                       Text::tr("Exit status: 0 for success; 1 when a level is not shown winnable or has an error,\n"
                                "or a replay does not win; 2 for an unreadable file or a wrong call.")}
        .join(u"\n\n");
}

} // namespace cellblock::cli
