# It keeps score as the benchmarks of matches.cmake do, and is built with the tests.
if(HETMAN_TESTS)
  add_executable(lists_bench "${PROJECT_SOURCE_DIR}/bench/lists.c")
  target_link_libraries(lists_bench PRIVATE contest)
endif()
