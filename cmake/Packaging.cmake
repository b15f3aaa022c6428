# What `cmake --install` installs, and how CPack makes a .deb of it.

include(GNUInstallDirs)
set(packaging "${PROJECT_SOURCE_DIR}/resources/packaging")

install(TARGETS cellblock)
install(DIRECTORY levels DESTINATION "${CMAKE_INSTALL_DATADIR}/cellblock")
install(FILES "${packaging}/cellblock.desktop" DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES "${packaging}/cellblock.xml" DESTINATION "${CMAKE_INSTALL_DATADIR}/mime/packages")
install(FILES resources/icons/cellblock.svg DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
install(FILES "${packaging}/copyright" DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/cellblock")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME cellblock)
set(CPACK_PACKAGE_CONTACT "Cellblock maintainers <cellblock@example.org>")
set(CPACK_PACKAGE_DESCRIPTION "Design, playtest, inspect and check levels in one window. The editor holds
each game's real rules, so it says after every edit whether the level can
be won.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
# The same modes in the package whatever the builder's umask.
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# shlibdeps sees neither the platform plugins, which Qt loads at run time, nor the need for Latin and Chinese fonts.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-dejavu-core, fonts-wqy-microhei | fonts-noto-cjk")
# Their triggers register the file types and the icon.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "desktop-file-utils, hicolor-icon-theme, shared-mime-info")

include(CPack)
