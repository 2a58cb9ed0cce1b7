/* The files that callers ask to have written. */
#pragma once

#include "api/bridge.h"

/* Replaces any file but a saved game or campaign, which could not be made again. */
bool output_write(const char *path, const void *data, size_t size, hm_error **error);
