# Every *_test.c is a cmocka program, and every *_test.sh a script that is given the built hetman.
hetman_need_libraries(CMOCKA cmocka)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(hetman_test_support STATIC ${support_sources})
target_include_directories(hetman_test_support PUBLIC .)
target_link_libraries(hetman_test_support PUBLIC hetman_library PkgConfig::CMOCKA)
target_compile_definitions(hetman_test_support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                                      HETMAN_PROGRAM="$<TARGET_FILE:hetman>")

file(GLOB_RECURSE tests CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *_test.c *_test.sh)
foreach(file ${tests})
  string(REGEX REPLACE "_test\\.(c|sh)$" "" name "${file}")
  string(REPLACE "/" "_" name "${name}")
  if(file MATCHES "\\.c$")
    add_executable(${name}_test ${file})
    target_link_libraries(${name}_test PRIVATE hetman_test_support)
    add_dependencies(${name}_test hetman)
    add_test(NAME ${name} COMMAND ${name}_test WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
  else()
    add_test(NAME ${name} COMMAND bash "tests/${file}" $<TARGET_FILE:hetman> WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
  endif()
  # GLib's slice allocator would hide leaks, and Fontconfig keeps its caches until exit. ASan keeps its own handler,
  # since cmocka's exits without a word when another thread crashes.
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 600 ENVIRONMENT
    "LANGUAGE=en;G_SLICE=always-malloc;ASAN_OPTIONS=handle_segv=2:handle_sigbus=2;LSAN_OPTIONS=print_suppressions=0:suppressions=${CMAKE_CURRENT_SOURCE_DIR}/support/leaks.txt")
endforeach()
