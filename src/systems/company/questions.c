/* The company morale test as a question, with stated platoons or those of a roster or a game. */
#include "engine/miniatures/staging.h"
#include "systems/company/army.h"

#include <string.h>

enum { MAX_PLATOONS = 1000 };

typedef struct CompanyFacts {
    int32_t platoons[MAX_PLATOONS]; /* each as PLATOON_CODEC reads it */
    int32_t platoon_count;
    CommandTeams teams;
    char company[NAME_SIZE];
} CompanyFacts;

/* A code of 0 stands for no value, so these start at 1. */
static PlatoonRole role_in(int32_t code)
{
    return (PlatoonRole)((code - 1) / PLATOON_STATUS_COUNT);
}

static PlatoonStatus status_in(int32_t code)
{
    return (PlatoonStatus)((code - 1) % PLATOON_STATUS_COUNT);
}

static int32_t platoon_code(int32_t role, int32_t status)
{
    return 1 + role * PLATOON_STATUS_COUNT + status;
}

static bool read_platoon(const char *folded, int32_t *code)
{
    int32_t role = ROLE_PLATOON;
    for (int32_t named = 0; named < ROLE_COUNT; named++) {
        size_t length = strlen(PLATOON_ROLE_NAMES[named]);
        if (strncmp(folded, PLATOON_ROLE_NAMES[named], length) == 0 && folded[length] == ':') {
            role = named;
            folded += length + 1 + strspn(folded + length + 1, "_");
            break;
        }
    }
    int32_t status = choice_index(PLATOON_STATUS_NAMES, folded);
    *code = platoon_code(role, status);
    return status >= 0;
}

static void write_platoon(int32_t code, char text[WORD_SIZE])
{
    char *end = stpcpy(text, PLATOON_ROLE_NAMES[role_in(code)]);
    stpcpy(stpcpy(end, ":"), PLATOON_STATUS_NAMES[status_in(code)]);
}

static const Codec PLATOON_CODEC = {
    N_("fighting, destroyed, reserve, rear or lost_before_game, perhaps after transport:, warrior: or independent:"),
    read_platoon, write_platoon};

enum { NO_TEST, HOLDS, BREAKS };

static CompanyCount count_platoons(const CompanyFacts *facts)
{
    CompanyCount count = {0};
    for (int32_t index = 0; index < facts->platoon_count; index++)
        company_count(&count, role_in(facts->platoons[index]), status_in(facts->platoons[index]));
    return count;
}

static int settle_morale(Inquiry *inquiry, const void *rules, const void *given)
{
    const CompanyFacts *facts = given;
    CompanyCount count = count_platoons(facts);
    tell_uncounted(&count, inquiry_hear, inquiry);
    inquiry_note(inquiry, NOTE(C1_COUNT, NO_UNIT, NO_UNIT, count.destroyed, count.fighting));
    inquiry_value(inquiry, "destroyed", count.destroyed);
    inquiry_value(inquiry, "fighting", count.fighting);

    Check test = company_test(rules, &count, facts->teams);
    bool passed = inquiry_roll(inquiry, THE_UNIT, NO_UNIT, &test);
    if (losses_until_test(&count) > 0)
        inquiry_note(inquiry, NOTE(C1_LOSSES_TO_TEST, NO_UNIT, NO_UNIT, losses_until_test(&count)));
    if (check_needs_dice(&test))
        inquiry_value(inquiry, "target", check_target(&test));
    if (!passed)
        inquiry_narrate(inquiry, NOTE(C6_COMPANY_BROKE, NO_UNIT, NO_UNIT));
    return check_is_waived(&test) ? NO_TEST : passed ? HOLDS : BREAKS;
}

static const Key PLATOON_KEY = {"platoon", KEY_CODED, .codec = &PLATOON_CODEC};

static const Key MORALE_KEYS[] = {
    {"platoons", KEY_LIST, offsetof(CompanyFacts, platoons), .max = MAX_PLATOONS, .keys = &PLATOON_KEY,
     .size = sizeof(int32_t), .count_at = offsetof(CompanyFacts, platoon_count),
     .help = N_("How each platoon of the company stands (C1 to C4)")},
    {"", KEY_GROUP, offsetof(CompanyFacts, teams), .keys = COMMAND_TEAM_KEYS},
    {"company", KEY_TEXT, offsetof(CompanyFacts, company), .size = NAME_SIZE,
     .help = N_("With --from, the company of a roster that gives the other facts")},
    {0},
};

static void fill_facts(const Battle *battle, UnitId member, void *given)
{
    CompanyFacts *facts = given;
    for_each_unit (id, battle)
        if (same_company(battle, id, member) && facts->platoon_count < MAX_PLATOONS)
            facts->platoons[facts->platoon_count++] =
                platoon_code((int32_t)membership_of(battle, id)->role, (int32_t)platoon_status(battle, id));
    facts->teams = teams_at_hand(battle, member);
}

static const GroupFact COMPANY_FACT = {
    "company",
    "platoons",
    company_name,
    fill_facts,
    .needs_file = N_("'company' names a company of a roster, which needs --from FILE."),
    .needs_name = N_("Say which of the file's companies to count, with company=NAME."),
    .wrong_rules = N_("'%s' is not a roster with 'rules: company'."),
    .unknown = N_("The file has no company '%s'."),
    .ambiguous = N_("Two companies are called '%s'. Put its side first, as in '%s'."),
};

static const Question MORALE_QUESTION = {
    "company.morale",
    N_("Must the company test, and does it hold?"),
    "platoons=destroyed,destroyed,fighting,reserve,transport:fighting commander=fearless",
    &company_rulebook,
    MORALE_KEYS,
    sizeof(CompanyFacts),
    .outcomes = (const char *const[]){"no_test", "holds", "breaks", NULL},
    .settle = settle_morale,
    .group = &COMPANY_FACT,
};

const Question *const company_questions[] = {&MORALE_QUESTION, NULL};

static void know_company(const Staging *staging)
{
    fill_facts(staging->before, named_unit(staging, THE_UNIT), staging->facts);
}

static Note stage_morale(Battle *battle, Staging *staging)
{
    const CompanyFacts *facts = staging->facts;
    UnitId member = named_unit(staging, THE_UNIT);
    CompanyCount count = count_platoons(facts);
    Check test = company_test(scenario_rules(battle->scenario, &company_rulebook), &count, facts->teams);
    staging->outcome = check_is_waived(&test) ? NO_TEST : UNSETTLED;
    await_roll(battle, NO_UNIT, NO_UNIT, &test, TABLE_STEP(battle, step_company_tested, member));
    return NOTHING_TO_NOTE;
}

static int read_morale(const Battle *after, const Staging *staging, Values *measures)
{
    (void)staging;
    (void)measures;
    return after->state->waiting == BATTLE_OVER ? BREAKS : HOLDS;
}

const GameQuestion company_game_questions[] = {{&MORALE_QUESTION, .know = know_company, stage_morale, read_morale},
                                               {0}};
