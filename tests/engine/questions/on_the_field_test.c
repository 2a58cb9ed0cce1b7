/* What happens in real battles, with real dice, happens as often as the questions say. */
#include "engine/battle/notes.h"
#include "support/program.h"
#include "support/rig.h"
#include "systems/company/notes.h"
#include "systems/fantasy/notes.h"
#include "systems/medieval/notes.h"
#include "systems/pool/notes.h"

#include <math.h>

enum { RED, BLUE };
enum { BATTLES = 1000, MOST_SIGNS = 3, MOST_LOADED = 4 };

/* A note, about Red or Blue or either, that shows an outcome. */
typedef struct Sign {
    NoteId note;
    const char *unit, *outcome;
} Sign;

typedef struct Case {
    const char *question; /* with its facts; it takes the units Red and Blue from the scenario */
    const char *red, *blue, *keys;
    void (*play)(Rig *rig);
    const char *otherwise; /* the outcome if there is no sign of another */
    Sign signs[MOST_SIGNS];
    struct {
        NoteId subject;
        const char *roller;
        int32_t result;
    } loaded[MOST_LOADED];                /* only to bring about what the question takes as given */
    const char *(*judge)(const Rig *rig); /* in place of signs */
    const char *mean;                     /* optional: a value of the answer, and how to measure it */
    double (*measure)(const Rig *rig);
} Case;

static void hear_nothing(void *context G_GNUC_UNUSED, const Battle *battle G_GNUC_UNUSED,
                         const Event *event G_GNUC_UNUSED)
{
}

static const char *play_again(Rig *rig, const Case *trial, uint32_t number)
{
    battle_copy(&rig->loaded->opening, rig->battle.state);
    g_array_set_size(rig->heard, 0);
    rig->scribe.hear = hear_nothing;
    rig->seed = (Seed){1410, number};
    trial->play(rig);
    for (const Sign *sign = trial->signs; sign < trial->signs + MOST_SIGNS && sign->note; sign++)
        if (rig_count(rig, sign->note, sign->unit) > 0)
            return sign->outcome;
    return trial->judge ? trial->judge(rig) : trial->otherwise;
}

static void assert_agrees(const Case *trial, const char *what, double seen, double exact, double variance)
{
    const double deviations = 4.5;
    const double one_freak = 1.0 / BATTLES;
    if (fabs(seen - exact) > deviations * sqrt(fmax(variance, 0) / BATTLES) + 2 * one_freak)
        fail_msg("%s: %s is %g on the field and %g by the odds", trial->question, what, seen, exact);
}

static void compare(const Case *trial, const char *scenario, bool takes_units)
{
    g_autoptr(Rig) rig = rig_new("%s", scenario);
    g_autoptr(json_t) odds = hetman_json("ask %s %s%s", trial->question, takes_units ? "--from " : "",
                                         takes_units ? scratch_file("field.yaml", scenario) : "");
    for (int index = 0; index < MOST_LOADED && trial->loaded[index].subject; index++)
        rig_load_dice(rig, trial->loaded[index].subject, trial->loaded[index].roller, trial->loaded[index].result);

    g_autoptr(json_t) counts = json_object();
    double sum = 0;
    double squares = 0;
    for (uint32_t number = 0; number < BATTLES; number++) {
        const char *outcome = play_again(rig, trial, number);
        if (!json_object_get(json_at(odds, "outcomes"), outcome))
            fail_msg("%s: %s happened, and the odds say that it cannot", trial->question, outcome);
        json_object_set_new(counts, outcome, json_integer(json_integer_value(json_object_get(counts, outcome)) + 1));
        double measured = trial->mean ? trial->measure(rig) : 0;
        sum += measured;
        squares += measured * measured;
    }

    const char *outcome = NULL;
    json_t *chance = NULL;
    json_object_foreach (json_at(odds, "outcomes"), outcome, chance) {
        double exact = json_number_value(chance);
        assert_agrees(trial, outcome, json_number_value(json_object_get(counts, outcome)) / BATTLES, exact,
                      exact * (1 - exact));
    }
    if (trial->mean)
        assert_agrees(trial, trial->mean, sum / BATTLES, number_at(json_at(odds, "values"), trial->mean),
                      squares / BATTLES - pow(sum / BATTLES, 2));
}

