/* Edits to the JSON of a game, each made of five bytes, and a look at the game that comes of it. */
#pragma once

#include "session/game/game.h"

#include <hetman/scene.h>

typedef struct Edit {
    uint8_t part, place[2], deed, choice;
} Edit;

/* Where a value stands: under a name, or else at an index. */
typedef struct Slot {
    json_t *parent, *value;
    const char *name;
    size_t index;
} Slot;

static json_t *values_by_name; /* every value that any of the exports has under each name */

static inline void gather(json_t *parent, GArray *slots)
{
    Slot slot = {parent};
    json_object_foreach (parent, slot.name, slot.value) {
        g_array_append_val(slots, slot);
        gather(slot.value, slots);
    }
    json_array_foreach (parent, slot.index, slot.value) {
        g_array_append_val(slots, slot);
        gather(slot.value, slots);
    }
}

static inline GArray *slots_in(json_t *json)
{
    GArray *slots = g_array_new(false, false, sizeof(Slot));
    gather(json, slots);
    return slots;
}

static inline void remember(const char *name, json_t *value)
{
    if (!json_object_get(values_by_name, name))
        json_object_set_new(values_by_name, name, json_array());
    json_t *values = json_object_get(values_by_name, name);
    for_each_json (known, values)
        if (json_equal(known, value))
            return;
    json_array_append(values, value);
}

static inline void remember_values_in(json_t *json)
{
    g_autoptr(GArray) slots = slots_in(json);
    for (const Slot *slot = (Slot *)slots->data; slot < (Slot *)slots->data + slots->len; slot++)
        remember(slot->name ? slot->name : "", slot->value);
}

static inline json_t *number_like(const json_t *old, double number)
{
    g_autofree char *text = g_strdup_printf("%.15g", number);
    return json_is_string(old) ? json_string(text) : json_of_number(number);
}

static inline json_t *replacement(const Slot *slot, Edit edit)
{
    static const double BOUNDS[] = {0,     -1,  1,   2,   3,   7,    0.001, 100,       200,       1000, 1023,
                                    -2000, 4e3, 1e4, 1e6, 1e8, -1e6, 1e9,   INT32_MAX, INT32_MIN, 9e15};
    static const char *const STRANGERS[] = {"null", "true", "[]", "{}", "\"\"", "\"99D99\"", "\"%s{0}\"", "[[0, 0]]"};
    const json_t *kin = json_object_get(values_by_name, slot->name ? slot->name : "");
    bool is_number = json_is_number(slot->value) || (json_is_string(slot->value) && edit.deed % 8 == 1);
    if (edit.deed % 8 == 0)
        return json_loads(STRANGERS[edit.choice % COUNT_OF(STRANGERS)], JSON_DECODE_ANY, NULL);
    if (json_is_boolean(slot->value))
        return json_boolean(json_is_false(slot->value));
    if (is_number && edit.deed % 8 <= 3)
        return number_like(slot->value, BOUNDS[edit.choice % COUNT_OF(BOUNDS)]);
    if (is_number && edit.deed % 8 == 4)
        return json_of_number(json_number_value(slot->value) + edit.choice % 9 - 4);
    return kin ? json_deep_copy(json_array_get(kin, edit.choice % json_array_size(kin))) : json_null();
}

static inline void make_edit(json_t *part, Edit edit)
{
    g_autoptr(GArray) slots = slots_in(part);
    if (slots->len == 0)
        return;
    Slot slot = g_array_index(slots, Slot, (edit.place[0] * 256U + edit.place[1]) % slots->len);
    if (edit.deed % 8 == 7 && slot.name)
        json_object_del(slot.parent, slot.name);
    else if (edit.deed % 8 == 7)
        json_array_remove(slot.parent, slot.index);
    else if (slot.name)
        json_object_set_new(slot.parent, slot.name, replacement(&slot, edit));
    else if (edit.deed % 8 == 6)
        json_array_insert_new(slot.parent, edit.choice % json_array_size(slot.parent), json_deep_copy(slot.value));
    else
        json_array_set_new(slot.parent, slot.index, replacement(&slot, edit));
}

/* Whatever is refused is bad input, and not a fault of Hetman's. */
static inline void excuse(hm_error **error)
{
    if (*error && !hm_error_is_bad_input(*error))
        g_error("%s", hm_error_message(*error));
    g_clear_pointer(error, hm_error_free);
}

static inline void given(char *text)
{
    g_assert_nonnull(text);
    hm_free(text);
}

static inline void look_at(const hm_game *game)
{
    for (hm_seat seat = HM_SEAT_FIRST; seat <= HM_SEAT_SPECTATOR; seat++) {
        given(hm_game_scene(game, seat, 0, SIZE_MAX, NULL));
        given(hm_game_replay(game, seat, NULL));
    }
    given(hm_game_show(game, "1", HM_GAME_REPORT, HM_STYLE_TEXT, NULL));
    given(hm_game_show(game, NULL, HM_GAME_LOG, HM_STYLE_TEXT, NULL));
    given(hm_game_show(game, NULL, HM_GAME_LUCK, HM_STYLE_TEXT, NULL));
}
