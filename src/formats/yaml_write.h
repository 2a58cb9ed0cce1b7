/* JSON as YAML for people to read and edit. */
#pragma once

#include <jansson.h>

/* What lies `block_depth` deep or more goes on one line. The caller frees the text. */
char *yaml_write(const json_t *json, int block_depth);
