/* JSON to a tree, and records to JSON by their keys. */
#pragma once

#include "formats/document.h"

#include <jansson.h>

/* For g_autoptr(), under a name that no other header gives a cleanup. */
typedef json_t Json;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Json, json_decref)

/* Parsed JSON takes up to 80 times the room of its text, so text from outside is first measured by its keys and
 * values. The lower limit leaves room for the largest scenario, and the higher for the largest position. */
enum { MAX_JSON_VALUES = 400000, MAX_SAVED_VALUES = 1000000 };

typedef struct JsonMeter {
    size_t values, depth;
    bool in_string, escaped;
} JsonMeter;

/* Takes the next byte, and says whether it is outside any string. An empty list or object counts twice. */
static inline bool json_meter_feed(JsonMeter *meter, char byte)
{
    if (meter->in_string) {
        meter->in_string = meter->escaped || byte != '"';
        meter->escaped = !meter->escaped && byte == '\\';
        return false;
    }
    bool opens = byte == '{' || byte == '[';
    meter->in_string = byte == '"';
    meter->values += opens || byte == ',' || byte == ':';
    meter->depth += (size_t)opens - (byte == '}' || byte == ']');
    return !meter->in_string;
}

/* Both of these name the limit. The second returns false. */
bool json_fits(const char *text, size_t size, int32_t most_values, Place place, GError **error);
bool refuse_json_values(int32_t most_values, Place place, GError **error);

Node *json_to_node(Document *document, const json_t *json);
/* For what no key describes. What reads as a number or a truth becomes one. */
json_t *json_of_node(const Node *node);
/* The same, with every scalar as it was spelt. */
json_t *json_of_node_as_text(const Node *node);
/* A number or a truth only if it would be written back the same, since it may be a name such as 1.10. */
json_t *json_of_spelling(const char *text);
json_t *json_of_node_as_written(const Node *node);

/* Adds each key that has a value to an object. */
void json_add_record(json_t *object, const Key *keys, const void *record);
json_t *json_of_key(const Key *key, const void *record);

/* A whole number is written as an integer. */
json_t *json_of_number(double value);
json_t *json_of_decimal(int64_t thousandths);
json_t *json_of_point(Point point);
/* Takes a string from malloc, and frees it. */
json_t *json_of_text(char *text);
/* `names` ends with NULL, and may be NULL. */
json_t *json_of_names(const char *const *names);
/* Those whose BIT is in the set. */
json_t *json_of_members(uint32_t set, const char *const *names);

/* Takes `before`, and returns `after` with only the members that differ from it. */
json_t *json_changes(json_t *before, json_t *after);

/* One line with its newline, which the caller frees. Takes the reference. */
char *json_finish(json_t *json);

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
