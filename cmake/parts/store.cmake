# Saved games.
pkg_check_modules(SQLITE REQUIRED IMPORTED_TARGET sqlite3)
target_link_libraries(hetman_library PUBLIC PkgConfig::SQLITE)
