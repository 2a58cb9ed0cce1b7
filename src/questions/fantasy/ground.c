/* Questions about a unit on the ground: its size, its move and what it sees. */
#include "questions/fantasy/facts.h"

#include "rules/fantasy/movement.h"
#include "rules/fantasy/muster.h"
#include "rules/fantasy/spotting.h"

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

static void explain_turn(Inquiry *inquiry, const FantasyRules *rules, const Fighter *unit, int32_t degrees)
{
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
    Check ground = terrain_check(&unit);
    int32_t degrees = divide_up(facts->turn, ONE);
    Length full = pace_distance(&unit, facts->pace == RUNNING ? PACE_RUN : PACE_MARCH);
    Length slowed = distance_over(rules, &unit, full, facts->terrain);

    inquiry_note(inquiry, NOTE(facts->pace == RUNNING ? F40_RUN : F40_MARCH, THE_UNIT, NO_UNIT, full));
    if (facts->terrain != GOING_OPEN && check_is_waived(&ground))
        inquiry_explain(inquiry, THE_UNIT, NO_UNIT, &ground);
    else if (facts->terrain != GOING_OPEN)
        inquiry_note(inquiry,
                     NOTE(slowed < full ? F41_SLOWED : F41_NOT_SLOWED, THE_UNIT, NO_UNIT, full - slowed, slowed));
    if (degrees > 0)
        explain_turn(inquiry, rules, &unit, degrees);
    inquiry_value(inquiry, "distance",
                  (double)greater(distance_left(rules, &unit, full, facts->terrain, degrees), 0) / ONE);
    return 0;
}

static const Key MOVE_KEYS[] = {
    {UNIT_FACT(N_("The unit that moves"))},
    {"pace", KEY_CHOICE, offsetof(MoveFacts, pace), .choices = (const char *const[]){"march", "run", "fly", NULL},
     .help = N_("How fast (F40, X5)")},
    {"terrain", KEY_CHOICE, offsetof(MoveFacts, terrain),
     .choices = (const char *const[]){"open", "rough", "difficult", NULL},
     .help = N_("The worst ground crossed (F41)")},
    {"turn", KEY_DECIMAL, offsetof(MoveFacts, turn), .max = WHOLE(360), .help = N_("Degrees turned in all (F42)"),
     .label = N_("Turning")},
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
    Fighter unit = fighter_from(&facts->opponents.unit);
    explain_traits(inquiry, THE_UNIT, &unit);
    explain_stat(inquiry, THE_UNIT, &unit, STAT_INITIATIVE, unit.profile->initiative);
    Length sight = sight_range(rules, &unit, facts->light);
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
    if (facts->distance > search_range(&unit)) {
        inquiry_note(inquiry, NOTE(F62_TOO_FAR, THE_UNIT, THE_ENEMY, search_range(&unit)));
        return UNSEEN;
    }
    Check test = search_test(&unit, facts->concealment);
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
