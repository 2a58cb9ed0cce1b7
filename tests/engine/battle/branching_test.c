/* Odds by branching on a battle's rolls: against closed forms, and against battles that are played. */
#include "engine/battle/branching.h"
#include "engine/dice/distribution.h"
#include "support/rig.h"
#include "systems/fantasy/notes.h"

#include <math.h>

enum { RED, BLUE, MOST_MODELS = 30 };

/* What became of the first unit of each side. */
typedef struct Counted {
    Order order;
    UnitId units[SIDES];
    double left[SIDES][MOST_MODELS + 1], fleeing[SIDES], total;
    int32_t branches, trials;
} Counted;

static bool give_the_order(void *context, Battle *battle, int32_t *given)
{
    if (*given)
        return false;
    assert_int_equal(battle_order(battle, &((Counted *)context)->order).id, NO_NOTE);
    *given = true;
    return true;
}

static bool is_next_sides_turn(void *context G_GNUC_UNUSED, const Battle *battle, int32_t *given G_GNUC_UNUSED)
{
    return battle->state->active_side != RED;
}

static void count(void *context, const Battle *battle, double chance)
{
    Counted *counted = context;
    for (int side = 0; side < SIDES; side++) {
        const Unit *unit = &battle->units[counted->units[side]];
        counted->left[side][unit->models] += chance;
        counted->fleeing[side] += unit->has_broken ? chance : 0;
    }
    counted->total += chance;
    counted->branches++;
}

static Counted nothing_counted(const Rig *rig, OrderKind kind)
{
    return (Counted){aimed(rig, kind, "Red", "Blue"), {rig_id(rig, "Red"), rig_id(rig, "Blue")}};
}

static Counted branch(const Rig *rig, OrderKind kind, Branching limits)
{
    Counted counted = nothing_counted(rig, kind);
    limits.has_settled = is_next_sides_turn;
    limits.give_order = give_the_order;
    limits.count = count;
    limits.context = &counted;
    g_autofree void *workspace = g_malloc(branching_size(&rig->battle, &limits));
    counted.trials = branch_battle(&rig->battle, &limits, workspace);
    assert_near(counted.total, 1, 2e-12);
    return counted;
}

/* Each side also has so many `others`, which take no part. */
static Rig *two_regiments(const char *red, const char *blue, int others, PromptKind phase)
{
    g_autoptr(GString) reds = g_string_new(NULL);
    g_autoptr(GString) blues = g_string_new(NULL);
    for (int index = 0; index < others; index++) {
        g_string_append_printf(reds, ", {name: R%d, models: 5, at: [%d, 4]}", index, 5 + 7 * index);
        g_string_append_printf(blues, ", {name: B%d, models: 5, at: [%d, 196]}", index, 5 + 7 * index);
    }
    Rig *rig = rig_new("rules: fantasy\nfirst_turn: Red\nfield: {width: 400, depth: 200}\nsides:\n"
                       "- {name: Red, units: [{name: Red, at: [200, 96], %s}%s]}\n"
                       "- {name: Blue, units: [{name: Blue, at: [200, 104], %s}%s]}\n",
                       red, reds->str, blue, blues->str);
    rig_until(rig, RED, phase);
    return rig;
}

static Rig *archers(void)
{
    return two_regiments("models: 10, front: 10, shooting: 3, weapon: {kind: bow, range: 24, strength: 3}",
                         "models: 20, save: 5", 1, PROMPT_SHOOTING);
}

static Rig *spearmen(int others)
{
    return two_regiments("models: 30, front: 10, save: 5", "models: 25, front: 10, save: 5", others, PROMPT_CHARGES);
}

static double binomial(int tries, int count, double chance)
{
    double ways = 1;
    for (int index = 0; index < count; index++)
        ways = ways * (tries - index) / (index + 1);
    return ways * pow(chance, count) * pow(1 - chance, tries - count);
}

