#include "support/TestRunner.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    return cellblock::test::runTests(QCoreApplication::arguments());
}
