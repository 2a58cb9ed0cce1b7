#include "render/answer_roster.h"

#include "engine/wording/translate.h"
#include "formats/scenario.h"
#include "systems/company/roster.h"

/* By its name, or as "Side/Company". Returns its first unit, or NO_UNIT. */
static UnitId find_company(const Battle *battle, const Spelling *name, GError **error)
{
    Nearest nearest = nearest_to(name->text);
    UnitId found = NO_UNIT;
    for_each_unit (id, battle) {
        const char *own = company_name(battle, id);
        g_autofree char *full = g_strjoin("/", battle->scenario->sides[battle->units[id].side].name, own, NULL);
        nearest_offer(&nearest, own);
        if (!is_first_of_company(battle, id) || !(same_name(own, name->text) || same_name(full, name->text)))
            continue;
        if (found != NO_UNIT) {
            refuse_at(error, name->place, _("Two companies are called '%s'. Put its side first, as in '%s'."), own,
                      full);
            return NO_UNIT;
        }
        found = id;
    }
    if (found == NO_UNIT)
        refuse_unknown(error, name->place, _("The file has no company '%s'."), &nearest);
    return found;
}

static void offer_fact(Document *document, Node *facts, const char *key, const char *text)
{
    if (!node_entry(facts, key))
        document_put(document, facts, key, document_scalar(document, text, NOWHERE));
}

char *platoons_fact(const Battle *battle, UnitId member)
{
    GString *platoons = g_string_new(NULL);
    for_each_unit (id, battle)
        if (same_company(battle, id, member))
            g_string_append_printf(platoons, "%s:%s,", PLATOON_ROLE_NAMES[membership_of(battle, id)->role],
                                   PLATOON_STATUS_NAMES[platoon_status(battle, id)]);
    return g_string_free(platoons, false);
}

static void offer_company(Document *document, Node *facts, const Battle *battle, UnitId member)
{
    g_autofree char *platoons = platoons_fact(battle, member);
    CommandTeams teams = teams_at_hand(battle, member);
    offer_fact(document, facts, "platoons", platoons);
    offer_fact(document, facts, "commander", MOTIVATION_NAMES[teams.commander]);
    offer_fact(document, facts, "higher_command", MOTIVATION_NAMES[teams.higher_command]);
}

bool add_roster_facts(const char *path, Document *document, Node *facts, GError **error)
{
    const Node *name = node_entry(facts, "company");
    if (!name && (!path || node_entry(facts, "platoons")))
        return true;
    if (!path)
        return refuse_at(error, NOWHERE, _("'company' names a company of a roster, which needs --from FILE."));
    if (!name || name->kind != NODE_SCALAR)
        return refuse_at(error, NOWHERE, _("Say which of the file's companies to count, with company=NAME."));
    g_auto(ScenarioSource) source = {0};
    g_autoptr(LoadedScenario) loaded =
        scenario_source_open(&source, path, error) ? scenario_read(&source, error) : NULL;
    if (!loaded)
        return false;
    if (loaded->scenario.ruleset != &company_ruleset)
        return refuse_at(error, NOWHERE, _("'%s' is not a roster with 'rules: company'."), path);
    UnitId member = find_company(&loaded->opening, &name->value, error);
    if (member != NO_UNIT)
        offer_company(document, facts, &loaded->opening, member);
    return member != NO_UNIT;
}
