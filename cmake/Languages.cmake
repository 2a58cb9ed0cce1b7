# Compiles each po/CODE.po into the array CODE_catalogue, which src/engine/wording/translate.c reads.
if(CMAKE_SCRIPT_MODE_FILE)
  file(READ "${STEM}.mo" bytes HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
  file(WRITE "${STEM}.c" "const unsigned char ${CODE}_catalogue[] = {${bytes}};\n")
  return()
endif()

find_program(MSGFMT msgfmt REQUIRED)
find_program(MSGGREP msggrep REQUIRED)
file(GLOB catalogues CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/po/*.po")

# The library has the messages of these folders' files, and not those of the pages.
set(locations)
foreach(folder src data examples po)
  foreach(below "" "*/" "*/*/" "*/*/*/" "*/*/*/*/")
    list(APPEND locations "--location=${folder}/${below}*")
  endforeach()
endforeach()

set(catalogue_sources)
set(entries)
foreach(catalogue ${catalogues})
  cmake_path(GET catalogue STEM code)
  set(stem "${GENERATED}/catalogue_${code}")
  add_custom_command(
    OUTPUT "${stem}.c"
    COMMAND env LC_ALL=C.UTF-8 "${MSGGREP}" ${locations} --force-po -o "${stem}.po" "${catalogue}"
    COMMAND "${MSGFMT}" --check-format --no-hash -o "${stem}.mo" "${stem}.po"
    COMMAND "${CMAKE_COMMAND}" "-DSTEM=${stem}" "-DCODE=${code}" -P "${CMAKE_CURRENT_LIST_FILE}"
    DEPENDS "${catalogue}" VERBATIM)
  list(APPEND catalogue_sources "${stem}.c")
  file(STRINGS "${catalogue}" plural_forms REGEX "^\"Plural-Forms:" LIMIT_COUNT 1)
  string(REGEX MATCH " plural=([^;\\\\]+)" plural_forms "${plural_forms}")
  string(APPEND entries "ENTRY(${code}, ${CMAKE_MATCH_1})\n")
endforeach()
file(CONFIGURE OUTPUT "${GENERATED}/languages.def" CONTENT "${entries}")
