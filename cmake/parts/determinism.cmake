# One seed must give one battle with any compiler. The core is built again with each, and linked ahead of the library.
option(HETMAN_OTHER_COMPILERS "Test that gcc and clang, at -O0 and -O2, play the same battles" OFF)
if(NOT HETMAN_TESTS)
  return()
endif()

add_library(digests_main OBJECT tests/engine/battle/digests.c)
target_link_libraries(digests_main PUBLIC hetman_test_support)
if(NOT HETMAN_OTHER_COMPILERS)
  return()
endif()

add_executable(digests)
target_link_libraries(digests PRIVATE digests_main)
set(programs $<TARGET_FILE:digests>)
foreach(compiler gcc clang)
  foreach(level O0 O2)
    set(core "${PROJECT_BINARY_DIR}/core_${compiler}_${level}.o")
    add_custom_command(
      OUTPUT "${core}"
      COMMAND ${compiler} -${level} -std=c17 -D_POSIX_C_SOURCE=200809L -ffp-contract=off -fPIE -r -nostdlib -I "${PROJECT_SOURCE_DIR}/src"
              -I "${GENERATED}" -idirafter "${RANDOM123_INCLUDE}" ${core_sources} -o "${core}"
      DEPENDS $<TARGET_OBJECTS:hetman_core>
      COMMENT "Building the core with ${compiler} -${level}"
      VERBATIM)
    # Each is one long job, so it is begun early, while there is other work for the other processors.
    add_custom_target(core_${compiler}_${level} DEPENDS "${core}")
    add_dependencies(core_${compiler}_${level} hetman_core)
    add_dependencies(hetman_test_support core_${compiler}_${level})
    add_executable(digests_${compiler}_${level} "${core}")
    target_link_libraries(digests_${compiler}_${level} PRIVATE digests_main)
    list(APPEND programs $<TARGET_FILE:digests_${compiler}_${level}>)
  endforeach()
endforeach()
add_test(NAME battle_same_digests COMMAND bash "${PROJECT_SOURCE_DIR}/tests/engine/battle/same_digests.sh" ${programs})
