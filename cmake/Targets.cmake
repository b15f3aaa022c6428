# Compiler settings, and the helpers with which every target is declared.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_AUTOMOC ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual
                    # Descriptions name only the fields that differ from the default.
                    -Wno-missing-field-initializers
                    # Fused multiply-add would round differently from one processor to the next.
                    -ffp-contract=off)
add_compile_definitions(QT_DISABLE_DEPRECATED_BEFORE=0x060400
                        CELLBLOCK_VERSION="${PROJECT_VERSION}")

if(CELLBLOCK_SANITIZE)
    add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
                        -fno-omit-frame-pointer)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()

# Sets `out` to the sources under the given folders, so that a new file or game needs no edit here.
function(cellblock_sources out)
    list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE sources)
    list(TRANSFORM ARGN APPEND "/*.h" OUTPUT_VARIABLE headers)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${sources} ${headers})
    set(${out} ${files} PARENT_SCOPE)
endfunction()

function(cellblock_library name)
    add_library(${name} STATIC ${ARGN})
    # Otherwise moc is not run for a new class until an old one changes.
    set_property(TARGET ${name} PROPERTY AUTOGEN_TARGET_DEPENDS ${ARGN})
endfunction()

# Precompiles the library headers that nearly every file of `target` reads.
function(cellblock_precompile target)
    target_precompile_headers(${target} PRIVATE <QCoreApplication> <QJsonObject> <QRect> <algorithm> <functional>
                              <memory> <optional> <span> <stop_token> <variant> <vector> ${ARGN})
endfunction()
