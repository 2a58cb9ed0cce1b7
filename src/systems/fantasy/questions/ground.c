/* Questions about a unit on the ground: its size, its move, its breakthrough, and what it sees. */
#include "engine/field/sight.h"
#include "engine/field/terrain.h"
#include "systems/fantasy/questions/facts.h"

static int settle_muster(Inquiry *inquiry, const void *rules, const void *facts)
{
    const Profile *profile = explain_traits(inquiry, facts, THE_UNIT)->profile;
    Note verdict = size_verdict(rules, profile, THE_UNIT);
    Footprint shape = footprint(profile);
    inquiry_note(inquiry, verdict);
    inquiry_note(inquiry, NOTE(shape.rule, THE_UNIT, NO_UNIT, shape.width, shape.depth));
    inquiry_value(inquiry, "width", (double)shape.width / ONE);
    inquiry_value(inquiry, "depth", (double)shape.depth / ONE);
    return verdict.id != F2_LEGAL_SIZE;
}

const Question MUSTER_QUESTION = {
    "fantasy.muster",
    N_("Is this unit a legal size, and what ground does it cover?"),
    "unit.kind=cavalry unit.models=12",
    FANTASY_QUESTION(LONE_UNIT_KEYS, Opponents),
    .outcomes = (const char *const[]){"legal", "illegal", NULL},
    .prepare = prepare_opponents,
    .settle = settle_muster,
};

typedef struct MoveFacts {
    Opponents opponents;
    enum { MARCHING, RUNNING, FLYING } pace;
    Going terrain;
    Decimal turn;
} MoveFacts;

static const char *const GOING_NAMES[] = {"open", "rough", "difficult", NULL};

#define TERRAIN_FACT(type) \
    "terrain", KEY_CHOICE, offsetof(type, terrain), .choices = GOING_NAMES, .help = N_("The worst ground crossed (F41)")
#define TURN_FACT(type) \
    "turn", KEY_DECIMAL, offsetof(type, turn), .max = WHOLE(360), .help = N_("Degrees turned in all (F42)"), \
                                               .label = N_("Turning")

/* `if_slowed` gets the inches lost and those left. */
static void explain_going(Inquiry *inquiry, const FantasyRules *rules, const Fighter *unit, Length full, Going going,
                          NoteId if_slowed)
{
    Check ground = terrain_check(unit);
    Length left = distance_over(rules, unit, full, going);
    if (going != GOING_OPEN && check_is_waived(&ground))
        inquiry_explain(inquiry, THE_UNIT, NO_UNIT, &ground);
    else if (going != GOING_OPEN)
        inquiry_note(inquiry, NOTE(left < full ? if_slowed : F41_NOT_SLOWED, THE_UNIT, NO_UNIT, full - left, left));
}

static void explain_turn(Inquiry *inquiry, const FantasyRules *rules, const Fighter *unit, int32_t degrees)
{
    if (degrees == 0)
        return;
    if (faces_all_round(unit))
        inquiry_note(inquiry, NOTE(F4_TURNS_FREELY, THE_UNIT, NO_UNIT));
    else if (unit->profile->kind == KIND_LIGHT_CAVALRY)
        inquiry_note(inquiry, NOTE(F42_FREE_TURN, THE_UNIT, NO_UNIT, rules->free_turn));
    if (turn_cost(rules, unit, degrees) > 0)
        inquiry_note(inquiry, NOTE(F42_TURN, THE_UNIT, NO_UNIT, turn_cost(rules, unit, degrees), degrees));
}

static Note prepare_move(const void *rules, void *given)
{
    MoveFacts *facts = given;
    if (facts->pace == FLYING && facts->opponents.unit.profile.fly == 0)
        return NOTE(X5_CANNOT_FLY, THE_UNIT, NO_UNIT);
    return prepare_opponents(rules, facts);
}

static int settle_move(Inquiry *inquiry, const void *rules, const void *given)
{
    const MoveFacts *facts = given;
    const Fighter *unit = explain_traits(inquiry, facts, THE_UNIT);
    if (facts->pace == FLYING) {
        inquiry_note(inquiry, NOTE(X5_FLIES, THE_UNIT, NO_UNIT, unit->profile->fly));
        inquiry_value(inquiry, "distance", (double)unit->profile->fly / ONE);
        return 0;
    }
    explain_stat(inquiry, THE_UNIT, unit, STAT_MOVE, 0);
    int32_t degrees = divide_up(facts->turn, ONE);
    Length full = pace_distance(unit, facts->pace == RUNNING ? PACE_RUN : PACE_MARCH);

    inquiry_note(inquiry, NOTE(facts->pace == RUNNING ? F40_RUN : F40_MARCH, THE_UNIT, NO_UNIT, full));
    explain_going(inquiry, rules, unit, full, facts->terrain, F41_SLOWED);
    explain_turn(inquiry, rules, unit, degrees);
    inquiry_value(inquiry, "distance",
                  (double)greater(distance_left(rules, unit, full, facts->terrain, degrees), 0) / ONE);
    return 0;
}

