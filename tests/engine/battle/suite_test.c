/* What must hold in any battle of any ruleset, tried on invented scenarios and on the bundled ones. */
#include "support/invented.h"
#include "support/testing.h"

#include "engine/battle/presence.h"
#include "engine/battle/ruleset.h"
#include "engine/battle/sight.h"
#include "engine/miniatures/staging.h"
#include "engine/wording/phrase.h"
#include "formats/builtin.h"
#include "render/battle.h"

enum { SCENARIOS_A_RULESET = 350, BATTLES_A_SCENARIO = 3, BATTLES_AN_EXAMPLE = 12, MOST_INPUTS = 100000 };

typedef struct Trial {
    const char *text;
    Battle battle;
    Seed seed;
    Player players[SIDES];
    int32_t models_told[MAX_UNITS];
} Trial;

#define hold(trial, claim, unit) hold_at(trial, claim, #claim, unit)

static void hold_at(const Trial *trial, bool claim, const char *words, UnitId unit)
{
    if (claim)
        return;
    fprintf(stderr, "%s\n", trial->text);
    fail_msg("not so in seed %d battle %u, turn %d, for %s: %s", (int)trial->seed.value, trial->seed.battle,
             trial->battle.state->turn, unit == NO_UNIT ? "the battle" : trial->battle.units[unit].name, words);
}

/* The log must account for every model: a unit's strength changes only with an event that gives the number. */
static void hear(void *context, const Battle *battle, const Event *event)
{
    Trial *trial = context;
    Note note = event->account.note;
    hold(trial, phrase_of(note.id) != NULL, NO_UNIT);
    if (note.unit == NO_UNIT || event->account.check)
        return;
    int32_t change = trial->models_told[note.unit] - battle->units[note.unit].models;
    if (change == note.values[0] || battle->units[note.unit].models == 0)
        trial->models_told[note.unit] -= change;
}

static void check_place(const Trial *trial, UnitId id)
{
    const Battle *battle = &trial->battle;
    const Unit *unit = &battle->units[id];
    hold(trial, same_point(field_way_in(&battle->scenario->field, &unit->box), (Point){0}), id);
    hold(trial, !ground_barring(battle, unit, &unit->box), id);
    for_each_area (area, &battle->field)
        hold(trial,
             !ground_is_closed(&area->ground, unit->build.infantry) || !area_obstructs(area, &unit->box, NULL) ||
                 battle->field.has_roads || battle->field.barrier_count > 0,
             id);
    for (UnitId other = 0; other < id; other++)
        hold(trial, !holds_ground(&battle->units[other]) || !boxes_overlap(&unit->box, &battle->units[other].box), id);
    for_each_contact (contact, unit) {
        const Unit *enemy = &battle->units[contact->enemy];
        hold(trial, enemy->side != unit->side && holds_ground(enemy) && contact_with(enemy, id), id);
        hold(trial, box_gap(&unit->box, &enemy->box) < ONE / 10, id);
    }
}

static void check_sight(const Trial *trial, UnitId id)
{
    const Battle *battle = &trial->battle;
    bool seen = false;
    for_each_unit (looker, battle)
        seen = seen || (battle->units[looker].side != battle->units[id].side && unit_sees(battle, looker, id));
    hold(trial, battle->sightings[id].seen == seen, id);
}

static void check_units(const Trial *trial)
{
    const Battle *battle = &trial->battle;
    int32_t left[SIDES] = {0};
    for_each_unit (id, battle) {
        const Unit *unit = &battle->units[id];
        left[unit->side] += is_on_field(unit) || unit->status == STATUS_RESERVE;
        hold(trial, unit->models >= 0 && unit->models <= unit->mustered, id);
        if (!battle->ruleset->field) {
            hold(trial, unit->status != STATUS_DESTROYED || unit->models == 0, id);
            continue;
        }
        /* C5: one event destroys a whole company, and ends the battle. */
        hold(trial,
             unit->models == trial->models_told[id] ||
                 (battle->state->waiting == BATTLE_OVER && unit->status == STATUS_DESTROYED),
             id);
        hold(trial, is_on_field(unit) ? unit->models > 0 : !is_engaged(unit), id);
        if (holds_ground(unit))
            check_place(trial, id);
        else if (is_on_field(unit))
            hold(trial, same_point(unit->box.centre, battle->units[unit->host].box.centre), id);
        if (is_on_field(unit) && battle->state->begun)
            check_sight(trial, id);
    }
    for (int32_t side = 0; side < SIDES; side++)
        hold(trial, left[side] == battle->state->sides[side].units_left, NO_UNIT);
}

