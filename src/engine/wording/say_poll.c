#include "engine/wording/say_poll.h"

#include "engine/wording/numeral.h"
#include "engine/wording/translate.h"

static const char *const CHARGES[] = {
    [AIM_NEAREST] = N_("Can it charge an enemy?"),
    [AIM_COSTLIEST] = N_("Can it charge the costliest enemy?"),
    [AIM_WARD_ATTACKER] = N_("Can it charge whoever attacks its ward?"),
    [AIM_NEAREST_TO_WARD] = N_("Can it charge the enemy nearest to its ward?"),
    [AIM_NEAREST_TO_POST] = N_("Can it charge the enemy nearest to its post?"),
    [AIM_BLOCKER] = N_("Can it charge the enemy in its way?"),
    [AIM_BEST_ODDS] = N_("Can it charge the enemy that it is likeliest to break?"),
    [AIM_GENERAL] = N_("Can it charge the enemy's general or, with none, the costliest unit?"),
};

static const char *const POLLS[FACT_COUNT] = {
    [FACT_HOPELESS] = N_("Is that melee likelier to break it than the enemy?"),
    [FACT_IN_RANGE] = N_("Can it shoot an enemy?"),
    [FACT_OPEN_FLANK] = N_("Does that enemy show it a flank or rear?"),
    [FACT_FRIEND_ATTACKS_FRONT] = N_("Is a friend attacking that enemy's front?"),
    [FACT_THREATENED] = N_("Could an enemy that it cannot stop charge it?"),
    [FACT_WARD_ATTACKED] = N_("Is its ward in melee?"),
    [FACT_EASY_PREY] = N_("Is that enemy fleeing, or much weaker?"),
    [FACT_GOOD_ODDS] = N_("Would it expect to win that melee?"),
    [FACT_WAY_BLOCKED] = N_("Does an enemy stand between it and its goal?"),
    [FACT_POST_CONTESTED] = N_("Is that enemy within %s of its post?"),
    [FACT_ENEMY_DISTANCE] = N_("Was that enemy within %s of it as the turn began?"),
    [FACT_SUPPORT_DISTANCE] = N_("Is another friend within %s of the enemy that it faces?"),
    [FACT_WARD_DISTANCE] = N_("Is it within %s of its ward?"),
    [FACT_WARD_ENEMY_DISTANCE] = N_("Is that enemy within %s of its ward?"),
    [FACT_POST_DISTANCE] = N_("Is it within %s of its post?"),
};

void say_card_poll(FILE *out, const CardRules *rules, Poll poll, Decimal inch)
{
    Length inches = poll.fact == FACT_POST_CONTESTED ? rules->support_distance : poll.limit;
    Numeral limit = length_numeral((int64_t)inches * inch / ONE, inch != ONE);
    fprintf(out, translate(poll.fact == FACT_CAN_CHARGE ? CHARGES[poll.aim] : POLLS[poll.fact]), limit.text);
}
