# Builds the program's catalogues and Qt's own into `target`, under :/translations.
function(cellblock_add_translations target)
    file(GLOB catalogues CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/translations/*.ts")
    foreach(catalogue IN LISTS catalogues)
        cmake_path(GET catalogue STEM name)
        set(compiled "${CMAKE_CURRENT_BINARY_DIR}/${name}.qm")
        add_custom_command(OUTPUT "${compiled}" DEPENDS "${catalogue}" VERBATIM
                           COMMAND Qt6::lrelease -silent -nounfinished "${catalogue}" -qm "${compiled}")
        list(APPEND files "${compiled}")
    endforeach()

    # The file is the same on every platform, so a cross build may take the host's.
    find_file(CELLBLOCK_QT_CHINESE qtbase_zh_CN.qm REQUIRED NO_CMAKE_FIND_ROOT_PATH
              HINTS "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}"
                    "${QT_HOST_PATH}/${QT6_HOST_INFO_TRANSLATIONSDIR}")
    configure_file("${CELLBLOCK_QT_CHINESE}" qtbase_zh_CN.qm COPYONLY)
    list(APPEND files "${CMAKE_CURRENT_BINARY_DIR}/qtbase_zh_CN.qm")

    qt_add_resources(${target} translations PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${files})
endfunction()