/* `layout` has a place for Red's keys, Blue's and the scenario's. */
#define COMPARE_ALL(cases, layout) \
    for (const Case *trial = (cases); trial < (cases) + COUNT_OF(cases); trial++) { \
        g_autofree char *scenario = g_strdup_printf(layout, trial->red, trial->blue, trial->keys ? trial->keys : ""); \
        compare(trial, scenario, true); \
    }

static void give(Rig *rig, PromptKind prompt, OrderKind kind)
{
    rig_until(rig, RED, prompt);
    rig_order(rig, aimed(rig, kind, "Red", "Blue"));
}

static void begin_turn(Rig *rig)
{
    rig_until(rig, RED, PROMPT_CHARGES);
}

static void end_turn(Rig *rig)
{
    rig_until(rig, BLUE, PROMPT_CHARGES);
}

static void fight_a_round(Rig *rig)
{
    give(rig, PROMPT_CHARGES, ORDER_CHARGE);
    end_turn(rig);
}

static void fight_it_out(Rig *rig)
{
    give(rig, PROMPT_CHARGES, ORDER_CHARGE);
    rig_to_the_end(rig);
}

static void pursue(Rig *rig)
{
    give(rig, PROMPT_CHARGES, ORDER_CHARGE);
    give(rig, PROMPT_PURSUIT, ORDER_PURSUE);
}

static void shoot(Rig *rig)
{
    give(rig, PROMPT_SHOOTING, ORDER_SHOOT);
}

static void shoot_and_wait(Rig *rig)
{
    shoot(rig);
    end_turn(rig);
}

static void cast(Rig *rig)
{
    give(rig, PROMPT_SHOOTING, ORDER_CAST);
}

static void run_back(Rig *rig)
{
    rig_until(rig, RED, PROMPT_MOVES);
    rig_order(rig, move_to(rig, "Red", 50, 2, PACE_RUN));
}

static double inches_gone(const Rig *rig)
{
    return (double)distance(rig_unit(rig, "Red")->box.centre, (Point){WHOLE(50), WHOLE(40)}) / ONE;
}

static double blue_losses(const Rig *rig)
{
    return rig_unit(rig, "Blue")->mustered - rig_unit(rig, "Blue")->models;
}

/* The question stops at the first flight or death, before any pursuit. */
typedef struct Melee {
    int32_t losses[SIDES], rounds;
    const char *outcome;
} Melee;

static Melee first_melee(const Rig *rig)
{
    Melee melee = {.outcome = "undecided"};
    const Heard *heard = (const Heard *)rig->heard->data;
    for (const Heard *end = heard + rig->heard->len; heard < end && heard->note.id != F30_DESTROYED; heard++) {
        int32_t side = heard->note.unit == rig_id(rig, "Blue");
        melee.rounds += heard->note.id == F31_MELEE;
        melee.losses[side] += heard->note.id == F30_CASUALTIES ? heard->note.values[0] : 0;
        if (heard->note.id == F12_BROKE) {
            melee.outcome = side == BLUE ? "enemy_flees" : "unit_flees";
            return melee;
        }
    }
    bool red_died = melee.losses[RED] == rig_unit(rig, "Red")->mustered;
    if (melee.losses[BLUE] == rig_unit(rig, "Blue")->mustered)
        melee.outcome = red_died ? "both_destroyed" : "enemy_destroyed";
    else if (red_died)
        melee.outcome = "unit_destroyed";
    return melee;
}

static const char *melee_outcome(const Rig *rig)
{
    return first_melee(rig).outcome;
}

static double melee_kills(const Rig *rig)
{
    return first_melee(rig).losses[BLUE];
}

