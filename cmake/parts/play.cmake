# The prompt of `hetman play`.
hetman_need_libraries(LIBEDIT libedit)
target_link_libraries(hetman PRIVATE PkgConfig::LIBEDIT)
