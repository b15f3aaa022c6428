#pragma once

#include <QObject>
#include <QTest>

#include <functional>
#include <memory>

namespace cellblock::test {

bool registerTest(const char* name, std::function<std::unique_ptr<QObject>()> make);

/// Runs the class named by the first argument with the rest as Qt Test's options, or every class.
int runTests(QStringList arguments);

/// A file of the source tree.
QString sourcePath(const QString& relative);

/// Public data that may lie beside the source tree; tests that need it skip when it is absent.
QString sharedDataPath(const QString& relative);

} // namespace cellblock::test

/// Follows a test class, whose file must be named after it. `#include "ClassName.moc"` ends the file.
#define CELLBLOCK_TEST(Class)                                                                                          \
    const bool registered##Class = cellblock::test::registerTest(#Class, [] { return std::make_unique<Class>(); });
