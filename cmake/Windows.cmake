# What makes the two programs Windows programs, and what `cmake --install` lays out for the installer.

enable_language(C RC)
set(windows "${PROJECT_SOURCE_DIR}/packaging/windows")

# Code that mostly calls Qt builds sooner this way. The simulations and solvers stay fully optimised.
foreach(part scene editor play export cli shell)
    target_compile_options(cellblock_${part} PRIVATE -O1)
endforeach()

set(icon "${PROJECT_BINARY_DIR}/cellblock.ico")
set(drawing "${PROJECT_SOURCE_DIR}/resources/icons/cellblock.svg")
execute_process(COMMAND "${windows}/make-icon" "${drawing}" "${icon}" COMMAND_ERROR_IS_FATAL ANY)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${drawing}")

# Gives `target` its version, its manifest and the further resources in `more`, and links all that it needs into it.
function(cellblock_windows_program target description more)
    configure_file("${windows}/program.rc.in" "${target}.rc" @ONLY)
    target_sources(${target} PRIVATE "${PROJECT_BINARY_DIR}/${target}.rc")
    # Threads get as much stack as on Linux.
    target_link_options(${target} PRIVATE -static -s -Wl,--stack,8388608,--no-insert-timestamp)
endfunction()

add_executable(cellblock-launcher "${windows}/Launcher.c")
set_target_properties(cellblock-launcher PROPERTIES OUTPUT_NAME cellblock SUFFIX .com AUTOMOC OFF
                      COMPILE_OPTIONS "-Wall;-Wextra")
set_target_properties(cellblock PROPERTIES WIN32_EXECUTABLE ON)
cellblock_windows_program(cellblock "Cellblock" "IDI_ICON1 ICON \"${icon}\"")
cellblock_windows_program(cellblock-launcher "Cellblock command line" "")
cellblock_windows_program(cellblock-player "Cellblock player" "")

install(TARGETS cellblock cellblock-launcher DESTINATION bin)
install(TARGETS cellblock-player DESTINATION lib/cellblock)
install(DIRECTORY levels DESTINATION share/cellblock)
