add_executable(paths-bench Main.cpp)
target_link_libraries(paths-bench PRIVATE cellblock_test_support)
