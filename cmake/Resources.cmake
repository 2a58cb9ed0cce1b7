# Builds rulebooks, examples, tables and pages into the library, as the BUILTIN_FILES of src/formats/builtin.h.
if(CMAKE_SCRIPT_MODE_FILE)
  file(STRINGS "${STEM}.txt" rows ENCODING UTF-8)
  file(WRITE "${STEM}.c" "#include \"formats/builtin.h\"\nconst BuiltinFile BUILTIN_FILES[] = {\n")
  foreach(row ${rows})
    string(REGEX MATCH "^([^ ]+) (.+)$" row "${row}")
    set(name "${CMAKE_MATCH_1}")
    file(SIZE "${CMAKE_MATCH_2}" size)
    execute_process(COMMAND od -An -v -tx1 "${CMAKE_MATCH_2}" COMMAND sed "s/ /\\\\x/g; s/.*/\"&\"/"
                    OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
    file(APPEND "${STEM}.c" "{\"${name}\", \"\"\n${text}, ${size}},\n")
  endforeach()
  file(APPEND "${STEM}.c" "{0}};\n")
  return()
endif()

# The files are named relative to `folder`, and builtin_read() finds them by those names.
function(hetman_embed folder)
  foreach(name ${ARGN})
    set_property(GLOBAL APPEND PROPERTY embedded_files "${folder}/${name}")
    set_property(GLOBAL APPEND PROPERTY embedded_rows "${name} ${folder}/${name}\n")
  endforeach()
endfunction()

# Once, after every hetman_embed().
function(hetman_compile_resources target)
  get_property(files GLOBAL PROPERTY embedded_files)
  get_property(rows GLOBAL PROPERTY embedded_rows)
  list(SORT rows)
  list(JOIN rows "" rows)
  set(stem "${GENERATED}/resources")
  file(CONFIGURE OUTPUT "${stem}.txt" CONTENT "@rows@" @ONLY)
  add_custom_command(OUTPUT "${stem}.c" COMMAND "${CMAKE_COMMAND}" "-DSTEM=${stem}" -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
                     DEPENDS "${stem}.txt" ${files} VERBATIM)
  set_source_files_properties("${stem}.c" PROPERTIES COMPILE_OPTIONS -w)
  target_sources(${target} PRIVATE "${stem}.c")
endfunction()
