/* A company that the offline page of 0.2.0 tracked, as a roster of its own. */
#include "engine/miniatures/heir.h"
#include "systems/company/roster.h"

#include <string.h>

typedef struct OldPlatoon {
    const Node *id, *name, *role, *status;
} OldPlatoon;

typedef struct OldCompany {
    const Node *id, *name, *teams, *platoons;
    const Node *result, *story; /* of its last test, if it has had one */
} OldCompany;

static const Key PLATOON_KEYS[] = {
    {"id", OLD_TEXT(offsetof(OldPlatoon, id))},
    {"name", OLD_TEXT(offsetof(OldPlatoon, name))},
    {"role", OLD_TEXT(offsetof(OldPlatoon, role))},
    {"status", OLD_TEXT(offsetof(OldPlatoon, status))},
    {0},
};

static bool are_platoons(const Node *node, const void *record, Fault *fault)
{
    (void)record;
    return is_old_list(node, PLATOON_KEYS, &(OldPlatoon){0}, fault);
}

static const Key TEST_KEYS[] = {
    {"result", OLD_TEXT(offsetof(OldCompany, result)), .required = true},
    {"story", OLD_STORY(offsetof(OldCompany, story))},
    {0},
};

static const Key KEYS[] = {
    {"id", OLD_TEXT(offsetof(OldCompany, id))},
    {"name", OLD_TEXT(offsetof(OldCompany, name))},
    {"teams", OLD_FACTS(offsetof(OldCompany, teams))},
    {"platoons", OLD_LIST(offsetof(OldCompany, platoons), are_platoons)},
    {"lasttest", KEY_RECORD, 0, .keys = TEST_KEYS},
    {0},
};

static void dictate(const void *given, Scribe *scribe)
{
    const OldCompany *old = given;
    scribe->add_side(scribe, NULL);
    for_each_child (team, old->teams)
        scribe->adopt(scribe, team, NULL, COMMAND_TEAM_KEYS, sizeof(CommandTeams));
    for_each_child (platoon, old->platoons)
        scribe->add_unit(scribe, platoon, platoon, NULL);
    if (!old->platoons->first) {
        /* C2: one in reserve counts for nothing. */
        scribe->add_unit(scribe, NULL, NULL, NULL);
        scribe->put(scribe, "status", PLATOON_STATUS_NAMES[PLATOON_RESERVE]);
    }
    scribe->add_side(scribe, scribe->translate(N_("Enemy")));
}

static void resume(const void *given, const Node *const *units, Battle *battle, Scribe *scribe)
{
    (void)units;
    const OldCompany *old = given;
    if (!old->story)
        return;
    const char *result = old->result->value.folded;
    bool broke = strcmp(result, "breaks") == 0;
    const char *verdict = broke                          ? N_("At its last test, the company broke.")
                          : strcmp(result, "holds") == 0 ? N_("At its last test, the company held.")
                                                         : N_("At its last count, the company had no need to test.");
    retell_story(scribe, old->story, 0);
    scribe->recall(scribe, NO_UNIT, (Recollection){verdict});
    if (broke)
        step_company_tested(battle, (Step){.unit = 0, .result = false});
}

const Heir company_heir = {"companies", N_("Company morale"), KEYS, sizeof(OldCompany), dictate, resume};