/* Ten bows that stand still shoot twice. */
TEST(a_volley_kills_binomially)
{
    g_autoptr(Rig) rig = archers();
    Counted odds = branch(rig, ORDER_SHOOT, (Branching){0});
    assert_int_equal(odds.trials, 0);
    for (int killed = 0; killed <= 20; killed++)
        assert_near(odds.left[BLUE][20 - killed], binomial(20, killed, 0.5 * 0.5 * 4 / 6), 1e-13);
}

TEST(the_battle_is_left_as_it_was)
{
    g_autoptr(Rig) rig = spearmen(1);
    size_t size = battle_size(rig->battle.ruleset, rig->battle.state->capacity);
    g_autofree void *before = g_memdup2(rig->battle.state, size);
    guint heard = rig->heard->len;
    branch(rig, ORDER_CHARGE, (Branching){0});
    assert_memory_equal(before, rig->battle.state, size);
    assert_int_equal(rig->heard->len, heard);
}

static void assert_within_luck(const Counted *exact, const Counted *seen, int trials)
{
    for (int side = 0; side < SIDES; side++) {
        for (int left = 0; left <= MOST_MODELS + 1; left++) {
            double chance = left > MOST_MODELS ? exact->fleeing[side] : exact->left[side][left];
            double share = left > MOST_MODELS ? seen->fleeing[side] : seen->left[side][left];
            assert_near(share, chance, 4.5 * sqrt(chance * (1 - chance) / trials) + 2.0 / trials);
        }
    }
}

TEST(a_charge_falls_out_as_it_does_when_played)
{
    enum { BATTLES = 4000 };
    g_autoptr(Rig) rig = spearmen(1);
    Counted odds = branch(rig, ORDER_CHARGE, (Branching){0});
    assert_int_equal(odds.trials, 0);
    assert_true(odds.fleeing[BLUE] > 0.1 && odds.fleeing[RED] > 0.01);

    Counted played = nothing_counted(rig, ORDER_CHARGE);
    g_autofree void *block = g_malloc(battle_size(rig->battle.ruleset, rig->battle.state->capacity));
    for (uint32_t number = 0; number < BATTLES; number++) {
        Battle battle = battle_copy(&rig->battle, block);
        battle_order(&battle, &played.order);
        while (battle.state->active_side == RED) {
            Prompt prompt = battle.state->prompt;
            if (battle.state->waiting == WAITING_FOR_ROLL)
                battle_roll(&battle, (Seed){1410, number});
            else
                battle_order(&battle, &(Order){prompt_is_phase(prompt.kind) ? ORDER_DONE : ORDER_HOLD, prompt.unit});
        }
        count(&played, &battle, 1.0 / BATTLES);
    }
    assert_within_luck(&odds, &played, BATTLES);
}

TEST(units_that_take_no_part_change_nothing)
{
    g_autoptr(Rig) few = spearmen(1);
    g_autoptr(Rig) many = spearmen(50);
    Counted among_few = branch(few, ORDER_CHARGE, (Branching){0});
    Counted among_many = branch(many, ORDER_CHARGE, (Branching){0});
    assert_int_equal(among_many.trials, 0);
    assert_memory_equal(among_many.left, among_few.left, sizeof among_few.left);
}

static void soil_the_stack(int byte)
{
    volatile char litter[1 << 17];
    for (size_t index = 0; index < sizeof litter; index++)
        litter[index] = (char)(byte * index);
}

/* Hits, wounds and saves reach the same number of dead in many ways, after different numbers of rolls. */
TEST(equal_states_are_merged)
{
    g_autoptr(Rig) rig =
        two_regiments("models: 6, front: 6, shooting: 3, weapon: {kind: other, range: 24, strength: 3}",
                      "models: 30, save: 5", 1, PROMPT_SHOOTING);
    for (int byte = 0; byte < 3; byte++) {
        soil_the_stack(byte);
        assert_int_equal(branch(rig, ORDER_SHOOT, (Branching){0}).branches, 7);
    }
}

