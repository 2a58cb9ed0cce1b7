/* Questions about breaking, panic, rallying, fear, stupidity and monsters. */
#include "systems/fantasy/psychology.h"
#include "systems/fantasy/questions/facts.h"

typedef struct BreakFacts {
    Opponents opponents;
    int32_t lost, dealt;
    bool first_round;
    Charger charger;
} BreakFacts;

static int32_t result_of(Inquiry *inquiry, const FantasyRules *rules, const BreakFacts *facts, UnitId side)
{
    const UnitFacts *own = side == THE_UNIT ? &facts->opponents.unit : &facts->opponents.enemy;
    Fighter unit = fighter_from(own);
    Fighter enemy = fighter_from(side == THE_UNIT ? &facts->opponents.enemy : &facts->opponents.unit);
    Check result = melee_result(side == THE_UNIT ? facts->dealt : facts->lost,
                                melee_bonuses(rules, &unit, &enemy, own->attacks_from));
    inquiry_explain(inquiry, side, !side, &result);
    inquiry_value(inquiry, side == THE_UNIT ? "result" : "enemy_result", check_foregone_result(&result));
    return check_foregone_result(&result);
}

static int settle_break(Inquiry *inquiry, const void *rules, const void *given)
{
    const BreakFacts *facts = given;
    Fighter unit = fighter_from(&facts->opponents.unit);
    Fighter enemy = fighter_from(&facts->opponents.enemy);
    engage(&unit, (Stance){facts->first_round, facts->charger == BY_UNIT}, &enemy,
           (Stance){facts->first_round, facts->charger == BY_ENEMY});
    explain_traits(inquiry, THE_UNIT, &unit);
    Round round = {.dealt = facts->dealt, .lost = facts->lost};
    round.result = result_of(inquiry, rules, facts, THE_UNIT);
    round.enemy_result = result_of(inquiry, rules, facts, THE_ENEMY);
    if (!loses_round(rules, round)) {
        inquiry_note(inquiry, NOTE(F12_DID_NOT_LOSE, THE_UNIT, THE_ENEMY));
        return STANDS;
    }

    inquiry_note(inquiry, round_lost_note(rules, THE_UNIT, round));
    Check test = break_test(rules, &unit, &enemy, round);
    if (take_test(inquiry, &test) == FAILED)
        return FLEES;
    if (gives_ground(&unit))
        return PUSHED;
    inquiry_note(inquiry, NOTE(F13_UNSHAKEN, THE_UNIT, THE_ENEMY));
    return STANDS;
}

static Note prepare_break(const void *rules, void *given)
{
    BreakFacts *facts = given;
    facts->first_round |= facts->charger != BY_NOBODY;
    return prepare_opponents_at(rules, &facts->opponents, 0);
}

static const Key BREAK_KEYS[] = {
    {UNIT_FACT(N_("The unit that may test, with the models that the round left it"))},
    {ENEMY_FACT(N_("Its enemy, likewise"))},
    {"lost", KEY_INTEGER, offsetof(BreakFacts, lost), .max = MAX_WOUNDS, .help = N_("Wounds that the unit lost")},
    {"dealt", KEY_INTEGER, offsetof(BreakFacts, dealt), .max = MAX_WOUNDS, .help = N_("Wounds that it dealt")},
    {"first_round", KEY_FLAG, offsetof(BreakFacts, first_round),
     .help = N_("For traits: it was the melee's first round (X3)")},
    {"charger", KEY_CHOICE, offsetof(BreakFacts, charger), .choices = CHARGER_NAMES,
     .help = N_("For traits: who charged, if it was (X3)")},
    {0},
};

const Question BREAK_QUESTION = {
    "fantasy.break",
    N_("After a round of melee, does it stand, give ground or flee?"),
    "unit.models=18 unit.command=leader,standard enemy.models=12 lost=5 dealt=2",
    FANTASY_QUESTION(BREAK_KEYS, BreakFacts),
    .outcomes = (const char *const[]){"stands", "pushed", "flees", "destroyed", NULL},
    .prepare = prepare_break,
    .settle = settle_break,
};

static int settle_panic(Inquiry *inquiry, const void *rules, const void *given)
{
    const PanicFacts *facts = given;
    Fighter unit = fighter_from(&facts->opponents.unit);
    explain_traits(inquiry, THE_UNIT, &unit);
    Check test = panic_test(rules, &unit, facts->cause);
    return take_test(inquiry, &test);
}

static const Key PANIC_KEYS[] = {
    {UNIT_FACT(N_("The unit that may panic"))},
    {"cause", KEY_CHOICE, offsetof(PanicFacts, cause), .choices = (const char *const[]){"losses", "friend", NULL},
     .help = N_("Its own losses to shooting, or a friend lost nearby (F17)")},
    {0},
};

const Question PANIC_QUESTION = {
    "fantasy.panic",
    N_("Does it panic?"),
    "unit.morale=6 cause=friend",
    FANTASY_QUESTION(PANIC_KEYS, PanicFacts),
    .outcomes = (const char *const[]){"no_test", "holds", "flees", NULL},
    .prepare = prepare_opponents,
    .settle = settle_panic,
};

static int settle_rally(Inquiry *inquiry, const void *rules, const void *facts)
{
    Fighter unit = fighter_from(&((const Opponents *)facts)->unit);
    explain_traits(inquiry, THE_UNIT, &unit);
    Check test = rally_test(rules, &unit);
    return take_test(inquiry, &test) == FAILED;
}

static const Key RALLY_KEYS[] = {{UNIT_FACT(N_("The fleeing unit"))}, {0}};

const Question RALLY_QUESTION = {
    "fantasy.rally",
    N_("Does a fleeing unit rally?"),
    "unit.morale=7 unit.command=leader unit.fallen=general",
    FANTASY_QUESTION(RALLY_KEYS, Opponents),
    .outcomes = (const char *const[]){"rallies", "flees", NULL},
    .prepare = prepare_opponents,
    .settle = settle_rally,
};

/* Questions about fear, stupidity and monsters. */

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
