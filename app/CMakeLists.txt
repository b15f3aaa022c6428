# Playing knows nothing of the editor: its target cannot see the editor's headers.
cellblock_sources(sources play)
if(WIN32)
    list(FILTER sources EXCLUDE REGEX "/QtOutlet.cpp$")
else()
    list(FILTER sources EXCLUDE REGEX "/SdlOutlet.cpp$")
    set(multimedia Qt6::Multimedia)
endif()
cellblock_library(cellblock_play ${sources})
target_include_directories(cellblock_play PUBLIC .)
target_link_libraries(cellblock_play PUBLIC cellblock_scene PRIVATE ${multimedia} SDL2::SDL2)
target_precompile_headers(cellblock_play REUSE_FROM cellblock_scene)
file(GLOB_RECURSE scores CONFIGURE_DEPENDS ../resources/sounds/*.score)
qt_add_resources(cellblock_play scores PREFIX / BASE ../resources FILES ${scores})
cellblock_add_translations(cellblock_play)

cellblock_sources(sources export)
cellblock_library(cellblock_export ${sources})
target_link_libraries(cellblock_export PUBLIC cellblock_play)
target_precompile_headers(cellblock_export REUSE_FROM cellblock_scene)

cellblock_sources(sources cli)
cellblock_library(cellblock_cli ${sources})
target_link_libraries(cellblock_cli PUBLIC cellblock_export)
target_precompile_headers(cellblock_cli REUSE_FROM cellblock_scene)

cellblock_sources(sources shell)
cellblock_library(cellblock_shell ${sources})
target_link_libraries(cellblock_shell PUBLIC cellblock_export cellblock_editor)
target_precompile_headers(cellblock_shell REUSE_FROM cellblock_scene)

file(GLOB_RECURSE levels CONFIGURE_DEPENDS ../levels/*.cblevel ../levels/*.cbpack)
qt_add_resources(cellblock_shell levels PREFIX / BASE .. FILES ${levels})

add_executable(cellblock Main.cpp)
target_link_libraries(cellblock PRIVATE cellblock_cli cellblock_shell)

# What an exported game is made from.
add_executable(cellblock-player WIN32 PlayerMain.cpp)
target_link_libraries(cellblock-player PRIVATE cellblock_play)
if(WIN32)
    include(../cmake/IconSlot.cmake)
    cellblock_add_icon_slot(cellblock-player)
endif()
