# Playing knows nothing of the editor: its target cannot see the editor's headers.
cellblock_sources(sources play)
add_library(cellblock_play STATIC ${sources})
target_include_directories(cellblock_play PUBLIC .)
target_link_libraries(cellblock_play PUBLIC cellblock_scene)
cellblock_precompile(cellblock_play <QtWidgets>)

cellblock_sources(sources cli)
add_library(cellblock_cli STATIC ${sources})
target_link_libraries(cellblock_cli PUBLIC cellblock_play)
cellblock_precompile(cellblock_cli)

add_executable(cellblock Main.cpp)
target_link_libraries(cellblock PRIVATE cellblock_cli)
