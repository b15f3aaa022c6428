# Cross-compiles for 64-bit Windows with Debian's MinGW-w64. The "posix" flavour has std::thread.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)

list(APPEND CMAKE_FIND_ROOT_PATH /usr/x86_64-w64-mingw32)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(ZLIB_USE_STATIC_LIBS ON)

# moc, rcc and lrelease are those of the build machine's Qt.
set(QT_HOST_PATH /usr CACHE PATH "")
file(GLOB host_qt /usr/lib/*/cmake/Qt6HostInfo)
cmake_path(GET host_qt PARENT_PATH host_packages)
set(QT_HOST_PATH_CMAKE_DIR "${host_packages}" CACHE PATH "")

# Where build-libraries leaves them.
if("$ENV{XDG_CACHE_HOME}" STREQUAL "")
    set(libraries "$ENV{HOME}/.cache/cellblock/windows")
else()
    set(libraries "$ENV{XDG_CACHE_HOME}/cellblock/windows")
endif()
list(APPEND CMAKE_FIND_ROOT_PATH "${libraries}")
list(APPEND CMAKE_PREFIX_PATH "${libraries}")