static void scramble_secrets(Battle *battle, int32_t side, Random *random)
{
    const Field *field = &battle->scenario->field;
    battle->state->sides[!side].dealt ^= random_word(random);
    for_each_unit (id, battle) {
        Unit *unit = &battle->units[id];
        Role *role = &battle->roles[id];
        if (unit->side == side) {
            battle->sightings[id] = (Sighting){.seen = random_below(random, 2), .witness = NO_UNIT};
            continue;
        }
        *role = (Role){WING_RESERVE,
                       {.intent = INTENT_HOLD},
                       .card = role->shown ? role->card : random_die(random, DECK_SIZE),
                       .manner = role->manner,
                       .ward = id,
                       .shown = role->shown};
        if (battle->sightings[id].seen || !holds_ground(unit))
            continue;
        unit->box =
            box_moved(&unit->box, (Point){random_below(random, field->width), random_below(random, field->depth)},
                      random_below(random, 360));
        unit->models = random_die(random, unit->mustered);
        unit->status = random_below(random, 2) ? STATUS_STEADY : STATUS_FLEEING;
    }
}

static void append_note(GString *out, Note note)
{
    g_string_append_printf(out, "%d %d %d %d %d;", note.id, note.unit, note.other, note.values[0], note.values[1]);
}

/* All that a side is shown, is refused and would choose. */
static char *all_that_a_side_learns(const Battle *battle, int32_t side, Seed seed)
{
    View view = {battle, side};
    Chronicle empty = {g_array_new(false, false, sizeof(Entry))};
    g_autofree char *shown = json_finish(battle_json(view, &empty, seed));
    chronicle_clear(&empty);
    GString *out = g_string_new(shown);
    for_each_of_side (id, battle, side) {
        for (UnitId target = 0; target < battle->state->unit_count; target++) {
            Point to = {battle->scenario->field.width * target / battle->state->unit_count,
                        battle->units[id].box.centre.y};
            for (OrderKind kind = ORDER_DONE; kind <= ORDER_GUARD; kind++)
                append_note(out, view_refusal(view, &(Order){kind, id, target, to, .pace = PACE_RUN}));
        }
    }
    for (PlayerKind kind = PLAYER_USUAL; kind <= PLAYER_RANDOM; kind++) {
        Player player;
        player_start(&player, kind, seed, NULL);
        Order order = player_choose(&player, view);
        g_string_append_printf(out, "%d %d %d %d %d;", order.kind, order.unit, order.target, order.to.x, order.to.y);
        append_note(out, order.reason);
    }
    return g_string_free(out, false);
}

static void check_secrets(const Trial *trial, Random *random)
{
    const Battle *battle = &trial->battle;
    int32_t side = battle->state->prompt.side;
    g_auto(Battle) other = battle_clone(battle);
    scramble_secrets(&other, side, random);
    g_autofree char *before = all_that_a_side_learns(battle, side, trial->seed);
    g_autofree char *after = all_that_a_side_learns(&other, side, trial->seed);
    hold(trial, g_str_equal(before, after), NO_UNIT);
}

static void play_watched(Trial *trial)
{
    const State *state = trial->battle.state;
    Random random = random_at(trial->seed, STREAM_SECOND_PLAYER, UINT32_MAX);
    for (int inputs = 0; state->waiting != BATTLE_OVER; inputs++) {
        hold(trial, inputs < MOST_INPUTS, NO_UNIT);
        if (state->waiting == WAITING_FOR_ORDER) {
            Order decline = {prompt_is_phase(state->prompt.kind) ? ORDER_DONE : ORDER_HOLD, state->prompt.unit};
            hold(trial, is_legal((View){&trial->battle, state->prompt.side}, &decline), NO_UNIT);
            if (prompt_is_phase(state->prompt.kind))
                check_units(trial);
            if (random_below(&random, 60) == 0)
                check_secrets(trial, &random);
        }
        hold(trial, play_one_input(&trial->battle, trial->players, trial->seed), NO_UNIT);
    }
    check_units(trial);
}

