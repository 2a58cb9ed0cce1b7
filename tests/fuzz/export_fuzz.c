/* An input's first byte picks a valid export, and each five after it make one edit, as a person or a bad disk might. */
#include "edits.h"
#include "fuzz.h"
#include "moments.h"

enum { MOST_INPUTS = 3 };

static json_t *exports[COUNT_OF(MOMENTS)];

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
        remember_values_in(exports[index]);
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

static hm_game *import(const json_t *export)
{
    hm_error *error = NULL;
    hm_game *game = (hm_game *)game_import(&(LongJson){(json_t *)export}, NULL, (GError **)&error);
    g_assert_true(!game != !error);
    excuse(&error);
    return game;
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
    const Edit *edits = (const Edit *)(data + 1);
    for (size_t index = 0; index < (size - 1) / sizeof(Edit); index++)
        make_edit(part_of(export, edits[index].part), edits[index]);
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
