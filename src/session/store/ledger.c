#include "session/store/ledger.h"

#include "session/store/record.h"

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
