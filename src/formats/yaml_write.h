/* JSON as YAML for people to read and edit. */
#pragma once

#include <jansson.h>

/* What lies `block_depth` deep or more goes on one line. The caller frees the text. */
char *yaml_write(const json_t *json, int block_depth);
/* The same with blocks only at the top and at these paths, such as "/sides/-/units", which end with NULL. */
char *yaml_write_blocks(const json_t *json, const char *const *blocks);
