/* libyaml says what it expected, and often lines after the slip. This says what the writer did, and where. */
#pragma once

#include "formats/problem.h"

#include <yaml.h>

static inline Place place_of_mark(const char *name, yaml_mark_t mark)
{
    return (Place){name, (int32_t)mark.line + 1, (int32_t)mark.column + 1};
}

/* Sets the error for a parser that has failed on these bytes, and returns false. */
bool refuse_yaml(const yaml_parser_t *parser, GBytes *bytes, const char *name, GError **error);
