/* A struct to JSON and back, exactly, by its keys. Unlike what a user writes, nothing is left to a default. */
#pragma once

#include "session/store/store.h"

/* `keys` may be NULL, for none. */
json_t *record_save(const Key *keys, const void *record);
/* A key that the JSON lacks keeps its value, so that an older file still opens. */
bool record_load(const json_t *json, const Key *keys, void *record, GError **error);
/* Refuses a number that is outside its key's range, or a point far off any field. A key with the range of a UnitId
 * must name one of so many units, or none. */
bool record_verify(const Key *keys, const void *record, int32_t unit_count, GError **error);
/* Loads and verifies JSON that a person may have edited. */
bool record_import(const json_t *json, const Key *keys, void *record, GError **error);

/* Sets the error for a saved value that makes no sense, and returns false. */
bool refuse_saved(GError **error, const char *name);
