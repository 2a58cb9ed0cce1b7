cmake_minimum_required(VERSION 3.22)
project(hetman VERSION 0.3.0 LANGUAGES C
        DESCRIPTION "Referee, solo opponent and odds engine for tabletop mass battles")

option(HETMAN_TESTS "Build the tests" OFF)
option(HETMAN_WERROR "Treat warnings as errors" OFF)
option(HETMAN_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Fused multiply-add would let one seed give different battles on different processors.
add_compile_options(-ffp-contract=off -fno-math-errno -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -Wstrict-prototypes -Wmissing-prototypes -Wvla -Wno-missing-field-initializers)
add_compile_definitions(_POSIX_C_SOURCE=200809L HETMAN_VERSION="${PROJECT_VERSION}")
if(HETMAN_WERROR)
  add_compile_options(-Werror)
endif()

include(cmake/Needs.cmake)
if(HETMAN_SANITIZE)
  hetman_need_sanitizer(address,undefined)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
endif()

find_path(RANDOM123_INCLUDE Random123/philox.h PATHS /usr/include REQUIRED NO_CMAKE_FIND_ROOT_PATH)

include(cmake/Lists.cmake)
include(cmake/Resources.cmake)
include(cmake/Languages.cmake)

function(hetman_sources variable)
  list(TRANSFORM ARGN REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/src/\\1/*.c")
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${ARGN})
  set(${variable} ${files} PARENT_SCOPE)
endfunction()

hetman_sources(core_sources engine systems)
list(FILTER core_sources EXCLUDE REGEX "/src/engine/wording/")
add_library(hetman_core OBJECT ${core_sources})
target_include_directories(hetman_core PUBLIC src "${GENERATED}")
target_compile_options(hetman_core PRIVATE "SHELL:-idirafter \"${RANDOM123_INCLUDE}\"")

hetman_sources(library_sources engine/wording formats studies render session api)
set(drawing_sources ${library_sources})
list(FILTER drawing_sources INCLUDE REGEX "/src/render/(canvas\\.c|chart/paint\\.c|map/|pdf/)")
list(REMOVE_ITEM library_sources ${drawing_sources})
add_library(hetman_library STATIC ${library_sources} ${catalogue_sources} $<TARGET_OBJECTS:hetman_core>)
target_include_directories(hetman_library PUBLIC include src "${GENERATED}")
file(GLOB_RECURSE data_files CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" data/*.yaml)
hetman_embed("${PROJECT_SOURCE_DIR}" ${data_files} ${example_files})
foreach(layer "${PROJECT_SOURCE_DIR}/src/engine" "${PROJECT_SOURCE_DIR}/src/systems")
  file(GLOB rule_files CONFIGURE_DEPENDS RELATIVE "${layer}" "${layer}/*/*.yaml" "${layer}/*/lists/*.yaml")
  hetman_embed("${layer}" ${rule_files})
endforeach()

if(EMSCRIPTEN)
  include(cmake/Module.cmake)
  return()
endif()

hetman_need_libraries(GLIB gio-2.0>=2.68)
hetman_need_libraries(LIBS yaml-0.1 jansson pangocairo)
target_sources(hetman_library PRIVATE ${drawing_sources})
target_link_libraries(hetman_library PUBLIC PkgConfig::GLIB PkgConfig::LIBS m)

hetman_sources(cli_sources hosts/cli)
add_executable(hetman ${cli_sources})
# Whole, or a function of the program would silently stand in for a library's of the same name.
target_link_libraries(hetman PRIVATE -Wl,--whole-archive hetman_library -Wl,--no-whole-archive)

if(HETMAN_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

# Each part that needs more libraries or targets brings them in a file of its own.
file(GLOB parts CONFIGURE_DEPENDS cmake/parts/*.cmake)
foreach(part ${parts})
  include(${part})
endforeach()
hetman_compile_resources(hetman_library)
include(cmake/Package.cmake)
