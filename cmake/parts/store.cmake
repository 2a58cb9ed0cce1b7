# Saved games.
hetman_need_libraries(SQLITE sqlite3)
target_link_libraries(hetman_library PUBLIC PkgConfig::SQLITE)
