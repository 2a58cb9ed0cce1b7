/* Questions about a unit on the ground: its size, its move and its breakthrough. */
#include "systems/fantasy/questions/facts.h"

#include "systems/fantasy/ground.h"

static int settle_muster(Inquiry *inquiry, const void *rules, const void *facts)
{
    const Profile *profile = &((const Opponents *)facts)->unit.profile;
    Fighter unit = fighter_from(&((const Opponents *)facts)->unit);
    explain_traits(inquiry, THE_UNIT, &unit);
    Note verdict = size_verdict(rules, profile, THE_UNIT);
    Footprint shape = footprint(profile);
    inquiry_note(inquiry, verdict);
    inquiry_note(inquiry, NOTE(shape.rule, THE_UNIT, NO_UNIT, shape.width, shape.depth));
    inquiry_value(inquiry, "width", (double)shape.width / ONE);
    inquiry_value(inquiry, "depth", (double)shape.depth / ONE);
    return verdict.id != F2_LEGAL_SIZE;
}

static const Key MUSTER_KEYS[] = {{UNIT_FACT(N_("The unit"))}, {0}};

const Question MUSTER_QUESTION = {
    "fantasy.muster",
    N_("Is this unit a legal size, and what ground does it cover?"),
    "unit.kind=cavalry unit.models=12",
    FANTASY_QUESTION(MUSTER_KEYS, Opponents),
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

static int settle_flight(Inquiry *inquiry, Length fly)
{
    inquiry_note(inquiry, NOTE(X5_FLIES, THE_UNIT, NO_UNIT, fly));
    inquiry_value(inquiry, "distance", (double)fly / ONE);
    return 0;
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
    Fighter unit = fighter_from(&facts->opponents.unit);
    explain_traits(inquiry, THE_UNIT, &unit);
    if (facts->pace == FLYING)
        return settle_flight(inquiry, unit.profile->fly);
    explain_stat(inquiry, THE_UNIT, &unit, STAT_MOVE, 0);
    int32_t degrees = divide_up(facts->turn, ONE);
    Length full = pace_distance(&unit, facts->pace == RUNNING ? PACE_RUN : PACE_MARCH);

    inquiry_note(inquiry, NOTE(facts->pace == RUNNING ? F40_RUN : F40_MARCH, THE_UNIT, NO_UNIT, full));
    explain_going(inquiry, rules, &unit, full, facts->terrain, F41_SLOWED);
    explain_turn(inquiry, rules, &unit, degrees);
    inquiry_value(inquiry, "distance",
                  (double)greater(distance_left(rules, &unit, full, facts->terrain, degrees), 0) / ONE);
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
    Fighter unit = fighter_from(&facts->opponents.unit);
    explain_traits(inquiry, THE_UNIT, &unit);
    NoteId refusal = why_no_breakthrough((Stance){.first_round = facts->first_round, .charged = facts->charged},
                                         facts->broke_through);
    if (refusal != NO_NOTE) {
        inquiry_note(inquiry, NOTE(refusal, THE_UNIT, NO_UNIT));
        return NO_BREAKTHROUGH;
    }
    inquiry_note(inquiry, NOTE(is_berserk(&unit) ? F33_COMPULSORY : F33_OPTIONAL, THE_UNIT, NO_UNIT));
    Check roll = breakthrough_roll(rules);
    Length full = WHOLE(inquiry_roll(inquiry, THE_UNIT, NO_UNIT, &roll));
    int32_t degrees = divide_up(facts->turn, ONE);
    explain_going(inquiry, rules, &unit, WHOLE(check_greatest_result(&roll)), facts->terrain, F33_SLOWED);
    explain_turn(inquiry, rules, &unit, degrees);
    Length left = greater(distance_left(rules, &unit, full, facts->terrain, degrees), 0);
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
