# The core is many small files, and a battle costs a tenth less when they are optimised as one.
include(CheckIPOSupported)
check_ipo_supported(RESULT can_optimise_at_link_time LANGUAGES C)
option(HETMAN_LINK_TIME "Optimise the release build at link time" ON)
if(HETMAN_LINK_TIME AND can_optimise_at_link_time AND NOT HETMAN_TESTS)
  set_target_properties(hetman_core hetman PROPERTIES INTERPROCEDURAL_OPTIMIZATION_RELEASE ON)
  # GCC's usual limits keep rules and geometry out of the loops that call them, which costs a twenty-fifth more.
  if(CMAKE_C_COMPILER_ID STREQUAL "GNU" AND CMAKE_BUILD_TYPE STREQUAL "Release")
    target_compile_options(hetman_core PRIVATE --param=max-inline-insns-auto=120 --param=max-inline-insns-single=400
                                               --param=inline-unit-growth=200 --param=large-function-growth=400)
  endif()
endif()
