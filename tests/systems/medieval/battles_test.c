/* Whole battles: what must hold at every order, and what a scenario may not say. */
#include "arena.h"

#include <string.h>

static LoadedScenario *load(const char *path)
{
    g_auto(ScenarioSource) source = {0};
    LoadedScenario *loaded = scenario_source_open(&source, path, NULL) ? scenario_read(&source, NULL) : NULL;
    assert_non_null(loaded);
    return loaded;
}

static void assert_sound(Battle *battle)
{
    for_each_unit (id, battle) {
        const Unit *unit = &battle->units[id];
        assert_in_range(unit->models, is_on_field(unit), unit->mustered);
        if (!is_on_field(unit))
            continue;
        assert_int_equal(unit->status == STATUS_FLEEING, sheet_of(battle, id)->stage == STAGE_FLEEING);
        for_each_contact (contact, unit)
            assert_non_null(contact_with(&battle->units[contact->enemy], id));
        for (UnitId other = 0; other < id; other++)
            assert_false(is_on_field(&battle->units[other]) && boxes_overlap(&unit->box, &battle->units[other].box));
    }
}

static void copy_by_keys(const Key *keys, char *to, const char *from)
{
    for_each_key (key, keys) {
        if (key->type == KEY_RECORD || key->type == KEY_GROUP) {
            copy_by_keys(key->keys, to + key->offset, from + key->offset);
        } else if (key->type == KEY_LIST) {
            memcpy(to + key->count_at, from + key->count_at, sizeof(int32_t));
            memcpy(to + key->offset, from + key->offset, key->size * (size_t)key_item_count(key, from));
        } else if (key->type == KEY_POINT) {
            memcpy(to + key->offset, from + key->offset, sizeof(Point));
        } else {
            key_set_number(key, to, key_number(key, from));
        }
    }
}

/* Whatever the state keys do not name goes back to how it began, as in a game that is saved and opened. */
static void keep_only_what_is_named(Battle *battle)
{
    for_each_unit (id, battle) {
        MedievalSheet kept = *(const MedievalSheet *)battle->scenario->listings[id].sheet;
        medieval_profile_complete(&kept.profile);
        copy_by_keys(MEDIEVAL_SHEET_STATE_KEYS, (char *)&kept, unit_sheet(battle, id));
        *sheet_of(battle, id) = kept;
    }
}

static Digest play(const LoadedScenario *loaded, uint32_t number, void (*at_each_order)(Battle *battle))
{
    g_autofree void *block = g_malloc(battle_size(loaded->scenario.ruleset, loaded->opening.state->capacity));
    Battle battle = battle_copy(&loaded->opening, block);
    Seed seed = {.value = 7, .battle = number};
    Player players[SIDES];
    for (int32_t side = 0; side < SIDES; side++)
        player_start(&players[side], number >> side & 1 ? PLAYER_RANDOM : PLAYER_USUAL, seed, NULL);
    while (play_one_input(&battle, players, seed))
        if (battle.state->waiting == WAITING_FOR_ORDER)
            at_each_order(&battle);
    assert_int_equal(battle.state->waiting, BATTLE_OVER);
    return battle_digest(&battle);
}

TEST(battles_stay_sound_and_the_state_keys_name_all_that_matters)
{
    static const char *const EXAMPLES[] = {"wagon-fort", "border-raid"};
    for (int index = 0; index < COUNT_OF(EXAMPLES); index++) {
        g_autoptr(LoadedScenario) loaded = load(EXAMPLES[index]);
        assert_int_equal(loaded->warnings->len, 0);
        for (uint32_t number = 0; number < 60; number++)
            assert_int_equal(play(loaded, number, assert_sound), play(loaded, number, keep_only_what_is_named));
    }
}

static void assert_refused(const char *side, const char *message)
{
    g_autofree char *text = g_strdup_printf(
        "{rules: medieval, field: {width: 100, depth: 100}, sides: [{%s}, {units: [{name: B}]}]}", side);
    g_auto(ScenarioSource) source = {0};
    g_autoptr(GError) error = NULL;
    assert_true(scenario_source_parse(&source, text, "test", NULL));
    assert_null(scenario_read(&source, &error));
    assert_contains(error->message, message);
}

TEST(an_impossible_army_is_refused_by_name)
{
    assert_refused("units: [{name: A, models: 9, mustered: 8}]", "A has 9 figures");
    assert_refused("units: [{name: A, plan_to: [50, 120]}]", "sends A off the field");
    assert_refused("units: [{name: A, traits: [general]}, {name: C, traits: [general]}]", "cannot both");
    assert_refused("units: [{name: A, traits: [pike]}]", "'pikes'");
    assert_refused("omens: [{providence: 1}], units: [{name: A}]", "cycle");
    assert_refused("providence: 2, units: [{name: A}]", "providence");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(battles_stay_sound_and_the_state_keys_name_all_that_matters),
        cmocka_unit_test(an_impossible_army_is_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
