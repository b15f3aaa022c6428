#pragma once

#include <QCoreApplication>

#include <memory>

namespace cellblock::cli {

/// Owns Qt's application object. It starts as the cheapest kind, which needs no display, and is replaced on demand.
class Application {
public:
    Application(int argc, char** argv);
    Q_DISABLE_COPY_MOVE(Application)

    /// For drawing text into pictures. Needs no display, whatever the environment asks for.
    void needFonts();

    /// For windows. Where there is no display, it says so and ends the program.
    void needDisplay();

private:
    template <class Kind>
    void become();

    int m_argc;
    char** m_argv;
    std::unique_ptr<QCoreApplication> m_application;
};

} // namespace cellblock::cli
