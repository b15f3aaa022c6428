#include "cli/Terminal.h"

#include <QCoreApplication>
#include <QTextStream>

#ifdef Q_OS_WIN
#include <io.h>
#include <qt_windows.h>
#else
#include <unistd.h>
#endif

namespace cellblock::cli {

#ifdef Q_OS_WIN

extern "C" int __wgetmainargs(int* count, wchar_t*** arguments, wchar_t*** environment, int expand, int* startInfo);

namespace {

/// Null where the stream is redirected, or the program was not started from a console.
HANDLE consoleOf(std::FILE* stream) {
    // A windowed program has no console until it asks for its parent's.
    [[maybe_unused]] static const bool attached = AttachConsole(ATTACH_PARENT_PROCESS) != 0;
    const intptr_t inherited = _get_osfhandle(_fileno(stream));
    HANDLE handle = inherited > 0 ? reinterpret_cast<HANDLE>(inherited)
                                  : GetStdHandle(stream == stdout ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
    DWORD mode = 0;
    return GetConsoleMode(handle, &mode) ? handle : nullptr;
}

} // namespace

QStringList programArguments() {
    int count = 0;
    int startInfo = 0;
    wchar_t** wide = nullptr;
    wchar_t** environment = nullptr;
    __wgetmainargs(&count, &wide, &environment, TRUE, &startInfo);
    QStringList arguments;
    for (int index = 0; index < count; ++index) {
        arguments << QString::fromWCharArray(wide[index]);
    }
    return arguments;
}

void write(std::FILE* stream, const QString& text) {
    // A console would read bytes in its own code page.
    if (HANDLE console = consoleOf(stream)) {
        DWORD written = 0;
        WriteConsoleW(console, text.utf16(), static_cast<DWORD>(text.size()), &written, nullptr);
    } else {
        const QByteArray bytes = text.toUtf8();
        std::fwrite(bytes.data(), 1, bytes.size(), stream);
        std::fflush(stream);
    }
}

bool isTerminal(std::FILE* stream) {
    HANDLE console = consoleOf(stream);
    DWORD mode = 0;
    return GetConsoleMode(console, &mode) && SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

#else

QStringList programArguments() {
    return QCoreApplication::arguments();
}

void write(std::FILE* stream, const QString& text) {
    QTextStream(stream) << text;
}

bool isTerminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

#endif

} // namespace cellblock::cli
