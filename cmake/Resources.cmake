# Builds the rulebooks, examples and data tables into the program, as RESOURCES.
find_program(COMPILE_RESOURCES glib-compile-resources REQUIRED)
file(GLOB_RECURSE built_in CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" rules/*.yaml examples/*.yaml data/*.yaml)

list(TRANSFORM built_in REPLACE "(.+)" "<file>\\1</file>" OUTPUT_VARIABLE elements)
list(JOIN elements "\n" elements)
file(CONFIGURE OUTPUT "${GENERATED}/resources.xml"
     CONTENT "<gresources><gresource prefix=\"/hetman\">\n${elements}\n</gresource></gresources>\n")

set(RESOURCES "${GENERATED}/resources.c")
list(TRANSFORM built_in PREPEND "${PROJECT_SOURCE_DIR}/")
add_custom_command(
  OUTPUT "${RESOURCES}"
  COMMAND "${COMPILE_RESOURCES}" --generate-source --c-name hetman --sourcedir "${PROJECT_SOURCE_DIR}"
          --target "${RESOURCES}" "${GENERATED}/resources.xml"
  DEPENDS "${GENERATED}/resources.xml" ${built_in}
  VERBATIM)
set_source_files_properties("${RESOURCES}" PROPERTIES COMPILE_OPTIONS -w)
