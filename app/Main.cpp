#include "cli/CommandLine.h"

int main(int argc, char** argv) {
    const auto runEditor = [](const QStringList& /*files*/) { return 0; };
    return cellblock::cli::run(argc, argv, runEditor);
}
