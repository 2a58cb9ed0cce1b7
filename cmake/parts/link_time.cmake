# The core is many small files, and a battle costs a tenth less when they are optimised as one.
include(CheckIPOSupported)
check_ipo_supported(RESULT can_optimise_at_link_time LANGUAGES C)
option(HETMAN_LINK_TIME "Optimise the release build at link time" ON)
if(HETMAN_LINK_TIME AND can_optimise_at_link_time AND NOT HETMAN_TESTS)
  set_target_properties(hetman_core hetman PROPERTIES INTERPROCEDURAL_OPTIMIZATION_RELEASE ON)
endif()
