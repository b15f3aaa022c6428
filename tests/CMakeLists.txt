find_package(Qt6 REQUIRED COMPONENTS Test)

cellblock_sources(sources support)
add_library(cellblock_test_support OBJECT ${sources})
target_include_directories(cellblock_test_support PUBLIC .)
target_compile_definitions(cellblock_test_support PRIVATE CELLBLOCK_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(cellblock_test_support PUBLIC cellblock_core Qt6::Test)

# One program for all test classes under the given folders; CTest runs each class on its own.
function(cellblock_test_program name)
    cellblock_sources(sources ${ARGN})
    add_executable(${name} ${sources})
    target_link_libraries(${name} PRIVATE cellblock_test_support)
    # Otherwise moc is not run for a new test until an old one changes.
    set_property(TARGET ${name} PROPERTY AUTOGEN_TARGET_DEPENDS ${sources})
    list(FILTER sources INCLUDE REGEX "Test\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM class)
        add_test(NAME ${class} COMMAND ${name} ${class})
        set_tests_properties(${class} PROPERTIES TIMEOUT 600 LABELS ${name})
    endforeach()
endfunction()

add_subdirectory(fuzz)

cellblock_test_program(core-tests core)
target_link_libraries(core-tests PRIVATE cellblock_fuzz_readers)
cellblock_precompile(core-tests <QTest>)

if(NOT CELLBLOCK_CORE_ONLY)
    cellblock_test_program(cli-tests cli)
    target_link_libraries(cli-tests PRIVATE Qt6::Gui)
    add_dependencies(cli-tests cellblock cellblock-player)
    cellblock_precompile(cli-tests <QTest>)
endif()

add_subdirectory(bench/paths)

if(NOT CELLBLOCK_CORE_ONLY)
    # Drives the real window, for tests and benchmarks. None of it is worth the optimiser's time.
    cellblock_sources(sources driver)
    add_library(cellblock_driver OBJECT ${sources})
    target_link_libraries(cellblock_driver PUBLIC cellblock_shell cellblock_test_support)
    target_compile_options(cellblock_driver PUBLIC -O0)

    cellblock_test_program(gui-tests gui editor play scene)
    target_link_libraries(gui-tests PRIVATE cellblock_driver)
    add_dependencies(gui-tests cellblock cellblock-player)

    cellblock_sources(sources bench/program)
    add_executable(cellblock-bench ${sources})
    target_link_libraries(cellblock-bench PRIVATE cellblock_driver cellblock_test_support)

    cellblock_precompile(cellblock_driver <QtWidgets> <QTest>)
    target_precompile_headers(gui-tests REUSE_FROM cellblock_driver)
    target_precompile_headers(cellblock-bench REUSE_FROM cellblock_driver)
endif()
