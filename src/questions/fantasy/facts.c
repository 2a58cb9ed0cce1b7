#include "questions/fantasy/facts.h"

static const char *const FALLEN_NAMES[] = {"none", "general", "ruler", NULL};
static const char *const APPROACH_NAMES[] = {"front", "flank", "rear", NULL};

const Key UNIT_FACT_KEYS[] = {
    {"", KEY_GROUP, offsetof(UnitFacts, profile), .keys = FANTASY_PROFILE_KEYS},
    {"fallen", KEY_CHOICE, offsetof(UnitFacts, fallen), .choices = FALLEN_NAMES,
     .help = N_("Who of its army's commanders has fallen (F11)")},
    {"near_banner", KEY_FLAG, offsetof(UnitFacts, near_banner), .help = N_("An army banner is within reach (F7)")},
    {"attacks_from", KEY_CHOICE, offsetof(UnitFacts, attacks_from), .choices = APPROACH_NAMES,
     .help = N_("For a break test: where its attack fell on the other (F34)")},
    {"", KEY_GROUP, offsetof(UnitFacts, posting), .keys = POSTING_KEYS},
    {0},
};

Note prepare_opponents(const void *rules, void *facts)
{
    (void)rules;
    Opponents *opponents = facts;
    profile_complete(&opponents->unit.profile);
    profile_complete(&opponents->enemy.profile);
    return NOTHING_TO_NOTE;
}

const char *opponent_name(const void *facts, UnitId unit)
{
    const Opponents *opponents = facts;
    const char *name = (unit == THE_UNIT ? &opponents->unit : &opponents->enemy)->posting.identity.name;
    return name[0] ? name : NULL;
}

Fighter fighter_from(const UnitFacts *facts)
{
    return (Fighter){&facts->profile, facts->profile.traits, facts->profile.models, facts->fallen, facts->near_banner};
}

int take_test(Inquiry *inquiry, const Check *test)
{
    bool passed = inquiry_roll(inquiry, THE_UNIT, THE_ENEMY, test);
    if (check_is_waived(test))
        return NO_TEST;
    inquiry_value(inquiry, "target", check_target(test));
    return passed ? PASSED : FAILED;
}

static UnitId harm_roller(Harm stage, UnitId attacker)
{
    return stage == HARM_WOUND ? attacker : !attacker;
}

int32_t roll_harm(Inquiry *inquiry, UnitId attacker, int32_t strength, const Fighter *target, int32_t hits)
{
    for (Harm stage = HARM_WOUND; stage < HARM_DONE; stage++) {
        Check check = harm_roll(stage, strength, target, hits);
        UnitId roller = harm_roller(stage, attacker);
        if (check.dice.count > 0)
            hits = hits_after(stage, hits, inquiry_roll(inquiry, roller, !roller, &check));
    }
    return hits;
}

void explain_harm(Inquiry *inquiry, UnitId attacker, int32_t strength, const Fighter *target)
{
    for (Harm stage = HARM_WOUND; stage < HARM_DONE; stage++) {
        Check check = harm_roll(stage, strength, target, 1);
        UnitId roller = harm_roller(stage, attacker);
        if (check.dice.count > 0)
            inquiry_explain(inquiry, roller, !roller, &check);
    }
}
