# It shares its trials with the tests, and is built with them.
if(HETMAN_TESTS)
  add_executable(history_bench "${PROJECT_SOURCE_DIR}/bench/history.c")
  target_link_libraries(history_bench PRIVATE hetman_test_support)
endif()
