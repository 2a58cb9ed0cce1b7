# A command, phrasebook, question set, ruleset or rulebook is registered by adding its file.
# Each list is written as lines of ENTRY(name), which the C that walks it includes.
set(GENERATED "${PROJECT_BINARY_DIR}/generated")

function(hetman_list output pattern)
  file(GLOB files CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}/${pattern}")
  string(REPLACE "*" "(.+)" expression "^${pattern}$")
  list(TRANSFORM files REPLACE "${expression}" "ENTRY(\\1)\n")
  list(JOIN files "" entries)
  file(CONFIGURE OUTPUT "${GENERATED}/${output}" CONTENT "${entries}")
endfunction()

hetman_list(commands.def "src/cli/commands/*.c")
hetman_list(phrasebooks.def "src/wording/phrases/*.c")
hetman_list(question_sets.def "src/questions/*/questions.c")
hetman_list(rulesets.def "src/rules/*/ruleset.c")
hetman_list(rulebooks.def "rules/*.yaml")