static double melee_rounds(const Rig *rig)
{
    return first_melee(rig).rounds;
}

/* The reserves keep the battle going. */
#define FANTASY_LAYOUT \
    "{turns: 6, first_turn: Reds, field: {width: 100, depth: 100}, sides: [" \
    "{name: Reds, units: [{name: Red, at: [50, 40], %s}, {name: R, at: [5, 5], arrives: {turn: 6}}]}," \
    "{name: Blues, units: [{name: Blue, at: [50, 47], %s}, {name: B, at: [95, 95], arrives: {turn: 6}}]}], %s}"
#define MELEE "fantasy.melee unit=Red enemy=Blue"
#define JUDGED(name, how) fight_it_out, .judge = melee_outcome, .mean = (name), .measure = (how)
#define NEVER_PARTED "house_rules: {bloodless_rounds: 20}" /* the question leaves F31's parting out */
#define FIVE_TO_TWO \
    {F30_TO_HIT, "Red", 5}, {F30_TO_HIT, "Blue", 2}, \
    { \
        F30_TO_WOUND, NULL, ALL_OF_THEM \
    }
#define SHOT_UP \
    {F53_TO_HIT, NULL, 3}, \
    { \
        F30_TO_WOUND, NULL, ALL_OF_THEM \
    }
#define COVERED(kind) "terrain: [{kind: " kind ", area: [[40, 45.9], [60, 45.9], [60, 55], [40, 55]]}]"

TEST(fantasy_melees)
{
    static const Case CASES[] = {
        {MELEE, "models: 30", "models: 25", NULL, JUDGED("rounds", melee_rounds)},
        {MELEE, "kind: cavalry, models: 8, strength: 5, save: 3, command: [standard]",
         "models: 20, toughness: 4, ward: 6, initiative: 4, command: [leader]", NULL,
         JUDGED("enemy_losses", melee_kills)},
        {MELEE, "models: 15, traits: [frenzy]", "kind: ogre, models: 4, wounds: 3, attacks: 3, traits: [fear]", NULL,
         JUDGED("enemy_losses", melee_kills)},
        {MELEE, "models: 12, traits: [stubborn]", "models: 12, traits: [stubborn], attacks: 2", NEVER_PARTED,
         JUDGED("rounds", melee_rounds)},
        {MELEE " flank", "models: 15", "models: 25, facing: 90", "house_rules: {break_trigger: result}",
         JUDGED("rounds", melee_rounds)},
        {MELEE, "models: 25, command: [standard]", "models: 12, morale: 5", "house_rules: {break_penalty: wounds}",
         JUDGED("rounds", melee_rounds)},
        {MELEE, "models: 25, strength: 5", "models: 25, morale: 4, traits: [cold_blooded]",
         "house_rules: {break_penalty: wounds, numbers_cap: 2}", JUDGED("rounds", melee_rounds)},
        {MELEE " rear", "models: 12", "models: 25, facing: 0, morale: 9", NULL, JUDGED("enemy_losses", melee_kills)},
        {"fantasy.break unit=Blue enemy=Red unit.models=15 enemy.models=18 lost=5 dealt=2",
         "models: 20",
         "models: 20, morale: 9",
         NULL,
         fight_a_round,
         "stands",
         {{F12_BROKE, "Blue", "flees"}, {F12_PUSHED, NULL, "pushed"}},
         {FIVE_TO_TWO}},
        {"fantasy.pursuit unit=Blue enemy=Red",
         "kind: cavalry, models: 10",
         "models: 20",
         NULL,
         pursue,
         "escapes",
         {{F14_CAUGHT, NULL, "caught"}},
         {FIVE_TO_TWO, {F12_BREAK_TEST, NULL, 0}}},
    };
    COMPARE_ALL(CASES, FANTASY_LAYOUT)
}

