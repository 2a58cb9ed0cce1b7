# Compiles each po/CODE.po into the array CODE_catalogue, which src/wording/translate.c reads.
if(CMAKE_SCRIPT_MODE_FILE)
  file(READ "${STEM}.mo" bytes HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
  file(WRITE "${STEM}.c" "const unsigned char ${CODE}_catalogue[] = {${bytes}};\n")
  return()
endif()

find_program(MSGFMT msgfmt REQUIRED)
file(GLOB catalogues CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/po/*.po")
set(catalogue_sources)
set(entries)
foreach(catalogue ${catalogues})
  cmake_path(GET catalogue STEM code)
  file(STRINGS "${catalogue}" plural_forms REGEX "^\"Plural-Forms:" LIMIT_COUNT 1)
  string(REGEX MATCH " plural=([^;\\\\]+)" plural_forms "${plural_forms}")
  string(APPEND entries "ENTRY(${code}, ${CMAKE_MATCH_1})\n")
  set(stem "${GENERATED}/catalogue_${code}")
  add_custom_command(
    OUTPUT "${stem}.c"
    COMMAND "${MSGFMT}" --check-format --no-hash -o "${stem}.mo" "${catalogue}"
    COMMAND "${CMAKE_COMMAND}" "-DSTEM=${stem}" "-DCODE=${code}" -P "${CMAKE_CURRENT_LIST_FILE}"
    DEPENDS "${catalogue}" VERBATIM)
  list(APPEND catalogue_sources "${stem}.c")
endforeach()
file(CONFIGURE OUTPUT "${GENERATED}/languages.def" CONTENT "${entries}")
