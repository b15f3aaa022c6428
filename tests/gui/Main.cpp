#include "driver/TestApplication.h"
#include "support/TestRunner.h"

int main(int argc, char** argv) {
    const cellblock::test::TestApplication application(argc, argv);
    return cellblock::test::runTests(QCoreApplication::arguments());
}
