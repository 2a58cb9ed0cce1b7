# Checks what the build needs from the system, so that a lack is named, with the way out, before anything is compiled.
find_package(PkgConfig REQUIRED)

# Makes the target PkgConfig::NAME from pkg-config modules, each of which may end in >=VERSION.
function(hetman_need_libraries name)
  foreach(need ${ARGN})
    string(REGEX MATCH "^([^>]+)>?=?(.*)$" need "${need}")
    set(module "${CMAKE_MATCH_1}")
    set(least "${CMAKE_MATCH_2}")
    execute_process(COMMAND ${PKG_CONFIG_EXECUTABLE} --modversion "${module}" RESULT_VARIABLE is_missing
                    OUTPUT_VARIABLE version OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
    if(is_missing)
      message(FATAL_ERROR "Hetman needs the library ${module}, which pkg-config does not find. Install its development "
                          "package: scripts/packages/ lists Debian's, and scripts/setup installs them.")
    elseif(version VERSION_LESS least)
      message(FATAL_ERROR "Hetman needs ${module} ${least} or later, but this system has ${version}. Build on a later "
                          "system, such as Debian 12, or install a later ${module} and add it to PKG_CONFIG_PATH.")
    endif()
  endforeach()
  pkg_check_modules(${name} REQUIRED IMPORTED_TARGET ${ARGN})
endfunction()

# Clang's runtimes are packaged apart from it, and their lack would show only when the first program is linked.
function(hetman_need_sanitizer sanitizer)
  set(source "${PROJECT_BINARY_DIR}/CMakeFiles/empty.c")
  file(WRITE "${source}" "int main(void) { return 0; }\n")
  try_compile(links "${PROJECT_BINARY_DIR}" "${source}" LINK_OPTIONS -fsanitize=${sanitizer} OUTPUT_VARIABLE output)
  if(NOT links)
    message(NOTICE "${output}")
    message(FATAL_ERROR "${CMAKE_C_COMPILER} cannot link with -fsanitize=${sanitizer}, which the tests need. Install its "
                        "sanitizer runtime: for clang that is the package libclang-rt-dev, libclang-common-VERSION-dev "
                        "or compiler-rt.")
  endif()
endfunction()

# An older Node would stop at a syntax error in Vite.
function(hetman_need_node least)
  execute_process(COMMAND node --version OUTPUT_VARIABLE version ERROR_QUIET)
  string(REGEX MATCH "[0-9.]+" version "${version}")
  find_program(NPM npm)
  if(NOT version OR NOT NPM)
    set(found "node or npm is not on PATH")
  elseif(version VERSION_LESS least)
    set(found "the one on PATH is ${version}")
  else()
    return()
  endif()
  message(FATAL_ERROR "The browser's pages need Node ${least} or later, but ${found}. Install it from nodejs.org, or "
                      "build without the pages: -DHETMAN_WEB=OFF.")
endfunction()