static const Key MOVE_KEYS[] = {
    {UNIT_FACT(N_("The unit that moves"))},
    {"pace", KEY_CHOICE, offsetof(MoveFacts, pace), .choices = (const char *const[]){"march", "run", "fly", NULL},
     .help = N_("How fast (F40, X5)")},
    {TERRAIN_FACT(MoveFacts)},
    {TURN_FACT(MoveFacts)},
    {0},
};

const Question MOVE_QUESTION = {
    "fantasy.move",
    N_("How far can it go?"),
    "unit.armour=heavy pace=run terrain=rough turn=45",
    FANTASY_QUESTION(MOVE_KEYS, MoveFacts),
    .outcomes = (const char *const[]){"moves", NULL},
    .prepare = prepare_move,
    .settle = settle_move,
};

typedef struct BreakthroughFacts {
    Opponents opponents;
    bool charged, first_round, broke_through;
    Going terrain;
    Decimal turn;
    Length distance;
} BreakthroughFacts;

enum { NO_BREAKTHROUGH, REACHES, FALLS_SHORT };

static int settle_breakthrough(Inquiry *inquiry, const void *rules, const void *given)
{
    const BreakthroughFacts *facts = given;
    const Fighter *unit = explain_traits(inquiry, facts, THE_UNIT);
    NoteId refusal = why_no_breakthrough((Stance){.first_round = facts->first_round, .charged = facts->charged},
                                         facts->broke_through);
    if (refusal != NO_NOTE) {
        inquiry_note(inquiry, NOTE(refusal, THE_UNIT, NO_UNIT));
        return NO_BREAKTHROUGH;
    }
    inquiry_note(inquiry, NOTE(is_berserk(unit) ? F33_COMPULSORY : F33_OPTIONAL, THE_UNIT, NO_UNIT));
    Check roll = breakthrough_roll(rules);
    Length full = WHOLE(inquiry_roll(inquiry, THE_UNIT, NO_UNIT, &roll));
    int32_t degrees = divide_up(facts->turn, ONE);
    explain_going(inquiry, rules, unit, WHOLE(check_greatest_result(&roll)), facts->terrain, F33_SLOWED);
    explain_turn(inquiry, rules, unit, degrees);
    Length left = greater(distance_left(rules, unit, full, facts->terrain, degrees), 0);
    inquiry_narrate(inquiry, NOTE(F33_GOES, THE_UNIT, NO_UNIT, left));
    inquiry_measure(inquiry, "distance", (double)left / ONE);
    return left >= facts->distance ? REACHES : FALLS_SHORT;
}

static const Key BREAKTHROUGH_KEYS[] = {
    {UNIT_FACT(N_("The unit that has destroyed its enemy"))},
    {"distance", KEY_DECIMAL, offsetof(BreakthroughFacts, distance), .max = MAX_DISTANCE,
     .help = N_("Inches to the next enemy, or to where it wants to go")},
    {TERRAIN_FACT(BreakthroughFacts)},
    {TURN_FACT(BreakthroughFacts)},
    {"charged", KEY_FLAG, offsetof(BreakthroughFacts, charged), .initial = true,
     .help = N_("It charged that enemy (F33)")},
    {"first_round", KEY_FLAG, offsetof(BreakthroughFacts, first_round), .initial = true,
     .help = N_("It destroyed it in the first round (F33)")},
    {"broke_through", KEY_FLAG, offsetof(BreakthroughFacts, broke_through),
     .help = N_("It has already broken through this turn (F33)")},
    {0},
};

const Question BREAKTHROUGH_QUESTION = {
    "fantasy.breakthrough",
    N_("Having destroyed its enemy, may it break through, and how far?"),
    "unit.armour=heavy distance=6 terrain=rough",
    FANTASY_QUESTION(BREAKTHROUGH_KEYS, BreakthroughFacts),
    .outcomes = (const char *const[]){"no_breakthrough", "reaches", "falls_short", NULL},
    .prepare = prepare_opponents,
    .settle = settle_breakthrough,
};

/* Questions about seeing and hiding (F60 to F62). */

typedef struct SpotFacts {
    Opponents opponents;
    Length distance;
    Light light;
    bool hidden, acted;
    int32_t concealment;
} SpotFacts;

enum { SEEN, UNSEEN };

static int settle_spot(Inquiry *inquiry, const void *rules, const void *given)
{
    const SpotFacts *facts = given;
    const Fighter *unit = explain_traits(inquiry, facts, THE_UNIT);
    explain_stat(inquiry, THE_UNIT, unit, STAT_INITIATIVE, unit->profile->initiative);
    Length sight = sight_range(rules, unit, facts->light);
    inquiry_value(inquiry, "sight", (double)sight / ONE);
    inquiry_note(inquiry, NOTE(F60_SIGHT, THE_UNIT, NO_UNIT, sight));

    if (facts->distance > sight) {
        inquiry_note(inquiry, NOTE(F60_TOO_FAR, THE_UNIT, THE_ENEMY, facts->distance));
        return UNSEEN;
    }
    if (!facts->hidden || facts->acted) {
        inquiry_note(inquiry, NOTE(F62_IN_PLAIN_VIEW, THE_UNIT, THE_ENEMY));
        return SEEN;
    }
    if (facts->distance > search_range(unit)) {
        inquiry_note(inquiry, NOTE(F62_TOO_FAR, THE_UNIT, THE_ENEMY, search_range(unit)));
        return UNSEEN;
    }
    Check test = search_test(unit, facts->concealment);
    return inquiry_roll(inquiry, THE_UNIT, THE_ENEMY, &test) ? SEEN : UNSEEN;
}

