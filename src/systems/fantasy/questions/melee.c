/* The question of a whole melee. */
#include "systems/fantasy/questions/duel.h"

static int settle_melee(Inquiry *inquiry, const void *rules, const void *facts)
{
    return play_staged(inquiry, rules, facts, &MELEE_QUESTION);
}

static Note prepare_melee(const void *rules, void *given)
{
    MeleeFacts *facts = given;
    Note refusal = prepare_opponents_at(rules, &facts->opponents, 0);
    if (refusal.id != NO_NOTE)
        return refusal;
    if (facts->flank && facts->rear)
        return NOTE(F34_FLANK_OR_REAR, THE_UNIT, THE_ENEMY);
    facts->at_flank.party = (UnitList){{THE_UNIT}, facts->flank};
    facts->at_rear.party = (UnitList){{THE_UNIT}, facts->rear};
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
    {"parting", KEY_FLAG, offsetof(MeleeFacts, parting),
     .help = N_("The two part after some rounds with no wound, as they do in a game (F31)")},
    {0},
};

const Question MELEE_QUESTION = {
    "fantasy.melee",
    N_("How does a melee end, and at what cost?"),
    "unit.kind=cavalry unit.models=10 unit.strength=5 unit.save=2 enemy.models=25 flank",
    FANTASY_QUESTION(MELEE_KEYS, MeleeFacts),
    .outcomes = (const char *const[]){"enemy_destroyed", "enemy_flees", "unit_destroyed", "unit_flees",
                                      "both_destroyed", "parted", "undecided", NULL},
    .prepare = prepare_melee,
    .settle = settle_melee,
    .odds = melee_odds,
    .workspace = melee_odds_workspace,
};
