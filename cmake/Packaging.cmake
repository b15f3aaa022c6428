# What `cmake --install` installs on Linux, and how CPack makes a .deb of it. The target `installable` builds it all.

if(NOT LINUX OR CELLBLOCK_SANITIZE)
    return()
endif()

include(GNUInstallDirs)
set(packaging "${PROJECT_SOURCE_DIR}/resources/packaging")
set(scripts "${PROJECT_SOURCE_DIR}/packaging/linux")
set(players "${PROJECT_BINARY_DIR}/lib/cellblock")
set(documents "${PROJECT_BINARY_DIR}/documents")
set(docdir "${CMAKE_INSTALL_DATADIR}/doc/cellblock")
set(contact "Cellblock maintainers <cellblock@example.org>")

set(made "${documents}/cellblock.1.gz" "${documents}/changelog.gz" "${documents}/NEWS.gz")
add_custom_command(OUTPUT ${made} VERBATIM COMMENT "Writing the manual page and the changelog"
                   COMMAND "${scripts}/make-documents" $<TARGET_FILE:cellblock> "${contact}" "${documents}"
                   DEPENDS cellblock "${scripts}/make-documents" "${PROJECT_SOURCE_DIR}/CHANGELOG.md")

# The licence texts of what is bundled come from dpkg, so the libraries must be Debian's.
find_program(CELLBLOCK_DPKG_QUERY dpkg-query)
find_program(CELLBLOCK_PATCHELF patchelf)
find_program(CELLBLOCK_PIGZ pigz)
file(REAL_PATH "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS}" qt_plugins)
if(CMAKE_BUILD_TYPE STREQUAL "Release" AND qt_plugins MATCHES "^/usr/lib/"
   AND CELLBLOCK_DPKG_QUERY AND CELLBLOCK_PATCHELF AND CELLBLOCK_PIGZ)
    list(APPEND made "${players}/cellblock-player")
    add_custom_command(OUTPUT "${players}/cellblock-player" "${players}/licences/linux.txt" VERBATIM
                       COMMENT "Bundling the self-contained player"
                       COMMAND "${scripts}/make-player" $<TARGET_FILE:cellblock-player> "${qt_plugins}" "${players}"
                       DEPENDS cellblock-player "${scripts}/make-player" "${scripts}/bundle" "${scripts}/launch"
                               "${scripts}/player-header" "${scripts}/fonts.conf" "${packaging}/copyright")
    install(PROGRAMS "${players}/cellblock-player" DESTINATION lib/cellblock)
    install(FILES "${players}/cellblock-player.exe" DESTINATION lib/cellblock OPTIONAL)
    install(DIRECTORY "${players}/licences" DESTINATION lib/cellblock)
    install(FILES "${packaging}/lintian-overrides" DESTINATION "${CMAKE_INSTALL_DATADIR}/lintian/overrides"
            RENAME cellblock)
else()
    message(STATUS "Games cannot be exported from this build: that takes a Release build on Debian's Qt, patchelf and pigz")
endif()
add_custom_target(installable ALL DEPENDS ${made})

install(TARGETS cellblock)
install(DIRECTORY levels DESTINATION "${CMAKE_INSTALL_DATADIR}/cellblock")
install(FILES "${packaging}/cellblock.desktop" DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES "${packaging}/cellblock.xml" DESTINATION "${CMAKE_INSTALL_DATADIR}/mime/packages")
install(FILES "${packaging}/org.example.cellblock.metainfo.xml" DESTINATION "${CMAKE_INSTALL_DATADIR}/metainfo")
install(FILES resources/icons/cellblock.svg DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
install(FILES "${documents}/cellblock.1.gz" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES "${packaging}/copyright" "${documents}/changelog.gz" "${documents}/NEWS.gz" DESTINATION "${docdir}")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME cellblock)
set(CPACK_PACKAGE_CONTACT "${contact}")
set(CPACK_PACKAGE_DESCRIPTION "Design, playtest, inspect and check levels in one window. The editor holds
each game's real rules, so it says after every edit whether the level can
be won.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
# The same modes in the package whatever the builder's umask.
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE gzip) # Most of the package is the player, which is compressed already.
set(CPACK_DEBIAN_PACKAGE_SECTION editors)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# shlibdeps sees neither the platform plugins, which Qt loads at run time, nor the need for Latin and Chinese fonts.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-dejavu-core, fonts-wqy-microhei | fonts-noto-cjk")
# Their triggers register the file types and the icon.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "desktop-file-utils, hicolor-icon-theme, shared-mime-info")

include(CPack)
