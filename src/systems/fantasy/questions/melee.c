/* The question of a whole melee, and one throw of it. */
#include "systems/fantasy/questions/duel.h"

static void tell_casualties(Inquiry *inquiry, const Duel *duel, UnitId side, int32_t before, int32_t after)
{
    int32_t models = duellist(duel, side, before).models;
    int32_t survivors = duellist(duel, side, after).models;
    if (survivors < models)
        inquiry_narrate(inquiry, NOTE(F30_CASUALTIES, side, NO_UNIT, models - survivors, survivors));
    if (duel_is_halved(duel, side, after) && !duel_is_halved(duel, side, before))
        inquiry_narrate(inquiry, NOTE(duel->mount_first[side] ? X4_MOUNT_SLAIN : X4_RIDER_SLAIN, side, NO_UNIT));
}

/* Those who strike at one moment all do so as they stood before it. */
static void strike_together(Inquiry *inquiry, const Duel *duel, int32_t priority, const bool frightened[2],
                            int32_t left[2])
{
    const int32_t standing[2] = {left[THE_UNIT], left[THE_ENEMY]};
    for (UnitId side = THE_UNIT; side <= THE_ENEMY; side++) {
        int32_t floor = duel_floor(duel, !side, standing[!side]);
        for (Striker striker = STRIKER_IMPACT; striker < STRIKERS && left[!side] > floor; striker++) {
            if (duel->priorities[side][striker] != priority)
                continue;
            Attack attack = duel_attack(duel, side, striker, standing, frightened[side]);
            left[!side] = floor + roll_attack(inquiry, side, &attack, left[!side] - floor).wounds_left;
        }
        tell_casualties(inquiry, duel, !side, standing[!side], left[!side]);
    }
}

static void exchange_blows(Inquiry *inquiry, const Duel *duel, int32_t left[2], int32_t dealt[2])
{
    bool frightened[2];
    for (UnitId side = THE_UNIT; side <= THE_ENEMY; side++) {
        Check nerve = duel_fear_test(duel, side, left);
        frightened[side] = !inquiry_roll(inquiry, side, !side, &nerve);
        dealt[side] = left[!side];
    }
    for (int32_t priority = BEFORE_ANY_BLOW; (priority = duel_next_priority(duel, priority)) != NEVER_STRIKES;)
        strike_together(inquiry, duel, priority, frightened, left);
    for (UnitId side = THE_UNIT; side <= THE_ENEMY; side++)
        dealt[side] -= left[!side];
}

static int roll_round(Inquiry *inquiry, const Duel *duel, int32_t left[2])
{
    int32_t dealt[2];
    exchange_blows(inquiry, duel, left, dealt);
    int deaths = duel_deaths(left[THE_UNIT], left[THE_ENEMY]);
    for (UnitId side = THE_UNIT; side <= THE_ENEMY && deaths == UNDECIDED; side++) {
        Round round = {dealt[side], dealt[!side], dealt[side] + bonus_total(duel_bonuses(duel, side, left[side])),
                       dealt[!side] + bonus_total(duel_bonuses(duel, !side, left[!side]))};
        if (!loses_round(duel->rules, round))
            continue;
        inquiry_narrate(inquiry, round_lost_note(duel->rules, side, round));
        Check test = duel_break_test(duel, side, left, round);
        if (!inquiry_roll(inquiry, side, !side, &test))
            return side == THE_UNIT ? UNIT_FLEES : ENEMY_FLEES;
    }
    return deaths;
}

static int settle_melee(Inquiry *inquiry, const void *rules, const void *given)
{
    const MeleeFacts *facts = given;
    Duel duel = duel_round(rules, facts, true);
    int32_t left[2] = {duel.full_wounds[THE_UNIT], duel.full_wounds[THE_ENEMY]};
    int outcome = UNDECIDED;
    int32_t rounds = 0;
    while (outcome == UNDECIDED && rounds < facts->rounds) {
        inquiry_narrate(inquiry, NOTE(F31_MELEE, THE_UNIT, THE_ENEMY, ++rounds));
        outcome = roll_round(inquiry, &duel, left);
        duel = duel_round(rules, facts, false);
    }
    for (UnitId side = THE_UNIT; side <= THE_ENEMY; side++)
        inquiry_measure(inquiry, side == THE_UNIT ? "unit_losses" : "enemy_losses",
                        duel.fighters[side].models - duellist(&duel, side, left[side]).models);
    inquiry_measure(inquiry, "rounds", rounds);
    return outcome;
}

static Note prepare_melee(const void *rules, void *given)
{
    MeleeFacts *facts = given;
    Note refusal = prepare_opponents_at(rules, &facts->opponents, 0);
    if (refusal.id != NO_NOTE)
        return refusal;
    if (facts->flank && facts->rear)
        return NOTE(F34_FLANK_OR_REAR, THE_UNIT, THE_ENEMY);
    return melee_odds_within_limits(rules, facts) ? NOTHING_TO_NOTE : NOTE(F31_TOO_MUCH_WORK, THE_UNIT, THE_ENEMY);
}

static const Key MELEE_KEYS[] = {
    {UNIT_FACT(N_("The attacker"))},
    {ENEMY_FACT(N_("Its enemy"))},
    {"charged", KEY_FLAG, offsetof(MeleeFacts, charged), .initial = true, .help = N_("The unit charged (F31)")},
    {"blundered", KEY_FLAG, offsetof(MeleeFacts, blundered),
     .help = N_("It did not charge, but walked into an enemy that it could not see (F63)")},
    {"flank", KEY_FLAG, offsetof(MeleeFacts, flank), .help = N_("It struck the enemy's flank (F34)")},
    {"rear", KEY_FLAG, offsetof(MeleeFacts, rear), .help = N_("It struck the enemy's rear (F32, F34)")},
    {"enemy_ran", KEY_FLAG, offsetof(MeleeFacts, enemy_ran), .help = N_("The enemy was charged after running (F32)")},
    {"rounds", KEY_INTEGER, offsetof(MeleeFacts, rounds), .min = 1, .max = 1000, .initial = 12,
     .help = N_("After so many rounds it is undecided")},
    {0},
};

const Question MELEE_QUESTION = {
    "fantasy.melee",
    N_("How does a melee end, and at what cost?"),
    "unit.kind=cavalry unit.models=10 unit.strength=5 unit.save=2 enemy.models=25 flank",
    FANTASY_QUESTION(MELEE_KEYS, MeleeFacts),
    .outcomes = (const char *const[]){"enemy_destroyed", "enemy_flees", "unit_destroyed", "unit_flees",
                                      "both_destroyed", "undecided", NULL},
    .prepare = prepare_melee,
    .settle = settle_melee,
    .odds = melee_odds,
    .workspace = melee_odds_workspace,
};
