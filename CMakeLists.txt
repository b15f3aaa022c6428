cmake_minimum_required(VERSION 3.25)
project(Cellblock VERSION 0.2.0 LANGUAGES CXX
        DESCRIPTION "Level editor that knows the rules of its games")

option(CELLBLOCK_CORE_ONLY "Build only the headless core and its tests" OFF)
option(CELLBLOCK_SANITIZE "Build with ASan and UBSan" OFF)
option(CELLBLOCK_TESTS "Build tests and benchmarks" ON)

include(cmake/Targets.cmake)
include(cmake/Translations.cmake)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent)
if(NOT CELLBLOCK_CORE_ONLY)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg PrintSupport Multimedia LinguistTools)
    find_package(SDL2 REQUIRED)
    find_package(QCustomPlotQt6 REQUIRED)
endif()

add_subdirectory(core)
if(NOT CELLBLOCK_CORE_ONLY)
    add_subdirectory(editor)
    add_subdirectory(app)
    include(cmake/Packaging.cmake)
endif()
if(CELLBLOCK_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
