#include "bench/program/Bench.h"
#include "driver/TestApplication.h"

int main(int argc, char** argv) {
    const cellblock::test::TestApplication application(argc, argv);
    return cellblock::bench::runBenchmarks(QCoreApplication::arguments().sliced(1));
}
