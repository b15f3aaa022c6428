#include "cli/CommandLine.h"
#include "shell/Launch.h"

int main(int argc, char** argv) {
    return cellblock::cli::run(argc, argv, cellblock::runEditor);
}
