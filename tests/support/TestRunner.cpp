#include "support/TestRunner.h"

#include <map>

namespace cellblock::test {
namespace {

auto& registry() {
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> tests;
    return tests;
}

} // namespace

bool registerTest(const char* name, std::function<std::unique_ptr<QObject>()> make) {
    return registry().emplace(name, std::move(make)).second;
}

int runTests(QStringList arguments) {
    // Qt Test would attach gdb to a test that has crashed, and the two can then wait on each other for ever.
    qputenv("QTEST_DISABLE_STACK_DUMP", "1");
    const QString wanted = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    if (!wanted.isEmpty() && !registry().contains(wanted)) {
        qCritical() << "No test class is named" << wanted;
        return 1;
    }
    int failures = 0;
    for (const auto& [name, make] : registry()) {
        if (wanted.isEmpty() || name == wanted) {
            failures += QTest::qExec(make().get(), arguments);
        }
    }
    return failures == 0 ? 0 : 1;
}

QString sourcePath(const QString& relative) {
    return CELLBLOCK_SOURCE_DIR "/" + relative;
}

QString sharedDataPath(const QString& relative) {
    return sourcePath("../shared/data/" + relative);
}

} // namespace cellblock::test
