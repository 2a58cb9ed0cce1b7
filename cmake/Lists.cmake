# A system, a command or a route is registered by adding its file.
# Each list is written as lines of ENTRY(name), which the C that walks it includes.
set(GENERATED "${PROJECT_BINARY_DIR}/generated")

# Any further arguments are names to leave out.
function(hetman_list output pattern)
  file(GLOB files CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}/${pattern}")
  string(REPLACE "*" "(.+)" expression "^${pattern}$")
  list(TRANSFORM files REPLACE "${expression}" "\\1")
  list(REMOVE_ITEM files "" ${ARGN})
  list(TRANSFORM files REPLACE "(.+)" "ENTRY(\\1)\n")
  list(JOIN files "" entries)
  file(CONFIGURE OUTPUT "${GENERATED}/${output}" CONTENT "${entries}")
endfunction()

hetman_list(commands.def "src/hosts/cli/commands/*.c")
hetman_list(systems.def "src/systems/*/system.c")

# An example is bundled unless the system that it names has been removed.
file(GLOB example_files CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}/examples/*.yaml")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${example_files})
foreach(example ${example_files})
  file(STRINGS "${PROJECT_SOURCE_DIR}/${example}" rules ENCODING UTF-8 REGEX "^rules: ")
  if(rules MATCHES "^rules: ([a-z_]+)")
    if(NOT EXISTS "${PROJECT_SOURCE_DIR}/src/systems/${CMAKE_MATCH_1}/system.c")
      list(REMOVE_ITEM example_files "${example}")
    endif()
  endif()
endforeach()

# Each line "english: alias, alias" of data/words/KIND.*.txt becomes the initialiser of an Aliases.
function(hetman_aliases kind)
  file(GLOB files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/data/words/${kind}.*.txt")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
  set(entries)
  foreach(file ${files})
    file(STRINGS "${file}" lines ENCODING UTF-8 REGEX "^[^#]")
    list(TRANSFORM lines REPLACE "^([^:]+): (.+)$" "{\"\\1\", \"\\2\"},\n")
    string(APPEND entries ${lines})
  endforeach()
  file(CONFIGURE OUTPUT "${GENERATED}/${kind}_aliases.def" CONTENT "${entries}")
endfunction()

hetman_aliases(orders)
hetman_aliases(traits)
