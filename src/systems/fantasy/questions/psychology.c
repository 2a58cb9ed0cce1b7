/* Questions about fear, stupidity and monsters. */
#include "systems/fantasy/questions/facts.h"

#include "systems/fantasy/psychology.h"

static bool in_melee(Moment moment)
{
    return moment == MOMENT_MELEE_START || moment == MOMENT_MELEE_LATER;
}

static Note prepare_fear(const void *rules, void *given)
{
    FearFacts *facts = given;
    return prepare_opponents_at(rules, &facts->opponents, in_melee(facts->moment) ? 0 : FAR_AWAY);
}

Check fear_test_at(const FantasyRules *rules, Fighter *unit, Fighter *enemy, Moment moment)
{
    Stance stance = {.first_round = moment == MOMENT_MELEE_START};
    if (in_melee(moment))
        engage(unit, stance, enemy, stance);
    return fear_test(rules, unit, enemy, moment);
}

static int settle_fear(Inquiry *inquiry, const void *rules, const void *given)
{
    const FearFacts *facts = given;
    Fighter unit = fighter_from(&facts->opponents.unit);
    Fighter enemy = fighter_from(&facts->opponents.enemy);
    Check test = fear_test_at(rules, &unit, &enemy, facts->moment);
    explain_traits(inquiry, THE_UNIT, &unit);
    explain_traits(inquiry, THE_ENEMY, &enemy);
    int outcome = take_test(inquiry, &test);
    return outcome == FAILED && flees_from_fright(rules, facts->moment) ? FLEES_IN_TERROR : outcome;
}

static const Key FEAR_KEYS[] = {
    {UNIT_FACT(N_("The unit that may be afraid"))},
    {ENEMY_FACT(N_("What it faces"))},
    {"moment", KEY_CHOICE, offsetof(FearFacts, moment),
     .choices = (const char *const[]){"melee_start", "melee_later", "nearby", "shooting", NULL},
     .help = N_("When (F20, F21)")},
    {0},
};

const Question FEAR_QUESTION = {
    "fantasy.fear",
    N_("Is it frightened?"),
    "unit.morale=8 enemy.traits=terror moment=nearby",
    FANTASY_QUESTION(FEAR_KEYS, FearFacts),
    .outcomes = (const char *const[]){"no_test", "passes", "frightened", "flees", NULL},
    .prepare = prepare_fear,
    .settle = settle_fear,
};

/* "no_test", and then each Whim. */
static const char *const WHIM_OUTCOMES[] = {"no_test", "acts", "idle", "stumbles", "leaves", "attacks", NULL};
static const Key WHIM_KEYS[] = {{UNIT_FACT(N_("The unit"))}, {0}};

static int outcome_of(Whim whim)
{
    return 1 + (int)whim;
}

static int settle_stupidity(Inquiry *inquiry, const void *rules, const void *facts)
{
    (void)rules;
    Fighter unit = fighter_from(&((const Opponents *)facts)->unit);
    explain_traits(inquiry, THE_UNIT, &unit);
    Check check = stupidity_roll(&unit);
    int32_t roll = inquiry_roll(inquiry, THE_UNIT, NO_UNIT, &check);
    return check_is_waived(&check) ? NO_TEST : outcome_of(stupid_whim(roll));
}

const Question STUPIDITY_QUESTION = {
    "fantasy.stupidity",
    N_("What does a stupid unit do this turn?"),
    "unit.kind=large unit.models=3 unit.traits=stupid",
    FANTASY_QUESTION(WHIM_KEYS, Opponents),
    .outcomes = WHIM_OUTCOMES,
    .prepare = prepare_opponents,
    .settle = settle_stupidity,
};

static int settle_monster(Inquiry *inquiry, const void *rules, const void *facts)
{
    Fighter unit = fighter_from(&((const Opponents *)facts)->unit);
    explain_traits(inquiry, THE_UNIT, &unit);
    Check test = monster_test(rules, &unit);
    bool passed = inquiry_roll(inquiry, THE_UNIT, NO_UNIT, &test);
    if (passed)
        return check_is_waived(&test) ? NO_TEST : outcome_of(WHIM_ACTS);
    Check whim = monster_whim_roll();
    return outcome_of(monster_whim(inquiry_roll(inquiry, THE_UNIT, NO_UNIT, &whim)));
}

const Question MONSTER_QUESTION = {
    "fantasy.monster",
    N_("What does a monster with no rider do this turn?"),
    "unit.kind=monster unit.morale=6",
    FANTASY_QUESTION(WHIM_KEYS, Opponents),
    .outcomes = WHIM_OUTCOMES,
    .prepare = prepare_opponents,
    .settle = settle_monster,
};
