# Spreadsheets and rosters. libcsv has no pkg-config file.
pkg_check_modules(ROSTER_LIBS REQUIRED IMPORTED_TARGET libxml-2.0 libzip)
find_library(CSV_LIBRARY csv REQUIRED)
target_link_libraries(hetman_library PUBLIC PkgConfig::ROSTER_LIBS "${CSV_LIBRARY}")
