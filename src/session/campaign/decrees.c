/* The umpire's word between battles. */
#include "session/campaign/campaign.h"

#include "engine/wording/translate.h"

/* The most models that it can touch. */
static int32_t scope(Decree decree, const json_t *unit)
{
    int32_t models = int_at(unit, "models");
    if (decree == DECREE_REPLACE)
        return flag_at(unit, "missing") ? 0 : int_at(unit, "full") - models;
    return decree == DECREE_LOSSES || flag_at(unit, "missing") ? models : 0;
}

/* All at once, replacements raise nobody from the dead, and losses fall only on the missing. */
static bool is_swept_up(Decree decree, const json_t *unit)
{
    return scope(decree, unit) > 0 &&
           (decree == DECREE_REPLACE ? int_at(unit, "models") > 0 : flag_at(unit, "missing"));
}

static bool is_possible(Decree decree, const json_t *unit, int32_t models, GError **error)
{
    static const char *const NO_SCOPE[] = {N_("%s is at its full strength."), N_("Nothing is left of %s."),
                                           N_("%s is not missing.")};
    const char *name = text_at(unit, "name");
    if (decree == DECREE_REPLACE && flag_at(unit, "missing"))
        return refuse_at(error, NOWHERE, _("%s is missing, and must return before it can be made up."), name);
    if (scope(decree, unit) == 0)
        return refuse_at(error, NOWHERE, translate(NO_SCOPE[decree]), name);
    int32_t least = decree != DECREE_RETURN;
    return models == ALL_MODELS || (models >= least && models <= scope(decree, unit)) ||
           refuse_at(error, NOWHERE, _("%s has %d of %d, so the number must be from %d to %d."), name,
                     int_at(unit, "models"), int_at(unit, "full"), least, scope(decree, unit));
}

static void enact(Campaign *campaign, Decree decree, Member member, int32_t models)
{
    static const char *const TYPES[] = {"replaced", "losses", "returned"};
    static const char *const TEXTS[] = {N_("%s was sent %d, and has %d of %d."),
                                        N_("%s lost %d by the umpire's word, and has %d of %d."),
                                        N_("Of %s, %d came back by the umpire's word. It has %d of %d.")};
    json_t *unit = member.unit;
    /* A unit that is raised anew has nobody who earned its grade. */
    for (const char *const *key = campaign_hooks(campaign)->earned_keys; key && *key && int_at(unit, "models") == 0;
         key++)
        json_object_del(json_object_get(unit, "changed"), *key);
    if (decree == DECREE_RETURN)
        set_count(unit, "models", models);
    else
        add_to_count(unit, "models", decree == DECREE_REPLACE ? models : -models);
    if (decree == DECREE_RETURN || int_at(unit, "models") == 0)
        json_object_set_new(unit, "missing", json_false());
    chronicle_member(campaign, member, TYPES[decree], translate(TEXTS[decree]), text_at(unit, "name"), models,
                     int_at(unit, "models"), int_at(unit, "full"));
}

static bool proclaim(Campaign *campaign, Decree decree, const char *side, const char *unit, int32_t models,
                     GError **error)
{
    g_autoptr(GArray) members = find_members(campaign, side, unit, error);
    if (!members || (unit && !is_possible(decree, g_array_index(members, Member, 0).unit, models, error)))
        return false;
    if (!unit && models != ALL_MODELS && models < (decree != DECREE_RETURN))
        return refuse_at(error, NOWHERE, _("The number cannot be %d."), models);
    for (guint index = 0; index < members->len; index++) {
        Member member = g_array_index(members, Member, index);
        int32_t most = scope(decree, member.unit);
        if (unit || is_swept_up(decree, member.unit))
            enact(campaign, decree, member, models == ALL_MODELS ? most : lesser(models, most));
    }
    return true;
}

bool campaign_decree(Campaign *campaign, Decree decree, const char *side, const char *unit, int32_t models,
                     GError **error)
{
    if (!campaign_begin(campaign, error) ||
        !campaign_end(campaign, proclaim(campaign, decree, side, unit, models, error), error))
        return false;
    if (json_array_size(campaign->news) == 0)
        campaign_remark(campaign, "no_change",
                        decree == DECREE_REPLACE ? _("No unit that is ready is below its full strength.")
                                                 : _("No unit is missing."));
    return true;
}
