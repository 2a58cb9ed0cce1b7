/* An input's first byte picks a valid export, and each five after it make one edit, as a person or a bad disk might. */
#include "fuzz.h"
#include "moments.h"
#include "session/game/game.h"

#include <hetman/scene.h>

enum { MOST_INPUTS = 3 };

typedef struct Edit {
    uint8_t part, place[2], deed, choice;
} Edit;

/* Where a value stands: under a name, or else at an index. */
typedef struct Slot {
    json_t *parent, *value;
    const char *name;
    size_t index;
} Slot;

static json_t *exports[COUNT_OF(MOMENTS)];
static json_t *values_by_name; /* every value that any of the exports has under each name */

static void gather(json_t *parent, GArray *slots)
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

static GArray *slots_in(json_t *json)
{
    GArray *slots = g_array_new(false, false, sizeof(Slot));
    gather(json, slots);
    return slots;
}

static void remember(const char *name, json_t *value)
{
    if (!json_object_get(values_by_name, name))
        json_object_set_new(values_by_name, name, json_array());
    json_t *values = json_object_get(values_by_name, name);
    for_each_json (known, values)
        if (json_equal(known, value))
            return;
    json_array_append(values, value);
}

static void remember_choices(const char *name, const char *const *choices)
{
    for (; *choices; choices++) {
        g_autoptr(Json) choice = json_string(*choices);
        remember(name, choice);
    }
}

static void set_up(void)
{
    values_by_name = json_object();
    remember_choices("status", STATUS_NAMES);
    remember_choices("kind", PROMPT_NAMES);
    remember_choices("kind", ORDER_NAMES);
    for (int index = 0; index < COUNT_OF(MOMENTS); index++) {
        exports[index] = export_at(&MOMENTS[index]);
        json_object_del(exports[index], "events");
        g_autoptr(GArray) slots = slots_in(exports[index]);
        for (const Slot *slot = (Slot *)slots->data; slot < (Slot *)slots->data + slots->len; slot++)
            remember(slot->name ? slot->name : "", slot->value);
    }
}

/* The small parts are picked as often as the large. */
static json_t *part_of(json_t *export, uint8_t choice)
{
    json_t *position = json_object_get(export, "position");
    json_t *battle = json_object_get(position, "battle");
    json_t *unit = json_array_get(json_object_get(battle, "units"), choice / 16 % 4);
    json_t *parts[] = {
        export,
        json_object_get(export, "setup"),
        json_object_get(export, "log"),
        json_object_get(export, "rolls"),
        position,
        json_object_get(position, "inputs_since"),
        json_object_get(position, "sides"),
        json_object_get(position, "rulings"),
        battle,
        json_object_get(battle, "prompt"),
        json_object_get(battle, "steps"),
        json_object_get(battle, "ruleset"),
        unit,
        json_object_get(unit, "unit"),
        json_object_get(unit, "profile"),
        json_object_get(unit, "sheet"),
    };
    json_t *part = parts[choice % COUNT_OF(parts)];
    return json_object_size(part) + json_array_size(part) > 0 ? part : export;
}

static json_t *number_like(const json_t *old, double number)
{
    g_autofree char *text = g_strdup_printf("%.15g", number);
    return json_is_string(old) ? json_string(text) : json_of_number(number);
}

static json_t *replacement(const Slot *slot, Edit edit)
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

static void make_edit(json_t *export, Edit edit)
{
    g_autoptr(GArray) slots = slots_in(part_of(export, edit.part));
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
static void excuse(hm_error **error)
{
    if (*error && !hm_error_is_bad_input(*error))
        g_error("%s", hm_error_message(*error));
    g_clear_pointer(error, hm_error_free);
}

static hm_game *import(const json_t *export)
{
    hm_error *error = NULL;
    hm_game *game = (hm_game *)game_import(&(LongJson){(json_t *)export}, NULL, (GError **)&error);
    g_assert_true(!game != !error);
    excuse(&error);
    return game;
}

static void given(char *text)
{
    g_assert_nonnull(text);
    hm_free(text);
}

static void look_at(const hm_game *game)
{
    for (hm_seat seat = HM_SEAT_FIRST; seat <= HM_SEAT_SPECTATOR; seat++) {
        given(hm_game_scene(game, seat, 0, SIZE_MAX, NULL));
        given(hm_game_replay(game, seat, NULL));
    }
    given(hm_game_show(game, "1", HM_GAME_REPORT, HM_STYLE_TEXT, NULL));
    given(hm_game_show(game, NULL, HM_GAME_LOG, HM_STYLE_TEXT, NULL));
    given(hm_game_show(game, NULL, HM_GAME_LUCK, HM_STYLE_TEXT, NULL));
}

static void take_a_turn(hm_game *game, hm_error **error)
{
    static const char *const TURNS[] = {"shoot Bows Ogres\ncast Duke Ogres",
                                        "charge Pikes Levy",
                                        "charge Ogres Pikes",
                                        "attack Pikes Ogres",
                                        "all advance",
                                        "all hold"};
    int index = 0;
    while (index < COUNT_OF(TURNS) - 1 && !hm_game_check(game, NULL, TURNS[index], NULL))
        index++;
    hm_game_post(game, NULL, TURNS[index], error);
}

/* A question is put again, now that the units may differ. */
static void play_on(hm_game *game, const char *move)
{
    hm_error *error = NULL;
    for (int inputs = 0; inputs < MOST_INPUTS && hm_game_waits_for(game) != HM_WAIT_NOTHING; inputs++) {
        if (hm_game_waits_for(game) == HM_WAIT_DICE)
            hm_game_roll(game, &error);
        else if (inputs == 1 && move && *move == '?')
            make_move(game, move, &error);
        else if (move && *move == '?')
            hm_game_next(game, NULL, &error);
        else
            take_a_turn(game, &error);
        excuse(&error);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (!values_by_name)
        set_up();
    if (size == 0)
        return 0;
    g_autoptr(Json) export = json_deep_copy(exports[data[0] % COUNT_OF(MOMENTS)]);
    for (size_t index = 0; index < (size - 1) / sizeof(Edit); index++)
        make_edit(export, ((const Edit *)(data + 1))[index]);
    json_decref(export_verify(&(LongJson){export}, NULL, NULL));
    hm_game *game = import(export);
    if (game) {
        look_at(game);
        play_on(game, MOMENTS[data[0] % COUNT_OF(MOMENTS)].moves[0]);
        given(hm_game_export(game, NULL, NULL));
    }
    hm_game_close(game);
    return 0;
}
