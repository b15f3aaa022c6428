add_library(cellblock_fuzz_readers OBJECT Readers.cpp)
target_link_libraries(cellblock_fuzz_readers PUBLIC cellblock_test_support)

# Links only in the fuzz preset. It is declared in the others too, so that lint knows how to compile it.
add_executable(cellblock-fuzz EXCLUDE_FROM_ALL Main.cpp)
target_link_libraries(cellblock-fuzz PRIVATE cellblock_fuzz_readers cellblock_test_support)
target_link_options(cellblock-fuzz PRIVATE -fsanitize=fuzzer)