TEST(it_samples_when_work_or_room_runs_out_and_says_so)
{
    g_autoptr(Rig) rig = spearmen(1);
    Counted odds = branch(rig, ORDER_CHARGE, (Branching){0});
    const Branching limits[] = {{.work = 3000000}, {.room = 100000}};
    for (int index = 0; index < COUNT_OF(limits); index++) {
        Counted sample = branch(rig, ORDER_CHARGE, limits[index]);
        assert_in_range(sample.trials, 30, 3000);
        assert_within_luck(&odds, &sample, sample.trials);
    }
    assert_int_equal(branch(rig, ORDER_CHARGE, (Branching){.work = 1, .room = 1}).trials, 1);
}

TEST(a_sample_is_the_same_each_time)
{
    g_autoptr(Rig) rig = spearmen(1);
    Branching limits = {.room = 100000, .most_trials = 25};
    Counted first = branch(rig, ORDER_CHARGE, limits);
    Counted again = branch(rig, ORDER_CHARGE, limits);
    assert_int_equal(first.trials, 25);
    assert_true(first.branches > 1);
    assert_memory_equal(first.left, again.left, sizeof first.left);
}

/* Every way in which so many dice can fall, put to the check as a person's dice are. */
static double chance_by_every_throw(const Check *check, int32_t result)
{
    enum { DICE = 6, THROWS = 6 * 6 * 6 * 6 * 6 * 6 };
    int found = 0;
    for (int number = 0; number < THROWS; number++) {
        int32_t faces[DICE];
        for (int die = 0, rest = number; die < DICE; die++, rest /= 6)
            faces[die] = 1 + rest % 6;
        Roll roll;
        assert_true(roll_from_table(check, &(TableDice){faces, DICE}, &roll));
        found += roll.result == result;
    }
    return (double)found / THROWS;
}

TEST(each_form_of_check_lists_its_results)
{
    Check checks[] = {check_total(NO_NOTE, D6S(3)),
                      check_at_most(NO_NOTE, TWO_D6, 7, NO_NOTE),
                      check_reach(NO_NOTE, D6S(3), 12, NO_NOTE),
                      check_at_least(NO_NOTE, D6S(3), 4, NO_NOTE),
                      check_at_least(NO_NOTE, D6S(3), 5, NO_NOTE),
                      check_at_least(NO_NOTE, D6S(3), 8, NO_NOTE)};
    checks[0].modifier = -4;
    checks[1].reroll = checks[3].reroll = F12_BROKE;
    checks[3].tops_apart = checks[4].top_counts_twice = checks[5].follow_up = true;
    for (const Check *check = checks; check < checks + COUNT_OF(checks); check++) {
        ResultChance results[MOST_RESULTS];
        int32_t listed = check_results(check, results);
        double total = 0;
        for (int32_t index = 0; index < listed; index++) {
            double chance = 0;
            for (int32_t same = 0; same < listed; same++)
                chance += results[same].result == results[index].result ? results[same].chance : 0;
            assert_near(chance, chance_by_every_throw(check, results[index].result), 1e-14);
            total += results[index].chance;
        }
        assert_near(total, 1, 1e-14);
    }
    ResultChance results[MOST_RESULTS];
    Check horde = check_at_least(NO_NOTE, D6S(50000), 4, NO_NOTE);
    assert_int_equal(check_results(&horde, results), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_volley_kills_binomially),
        cmocka_unit_test(the_battle_is_left_as_it_was),
        cmocka_unit_test(a_charge_falls_out_as_it_does_when_played),
        cmocka_unit_test(units_that_take_no_part_change_nothing),
        cmocka_unit_test(equal_states_are_merged),
        cmocka_unit_test(it_samples_when_work_or_room_runs_out_and_says_so),
        cmocka_unit_test(a_sample_is_the_same_each_time),
        cmocka_unit_test(each_form_of_check_lists_its_results),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
