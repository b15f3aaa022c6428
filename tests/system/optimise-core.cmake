# For a build that is otherwise unoptimised, in which the solvers would take most of the time of the tests.
cmake_language(DEFER CALL target_compile_options cellblock_core PRIVATE -Og)
