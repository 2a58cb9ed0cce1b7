#include "session/store/ledger.h"

#include "session/store/record.h"

#include <stdlib.h>

struct Ledger {
    Store *store;
    const char *shelf;
    size_t written;
    json_t *tail; /* from `tail_from`, which is never past `written`, to the end */
    size_t tail_from;
    GError *failure;
};

Ledger *ledger_new(Store *store, const char *shelf)
{
    Ledger *ledger = g_new(Ledger, 1);
    *ledger = (Ledger){store, shelf, .tail = json_array()};
    return ledger;
}

void ledger_free(Ledger *ledger)
{
    g_clear_error(&ledger->failure);
    json_decref(ledger->tail);
    g_free(ledger);
}

void ledger_reset(Ledger *ledger, size_t length)
{
    json_array_clear(ledger->tail);
    ledger->written = ledger->tail_from = length;
    g_clear_error(&ledger->failure);
}

size_t ledger_length(const Ledger *ledger)
{
    return ledger->tail_from + json_array_size(ledger->tail);
}

json_t *ledger_add(Ledger *ledger, json_t *entry)
{
    json_array_append_new(ledger->tail, entry);
    return entry;
}

bool ledger_was_read(Ledger *ledger, GError **error)
{
    if (!ledger->failure)
        return true;
    g_propagate_error(error, g_steal_pointer(&ledger->failure));
    return false;
}

/* Nothing is written on the strength of a walk that was cut short. */
bool ledger_write(Ledger *ledger, GError **error)
{
    if (!ledger_was_read(ledger, error))
        return false;
    for (; ledger->written < ledger_length(ledger); ledger->written++)
        if (!store_put(ledger->store, ledger->shelf, (int32_t)ledger->written,
                       json_array_get(ledger->tail, ledger->written - ledger->tail_from), error))
            return false;
    return true;
}

bool ledger_spill(Ledger *ledger, GError **error)
{
    enum { MOST_HELD = 2048 };
    if (json_array_size(ledger->tail) <= MOST_HELD)
        return true;
    if (!ledger_write(ledger, error))
        return false;
    ledger_reset(ledger, ledger->written);
    return true;
}

bool ledger_rewrite(Ledger *ledger, size_t index, const json_t *entry, GError **error)
{
    return index >= ledger->written || store_put(ledger->store, ledger->shelf, (int32_t)index, entry, error);
}

bool ledger_trim_shelf(Ledger *ledger, GError **error)
{
    return store_trim(ledger->store, ledger->shelf, (int32_t)ledger->written, error);
}

bool ledger_find(Ledger *ledger, const char *key, const char *hash, size_t *index, GError **error)
{
    g_autofree char *member = g_strdup_printf("\"%s\":\"%s\"", key, hash);
    int32_t number = -1;
    if (!store_find(ledger->store, ledger->shelf, member, &number, error))
        return false;
    *index = number >= 0 ? (size_t)number : ledger->written;
    while (number < 0 && *index < ledger_length(ledger) &&
           !g_str_equal(text_at(json_array_get(ledger->tail, *index - ledger->tail_from), key), hash))
        ++*index;
    return true;
}

json_t *walk_next(LedgerCursor *walk)
{
    Ledger *ledger = walk->ledger;
    if (++walk->index >= ledger->tail_from)
        return json_array_get(ledger->tail, walk->index - ledger->tail_from);
    if (walk->index >= walk->batch_from + json_array_size(walk->batch)) {
        json_decref(walk->batch);
        walk->batch_from = walk->index;
        walk->batch = store_get_some(ledger->store, ledger->shelf, (int32_t)walk->index, (int32_t)ledger->tail_from,
                                     ledger->failure ? NULL : &ledger->failure);
    }
    return json_array_get(walk->batch, walk->index - walk->batch_from);
}

void walk_clear(LedgerCursor *walk)
{
    json_decref(walk->batch);
}

bool ledgers_agree(Ledger *one, Ledger *other, size_t count)
{
    g_auto(LedgerCursor) ones = {one, (size_t)-1};
    g_auto(LedgerCursor) others = {other, (size_t)-1};
    bool alike = true;
    for (size_t index = 0; alike && index < count; index++)
        alike = json_equal(walk_next(&ones), walk_next(&others));
    return ledger_was_read(one, NULL) && ledger_was_read(other, NULL) && alike;
}

/* A patch is [] to remove a value, [VALUE] to set it, or an object of patches for its members. A list's members are
 * named by their indexes, and "length" cuts it short. An earlier version is {"patch": PATCH}. */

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
    if (json_array_size(to) < json_array_size(from))
        json_object_set_new(patch, "length", json_integer((json_int_t)json_array_size(to)));
    for_each_json (item, to) {
        if (json_equal(json_array_get(from, item_index), item))
            continue;
        g_autofree char *name = g_strdup_printf("%zu", item_index);
        json_object_set_new(patch, name, patch_between(json_array_get(from, item_index), item));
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

/* A new reference. `later` is changed in place. */
static json_t *version_before(json_t *later, json_t *stored)
{
    json_t *patch = json_object_get(stored, "patch");
    return patch ? patched(later, patch) : json_incref(stored);
}

static json_t *stored_before(json_t *later, json_t *version)
{
    return json_pack("{so}", "patch", patch_between(later, version));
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
    g_autoptr(Json) earlier = last ? stored_before(document, last) : NULL;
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
    g_autoptr(Json) whole = version_before(last, earlier);
    return (json_is_object(whole) || store_refuse_damaged(store, error)) &&
           store_put(store, shelf, count - 2, whole, error);
}

bool versions_copy_earlier(Store *from, Store *to, const char *shelf, VersionReviser *revise, void *context)
{
    g_autoptr(Json) version = version_last(from, shelf, NULL);
    g_autoptr(Json) revised = NULL;
    for (int32_t number = store_count(from, shelf, NULL) - 2; number >= 0; number--) {
        g_autoptr(Json) stored = store_get(from, shelf, number, NULL);
        g_autoptr(Json) later = version;
        g_autoptr(Json) later_revised = revised;
        version = version_before(later, stored);
        revised = json_is_object(version) ? revise(context, version) : NULL;
        if (!revised)
            return false;
        g_autoptr(Json) kept = later_revised ? stored_before(later_revised, revised) : json_incref(revised);
        if (!store_put(to, shelf, number, kept, NULL))
            return false;
    }
    return true;
}
