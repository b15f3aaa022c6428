#pragma once

#include <QApplication>
#include <QTemporaryDir>

namespace cellblock::test {

/// An application that needs no display, and whose settings and data are in a folder of its own.
class TestApplication {
public:
    /// Uses Qt's offscreen platform, unless CELLBLOCK_TEST_PLATFORM names another.
    TestApplication(int& argc, char** argv);

private:
    QTemporaryDir m_home;
    std::unique_ptr<QApplication> m_application;
};

} // namespace cellblock::test
