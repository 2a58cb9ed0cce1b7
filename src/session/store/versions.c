/* A patch is [] to remove a value, [VALUE] to set it, or an object of patches for its members. A list's members are
 * named by their indexes, and "length" cuts it short. An earlier version is {"patch": PATCH}. */
#include "session/store/versions.h"

#include <stdlib.h>

static json_t *patch_between(json_t *from, json_t *to);

static json_t *patch_of_members(json_t *from, json_t *to)
{
    json_t *patch = json_object();
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach (to, name, value)
        if (!json_equal(json_object_get(from, name), value))
            json_object_set_new(patch, name, patch_between(json_object_get(from, name), value));
    json_object_foreach (from, name, value)
        if (!json_object_get(to, name))
            json_object_set_new(patch, name, json_array());
    return patch;
}

static json_t *patch_of_items(json_t *from, json_t *to)
{
    json_t *patch = json_object();
    size_t index = 0;
    json_t *value = NULL;
    if (json_array_size(to) < json_array_size(from))
        json_object_set_new(patch, "length", json_integer((json_int_t)json_array_size(to)));
    json_array_foreach (to, index, value) {
        if (json_equal(json_array_get(from, index), value))
            continue;
        g_autofree char *name = g_strdup_printf("%zu", index);
        json_object_set_new(patch, name, patch_between(json_array_get(from, index), value));
    }
    return patch;
}

/* A list of plain values, such as a point, is shorter whole. */
static json_t *patch_between(json_t *from, json_t *to)
{
    if (json_is_object(from) && json_is_object(to))
        return patch_of_members(from, to);
    if (json_is_array(from) && json_is_object(json_array_get(to, 0)))
        return patch_of_items(from, to);
    return json_pack("[O]", to);
}

/* A new reference, or NULL if the value is to be removed. `value` is changed in place. */
static json_t *patched(json_t *value, json_t *patch)
{
    const char *name = NULL;
    json_t *part = NULL;
    json_object_foreach (patch, name, part) {
        size_t index = strtoul(name, NULL, 10);
        if (json_is_object(value) && json_is_array(part) && json_array_size(part) == 0)
            json_object_del(value, name);
        else if (json_is_object(value))
            json_object_set_new(value, name, patched(json_object_get(value, name), part));
        else if (json_is_integer(part))
            while (json_array_size(value) > (size_t)json_integer_value(part))
                json_array_remove(value, json_array_size(value) - 1);
        else if (index < json_array_size(value))
            json_array_set_new(value, index, patched(json_array_get(value, index), part));
        else
            json_array_append_new(value, patched(NULL, part));
    }
    return json_incref(json_is_object(patch) ? value : json_array_get(patch, 0));
}

json_t *version_last(Store *store, const char *shelf, GError **error)
{
    int32_t count = store_count(store, shelf, error);
    return count < 0 ? NULL : store_get(store, shelf, count - 1, error);
}

bool version_push(Store *store, const char *shelf, json_t *document, GError **error)
{
    int32_t count = store_count(store, shelf, error);
    if (count <= 0)
        return count == 0 && store_put(store, shelf, 0, document, error);
    g_autoptr(Json) last = store_get(store, shelf, count - 1, error);
    g_autoptr(Json) earlier = last ? json_pack("{so}", "patch", patch_between(document, last)) : NULL;
    return last && store_put(store, shelf, count - 1, earlier, error) &&
           store_put(store, shelf, count, document, error);
}

bool version_pop(Store *store, const char *shelf, GError **error)
{
    int32_t count = store_count(store, shelf, error);
    if (count <= 1)
        return count >= 0 && store_trim(store, shelf, 0, error);
    g_autoptr(Json) last = store_get(store, shelf, count - 1, error);
    g_autoptr(Json) earlier = last ? store_get(store, shelf, count - 2, error) : NULL;
    if (!earlier || !store_trim(store, shelf, count - 1, error))
        return false;
    json_t *patch = json_object_get(earlier, "patch");
    g_autoptr(Json) whole = patch ? patched(last, patch) : json_incref(earlier);
    return (json_is_object(whole) || store_refuse_damaged(store, error)) &&
           store_put(store, shelf, count - 2, whole, error);
}
