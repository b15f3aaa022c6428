cellblock_sources(sources analysis base games grid io model sim)
add_library(cellblock_core STATIC ${sources})
target_include_directories(cellblock_core PUBLIC .)
target_link_libraries(cellblock_core PUBLIC Qt6::Core Qt6::Concurrent)
cellblock_precompile(cellblock_core)
if(CELLBLOCK_SANITIZE)
    # Unoptimised, the solvers would take most of the time of the tests.
    target_compile_options(cellblock_core PRIVATE -Og)
endif()

if(NOT CELLBLOCK_CORE_ONLY)
    cellblock_sources(sources scene)
    add_library(cellblock_scene STATIC ${sources})
    target_link_libraries(cellblock_scene PUBLIC cellblock_core Qt6::Widgets Qt6::Svg)
    cellblock_precompile(cellblock_scene <QtWidgets>)

    file(GLOB_RECURSE drawings CONFIGURE_DEPENDS ../resources/art/*.svg ../resources/icons/*.svg)
    qt_add_resources(cellblock_scene drawings PREFIX / BASE ../resources FILES ${drawings})
endif()