TEST(fantasy_nerves)
{
    static const Case CASES[] = {
        {"fantasy.fear unit=Red enemy=Blue",
         "command: [leader]",
         "traits: [fear]",
         NULL,
         fight_a_round,
         "passes",
         {{F20_FRIGHTENED, "Red", "frightened"}}},
        {"fantasy.fear unit=Red enemy=Blue moment=nearby",
         "morale: 6",
         "traits: [terror]",
         "house_rules: {terror_failure: flee}",
         begin_turn,
         "passes",
         {{F21_FLED, "Red", "flees"}}},
        {"fantasy.panic unit=Blue",
         "weapon: {}",
         "models: 12, morale: 6",
         NULL,
         shoot_and_wait,
         "holds",
         {{F17_PANICKED, "Blue", "flees"}},
         {SHOT_UP}},
        {"fantasy.rally unit=Blue",
         "weapon: {}",
         "models: 12, command: [leader]",
         NULL,
         shoot_and_wait,
         "flees",
         {{F15_RALLIED, "Blue", "rallies"}},
         {SHOT_UP, {F17_PANIC_AT_LOSSES, NULL, 0}}},
        {"fantasy.stupidity unit=Red",
         "traits: [stupid]",
         "",
         NULL,
         begin_turn,
         "acts",
         {{F23_IDLE, NULL, "idle"}, {F23_STUMBLED, NULL, "stumbles"}}},
        {"fantasy.monster unit=Red",
         "kind: monster, models: 1, morale: 5",
         "",
         NULL,
         begin_turn,
         "acts",
         {{F28_IDLE, NULL, "idle"}, {F28_LEFT, NULL, "leaves"}, {F28_RAMPAGE, NULL, "attacks"}}},
    };
    COMPARE_ALL(CASES, FANTASY_LAYOUT)
}

TEST(fantasy_shots_searches_and_moves)
{
    static const Case CASES[] = {
        {"fantasy.shoot unit=Red enemy=Blue distance=5", "weapon: {kind: bow, range: 24}", "models: 15, save: 5", NULL,
         shoot, "shoots", .mean = "kills", blue_losses},
        {"fantasy.shoot unit=Red enemy=Blue distance=5 cover=soft",
         "shooting: 5, weapon: {kind: other, range: 8, strength: 4}", "models: 15", COVERED("scrub"), shoot, "shoots",
         .mean = "kills", blue_losses},
        {"fantasy.shoot unit=Red enemy=Blue distance=5",
         "weapon: {kind: bow, range: 24}",
         "models: 15, traits: [terror]",
         NULL,
         shoot,
         "too_afraid",
         {{F53_TO_HIT, "Red", "shoots"}},
         .mean = "kills",
         blue_losses},
        {"fantasy.cast unit=Red enemy=Blue distance=5",
         "powers: [{name: Fire, range: 24, cast: 6, hits: 2D6, strength: 4}]",
         "models: 20, save: 5",
         NULL,
         cast,
         "cast",
         {{X7_FAILED, NULL, "fails"}},
         .mean = "kills",
         blue_losses},
        {"fantasy.spot unit=Red distance=5 hidden concealment=1",
         "initiative: 4",
         "hidden: true, concealment: 1",
         COVERED("scrub"),
         end_turn,
         "unseen",
         {{F62_FOUND, "Red", "seen"}}},
        {"fantasy.move unit=Red pace=run", "facing: 180, move: 5", "", NULL, run_back, "moves", .mean = "distance",
         inches_gone},
    };
    COMPARE_ALL(CASES, FANTASY_LAYOUT)
}

static void end_cycle(Rig *rig)
{
    while (rig->battle.state->turn < 2)
        rig_until_next(rig, BLUE, PROMPT_CHARGES);
}

static void shoot_for_a_cycle(Rig *rig)
{
    shoot(rig);
    end_cycle(rig);
}

static void fight_for_a_cycle(Rig *rig)
{
    give(rig, PROMPT_CHARGES, ORDER_CHARGE);
    end_cycle(rig);
}

static void order_forward(Rig *rig)
{
    rig_until(rig, RED, PROMPT_MOVES);
    rig_order(rig, move_to(rig, "Red", 150, 110, PACE_MARCH));
}