static void try_battle(const LoadedScenario *loaded, const char *text, const PlayerKind kinds[SIDES], Seed seed)
{
    g_autofree Trial *trial = g_new0(Trial, 1);
    *trial = (Trial){text, opening_copy(loaded), seed};
    trial->battle.listener = (Listener){hear, trial};
    for (int32_t side = 0; side < SIDES; side++)
        player_start(&trial->players[side], kinds[side], seed, NULL);
    for_each_unit (id, &trial->battle)
        trial->models_told[id] = trial->battle.units[id].models;
    play_watched(trial);

    Battle silent = opening_copy(loaded);
    play_out(&silent, kinds, seed, NULL);
    hold(trial, battle_digest(&silent) == battle_digest(&trial->battle), NO_UNIT);
    g_free(silent.state);
    g_free(trial->battle.state);
}

/* Wording is tried on one battle of each, since it costs more than the battle. */
static void try_wording(const LoadedScenario *loaded)
{
    Battle battle = opening_copy(loaded);
    Chronicle chronicle;
    chronicle_attach(&chronicle, &battle, loaded->centimetres);
    play_out(&battle, (PlayerKind[]){PLAYER_USUAL, PLAYER_USUAL}, (Seed){1}, NULL);
    g_autofree char *story = battle_text(umpire_view(&battle), &chronicle, (Seed){1});
    assert_true(g_utf8_validate(story, -1, NULL));
    assert_lacks(story, "{");
    chronicle_clear(&chronicle);
    g_free(battle.state);
}

static bool uses(const Ruleset *ruleset, const Rulebook *rulebook)
{
    for (int index = 0; index < MAX_RULEBOOKS; index++)
        if (ruleset->rulebooks[index] == rulebook)
            return true;
    return false;
}

/* What the rest of the program takes for granted, and would crash without. */
static void assert_whole(const Ruleset *ruleset)
{
    const FieldRuleset *field = ruleset->field;
    assert_true(ruleset->unit_keys && ruleset->muster_unit && ruleset->steps && ruleset->refuse && ruleset->obey);
    assert_true(!ruleset->call_test == !ruleset->test_names);
    for_each_key (key, ruleset->rulebooks[0]->keys)
        assert_non_null(key->help);
    if (!field || ruleset->table_steps)
        assert_non_null(miniatures_for(ruleset->rulebooks[0]));
    if (!field)
        return;
    assert_true(field->inch > 0 && field->pace_length && field->allowance && field->prospect);
    assert_true(!field->refuse_shot == !field->shooting_pace);
    assert_true(uses(ruleset, &field_rulebook) && ruleset->players->situation_of);
}

static void invented_battles_keep_the_rules(void **ruleset)
{
    assert_whole(*ruleset);
    for (uint32_t number = 0; number < SCENARIOS_A_RULESET; number++) {
        g_autofree char *text = NULL;
        g_autoptr(LoadedScenario) loaded = invent_scenario(*ruleset, number, &text);
        for (uint32_t battle = 0; battle < BATTLES_A_SCENARIO; battle++)
            try_battle(loaded, text, (PlayerKind[]){PLAYER_USUAL, PLAYER_USUAL}, (Seed){number, battle});
        try_wording(loaded);
    }
}

TEST(bundled_battles_keep_the_rules)
{
    g_auto(GStrv) names = example_names();
    assert_true(g_strv_length(names) >= 4);
    for (char **name = names; *name; name++) {
        g_autoptr(LoadedScenario) loaded = load_scenario(*name);
        assert_int_equal(loaded->warnings->len, 0);
        for (uint32_t battle = 0; battle < BATTLES_AN_EXAMPLE; battle++)
            try_battle(loaded, *name, (PlayerKind[]){(PlayerKind)(battle % 2), (PlayerKind)(battle / 2 % 2)},
                       (Seed){1, battle});
    }
}

int main(void)
{
    enum { MOST_RULESETS = 16 };
    struct CMUnitTest tests[MOST_RULESETS + 1] = {cmocka_unit_test(bundled_battles_keep_the_rules)};
    size_t count = 1;
    for (const Ruleset *ruleset = NULL; (ruleset = ruleset_at((int)count - 1)); count++)
        tests[count] = (struct CMUnitTest){ruleset->rulebooks[0]->name, invented_battles_keep_the_rules,
                                           .initial_state = (void *)ruleset};
    return _cmocka_run_group_tests("suite", tests, count, NULL, NULL);
}
