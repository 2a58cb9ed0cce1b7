# Spreadsheets and rosters. libcsv has no pkg-config file.
hetman_need_libraries(ROSTER_LIBS libxml-2.0 libzip)
find_library(CSV_LIBRARY csv REQUIRED)
target_link_libraries(hetman_library PUBLIC PkgConfig::ROSTER_LIBS "${CSV_LIBRARY}")
