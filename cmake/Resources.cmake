# Builds rulebooks, examples, tables and pages into the library, so that one binary is the whole product.
find_program(COMPILE_RESOURCES glib-compile-resources REQUIRED)

# The files are named relative to `folder`, and builtin_read() finds them by those names.
function(hetman_embed folder)
  foreach(name ${ARGN})
    set_property(GLOBAL APPEND PROPERTY embedded_files "${folder}/${name}")
    string(REPLACE "&" "&amp;" path "${folder}/${name}")
    set_property(GLOBAL APPEND_STRING PROPERTY embedded_elements "<file alias=\"${name}\">${path}</file>\n")
  endforeach()
endfunction()

# Once, after every hetman_embed().
function(hetman_compile_resources target)
  get_property(files GLOBAL PROPERTY embedded_files)
  get_property(elements GLOBAL PROPERTY embedded_elements)
  set(stem "${GENERATED}/resources")
  file(CONFIGURE OUTPUT "${stem}.xml" CONTENT "<gresources><gresource prefix=\"/hetman\">\n@elements@</gresource></gresources>\n" @ONLY)
  add_custom_command(
    OUTPUT "${stem}.c"
    COMMAND "${COMPILE_RESOURCES}" --generate-source --c-name hetman --target "${stem}.c" "${stem}.xml"
    DEPENDS "${stem}.xml" ${files}
    VERBATIM)
  set_source_files_properties("${stem}.c" PROPERTIES COMPILE_OPTIONS -w)
  target_sources(${target} PRIVATE "${stem}.c")
endfunction()
