/* How well the cards play, over many seeded battles. It prints the figures that docs/cards.md gives. */
#include "support/invented.h"
#include "support/rig.h"

#include "systems/fantasy/notes.h"

typedef struct Record {
    int battles, wins[SIDES], met_by_turn_three, units, units_in_action;
    bool acted[MAX_UNITS];
    int32_t first_melee;
} Record;

static void watch(void *context, const Battle *battle G_GNUC_UNUSED, const Event *event)
{
    Record *record = context;
    Note note = event->account.note;
    if (note.id == F30_TO_HIT && record->first_melee == 0)
        record->first_melee = event->turn;
    if (note.id == F30_TO_HIT || note.id == F53_SHOT)
        record->acted[note.unit] = true;
    if (note.id == F30_TO_HIT)
        record->acted[note.other] = true;
}

static Record play_many(const LoadedScenario *loaded, PlayerKind first, PlayerKind second, int battles)
{
    const Battle *opening = &loaded->opening;
    g_autofree void *block = g_malloc(battle_size(opening->ruleset, opening->state->capacity));
    Record record = {.battles = battles};
    for (int number = 0; number < battles; number++) {
        Battle battle = battle_copy(opening, block);
        battle.listener = (Listener){watch, &record};
        play_out(&battle, (PlayerKind[]){first, second}, (Seed){1, (uint32_t)number}, NULL);
        if (battle.state->winner != NO_SIDE)
            record.wins[battle.state->winner]++;
        record.met_by_turn_three += record.first_melee >= 1 && record.first_melee <= 3;
        record.first_melee = 0;
        for_each_unit (id, &battle) {
            record.units++;
            record.units_in_action += record.acted[id];
            record.acted[id] = false;
        }
    }
    return record;
}

static void judge(const char *path, double least_in_action, double least_against_random)
{
    enum { BATTLES = 400 };
    g_autoptr(LoadedScenario) loaded = load_scenario(path);
    Record even = play_many(loaded, PLAYER_USUAL, PLAYER_USUAL, BATTLES);
    Record first = play_many(loaded, PLAYER_USUAL, PLAYER_RANDOM, BATTLES / 2);
    Record second = play_many(loaded, PLAYER_RANDOM, PLAYER_USUAL, BATTLES / 2);
    double met = (double)even.met_by_turn_three / BATTLES;
    double in_action = (double)even.units_in_action / even.units;
    int wins = first.wins[0] + second.wins[1];
    int losses = first.wins[1] + second.wins[0];
    double against_random = (wins + (BATTLES - wins - losses) / 2.0) / BATTLES;
    print_message("%s: wins %d to %d of %d; melee by turn 3 in %.1f%%; %.1f%% of units fight or shoot; against "
                  "random %d won, %d lost, %.1f%%\n",
                  path, even.wins[0], even.wins[1], BATTLES, 100 * met, 100 * in_action, wins, losses,
                  100 * against_random);
    assert_true(met >= 0.9);
    assert_true(in_action >= least_in_action);
    assert_true(against_random >= least_against_random);
}

TEST(the_cards_fight_the_reference_battle)
{
    judge("tests/scenarios/ford.yaml", 0.7, 0.85);
}

TEST(the_cards_fight_a_battle_that_they_deploy)
{
    judge("river-crossing", 0.7, 0.75);
}

static void add_army(GString *text, const char *name, bool north)
{
    static const struct {
        const char *keys;
        int x, y;
    } UNITS[] = {
        {"name: Guard, models: 12, slot: special, points: 250, melee: 4, save: 4, traits: [general]", 30, 4},
        {"name: Spears, models: 20, points: 150, save: 5, command: [leader, standard]", 26, 10},
        {"name: Axes, models: 15, points: 140, strength: 4, traits: [frenzy]", 34, 10},
        {"name: Bows, models: 12, points: 100, weapon: {kind: bow}", 18, 9},
        {"name: Horse, kind: cavalry, models: 8, slot: special, points: 200, move: 7, save: 3", 46, 8},
    };
    g_string_append_printf(text, "  - name: %s\n    units:\n", name);
    for (int index = 0; index < COUNT_OF(UNITS); index++)
        g_string_append_printf(text, "      - {%s, at: [%d, %d]}\n", UNITS[index].keys, UNITS[index].x,
                               north ? 44 - UNITS[index].y : UNITS[index].y);
}

TEST(equal_armies_on_mirrored_ground_come_out_even)
{
    enum { BATTLES = 1200 };
    g_autoptr(GString) text = g_string_new("field: {width: 60, depth: 44}\n"
                                           "objectives: [{at: [30, 22], points: 200}]\n"
                                           "terrain:\n"
                                           "  - {kind: forest, area: [[6, 18], [14, 16], [14, 28], [6, 26]]}\n"
                                           "  - {kind: building, area: [[40, 20], [43, 20], [43, 24], [40, 24]]}\n"
                                           "sides:\n");
    add_army(text, "South", false);
    add_army(text, "North", true);
    g_autoptr(Rig) rig = rig_new("%s", text->str);
    Record record = play_many(rig->loaded, PLAYER_USUAL, PLAYER_USUAL, BATTLES);
    print_message("mirrored: wins %d to %d of %d\n", record.wins[0], record.wins[1], BATTLES);
    int decided = record.wins[0] + record.wins[1];
    assert_true(decided > BATTLES / 2);
    /* Three standard errors. */
    assert_near((double)record.wins[0] / decided, 0.5, 0.047);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_cards_fight_the_reference_battle),
        cmocka_unit_test(the_cards_fight_a_battle_that_they_deploy),
        cmocka_unit_test(equal_armies_on_mirrored_ground_come_out_even),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
