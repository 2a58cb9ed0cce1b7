/* The files that callers ask to have written. None replaces what could not be made again. */
#pragma once

#include "api/bridge.h"

/* Refuses a file that has been read, or that holds an army, a scenario, a saved game or a campaign. */
bool is_place_for_result(const char *path, hm_error **error);
/* For figures, pictures and pages. */
bool result_write(const char *path, const void *data, size_t size, hm_error **error);
/* For an army file, which may also take the place of another. */
bool output_write(const char *path, const void *data, size_t size, hm_error **error);
