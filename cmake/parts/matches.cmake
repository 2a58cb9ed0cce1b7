# The matches of bench/matches/table. They take minutes, so they are built with the tests but never run by them.
if(HETMAN_TESTS)
  add_executable(match_bench "${PROJECT_SOURCE_DIR}/bench/matches/match.c" "${PROJECT_SOURCE_DIR}/bench/matches/generate.c")
  target_link_libraries(match_bench PRIVATE hetman_library)
endif()