TEST(medieval)
{
    static const Case CASES[] = {
        {"medieval.composure unit=Blue stage=standing shot_losses=10",
         "models: 40, weapon: {kind: bow, range: 100}",
         "at: [150, 160], grade: recruit",
         NULL,
         shoot_for_a_cycle,
         "obeys",
         {{M15_HALTED, "Blue", "halts"}, {M15_GAVE_GROUND, "Blue", "retreats"}, {M15_BROKE, "Blue", "flees"}},
         {{M43_VOLLEY, NULL, 10}}},
        {"medieval.active_defence unit=Blue stage=retreating",
         "",
         "at: [150, 115], facing: 90, grade: regular",
         NULL,
         fight_for_a_cycle,
         "no_test",
         {{M19_RESISTED, "Blue", "resists"}, {M19_GAVE_WAY, "Blue", "gives_way"}},
         {{M15_COMPOSURE_TEST, "Blue", 0}, {M42_MELEE_ROLL, "Red", 4}, {M42_MELEE_ROLL, "Blue", 3}}},
        {"medieval.enthusiasm unit=Red support=advance",
         "arm: knights, grade: veteran, models: 12",
         "at: [150, 140]",
         NULL,
         begin_turn,
         "obeys",
         {{M20_CARRIED_AWAY, "Red", "carried_away"}}},
        {"medieval.order unit=Red support=advance",
         "arm: knights, models: 12",
         "at: [150, 250]",
         NULL,
         order_forward,
         "now",
         {{M22_ORDER_SCORNED, "Red", "carried_away"}, {M22_ORDER_SENT, "Red", "next_cycle"}}},
    };
    COMPARE_ALL(CASES, "{rules: medieval, first_turn: Reds, field: {width: 300, depth: 300}, sides: ["
                       "{name: Reds, units: [{name: Red, at: [150, 100], %s}, {name: R, at: [10, 10], points: 5000}]},"
                       "{name: Blues, units: [{name: Blue, %s}, {name: B, at: [290, 290], points: 5000}]}], %s}")
}

TEST(pool)
{
    static const Case CASES[] = {
        {"pool.clash attacker=Red defender=Blue",
         "command: 5, units: 8, value: 6, attack: 3",
         "command: 3, units: 12, value: 6, defence: 3",
         NULL,
         rig_to_the_end,
         "tie",
         {{P6_WON, "Red", "attacker_wins"}, {P6_WON, "Blue", "defender_wins"}},
         .mean = "defender_losses",
         blue_losses},
        {"pool.clash attacker=Red defender=Blue",
         "war: 2, wits: 4, units: 10, value: 2",
         "command: 4, units: 6, value: 2",
         "house_rules: {tens: double}",
         rig_to_the_end,
         "tie",
         {{P6_WON, "Red", "attacker_wins"}, {P6_WON, "Blue", "defender_wins"}}},
    };
    COMPARE_ALL(CASES, "{rules: pool, sides: [{units: [{name: Red, %s}]}, {units: [{name: Blue, %s}]}],"
                       "clashes: [{attacker: Red, defender: Blue}], %s}")
}

TEST(company)
{
    static const Case TRIAL = {"company.morale platoons=destroyed,destroyed,fighting commander=fearless",
                               .play = rig_to_the_end,
                               "no_test",
                               {{C5_COMPANY_HELD, NULL, "holds"}, {C5_COMPANY_TEST, NULL, "breaks"}}};
    compare(&TRIAL,
            "{rules: company, turns: 1, sides: [{commander: fearless, units: [{status: destroyed}, {status: "
            "destroyed}, {name: Red}]},"
            "{units: [{name: Blue}]}]}",
            false);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fantasy_melees),
        cmocka_unit_test(fantasy_nerves),
        cmocka_unit_test(fantasy_shots_searches_and_moves),
        cmocka_unit_test(medieval),
        cmocka_unit_test(pool),
        cmocka_unit_test(company),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