static const Key SPOT_KEYS[] = {
    {UNIT_FACT(N_("The unit that looks"))},
    {"distance", KEY_DECIMAL, offsetof(SpotFacts, distance), .max = MAX_DISTANCE, .help = N_("Inches to the enemy")},
    {"night", KEY_FLAG, offsetof(SpotFacts, light.night), .help = N_("It is dark (F60)")},
    {"lit", KEY_FLAG, offsetof(SpotFacts, light.lit), .help = N_("There is light to see by (F60)")},
    {"native", KEY_FLAG, offsetof(SpotFacts, light.native), .help = N_("The unit knows this ground (F60)")},
    {"hidden", KEY_FLAG, offsetof(SpotFacts, hidden), .help = N_("The enemy is hiding (F61)")},
    {"concealment", KEY_INTEGER, offsetof(SpotFacts, concealment), .max = 3, .help = N_("How well it hides (F62)")},
    {"acted", KEY_FLAG, offsetof(SpotFacts, acted), .help = N_("The enemy has done something (F62)")},
    {0},
};

const Question SPOT_QUESTION = {
    "fantasy.spot",
    N_("Does it see the enemy?"),
    "unit.initiative=4 distance=7 hidden concealment=1",
    FANTASY_QUESTION(SPOT_KEYS, SpotFacts),
    .outcomes = (const char *const[]){"seen", "unseen", NULL},
    .prepare = prepare_opponents,
    .settle = settle_spot,
};

typedef struct HideFacts {
    Opponents opponents;
    int32_t terrain; /* a TerrainKind, or ANY_TERRAIN */
    bool large, watched;
    const FieldRules *field;
} HideFacts;

enum { ANY_TERRAIN = -1 };
enum { HIDES, CANNOT_HIDE };

static Note judge_hiding_place(const HideFacts *facts, const Fighter *unit, int32_t kind)
{
    Ground ground = facts->field->terrain[kind];
    ground.large |= facts->large;
    NoteId verdict = ground.hides == HIDES_NONE                         ? F61_CANNOT_HIDE_IN
                     : ground_is_closed(&ground, enters_walls(unit))    ? F61_CANNOT_ENTER
                     : ground_can_hide(&ground, hides_like_a_man(unit)) ? F61_CAN_HIDE_IN
                                                                        : F61_TOO_BIG;
    return NOTE(verdict, THE_UNIT, NO_UNIT, kind, concealment_of(unit->profile, &ground));
}

static int settle_hide(Inquiry *inquiry, const void *rules, const void *given)
{
    (void)rules;
    const HideFacts *facts = given;
    const Fighter *unit = explain_traits(inquiry, facts, THE_UNIT);
    if (facts->watched) {
        inquiry_note(inquiry, NOTE(F61_IN_VIEW, THE_UNIT, THE_ENEMY));
        return CANNOT_HIDE;
    }
    int outcome = CANNOT_HIDE;
    for (int32_t kind = 0; kind < TERRAIN_KIND_COUNT; kind++) {
        Note verdict = judge_hiding_place(facts, unit, kind);
        bool hides = verdict.id == F61_CAN_HIDE_IN;
        if (kind != facts->terrain && !(hides && facts->terrain == ANY_TERRAIN))
            continue;
        inquiry_note(inquiry, verdict);
        outcome = hides ? HIDES : CANNOT_HIDE;
        if (hides && kind == facts->terrain)
            inquiry_value(inquiry, "concealment", verdict.values[1]);
    }
    return outcome;
}

static const Key HIDE_KEYS[] = {
    {UNIT_FACT(N_("The unit that would hide"))},
    {"terrain", KEY_CHOICE, offsetof(HideFacts, terrain), .choices = TERRAIN_NAMES, .initial = ANY_TERRAIN,
     .help = N_("Where it stands. If this is left out, the answer lists every place that would do (F61)")},
    {"large", KEY_FLAG, offsetof(HideFacts, large), .help = N_("A building or fortification admits any unit (F61)")},
    {"watched", KEY_FLAG, offsetof(HideFacts, watched), .help = N_("An enemy has it in view (F61)")},
    {0},
};

const Question HIDE_QUESTION = {
    "fantasy.hide",
    N_("Where can it hide?"),
    "unit.kind=cavalry terrain=scrub",
    FANTASY_QUESTION(HIDE_KEYS, HideFacts),
    .outcomes = (const char *const[]){"hides", "cannot_hide", NULL},
    .prepare = prepare_opponents,
    .settle = settle_hide,
    .consults = &field_rulebook,
    .consulted_at = offsetof(HideFacts, field),
};
