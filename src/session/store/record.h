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

static inline int32_t int_at(const json_t *object, const char *name)
{
    return (int32_t)json_integer_value(json_object_get(object, name));
}

static inline double real_at(const json_t *object, const char *name)
{
    return json_number_value(json_object_get(object, name));
}

static inline bool flag_at(const json_t *object, const char *name)
{
    return json_is_true(json_object_get(object, name));
}

/* Empty if there is none. */
static inline const char *text_at(const json_t *object, const char *name)
{
    const char *text = json_string_value(json_object_get(object, name));
    return text ? text : "";
}

#define for_each_json(item, array) \
    for (size_t item##_index = 0, item##_once = 1; item##_once; item##_once = 0) \
        for (json_t * (item); ((item) = json_array_get(array, item##_index)); item##_index++)

#define for_each_json_key(name, object) \
    for (const char *(name) = json_object_iter_key(json_object_iter((json_t *)(object))); (name); \
         (name) = json_object_iter_key(json_object_iter_next((json_t *)(object), json_object_key_to_iter(name))))
