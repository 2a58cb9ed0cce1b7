# The prompt of `hetman play`.
pkg_check_modules(LIBEDIT REQUIRED IMPORTED_TARGET libedit)
target_link_libraries(hetman PRIVATE PkgConfig::LIBEDIT)
