/* The units of a campaign: how they join, are found and now stand, and the umpire's decrees about them. */
#include "engine/wording/translate.h"
#include "formats/import/importer.h"
#include "session/campaign/campaign.h"

json_t *named_in(const json_t *list, const char *name)
{
    for_each_json (item, list)
        if (same_name(text_at(item, "name"), name))
            return item;
    return NULL;
}

json_t *add_army(Campaign *campaign, const char *name)
{
    json_t *army = json_pack("{sss[]}", "name", name, "units");
    json_array_append_new(campaign_list(campaign, "armies"), army);
    return army;
}

json_t *add_event(Campaign *campaign, Member member, const char *type)
{
    json_t *event =
        json_pack("{sisO*sO*ss}", "battle", (int)ledger_length(campaign->battles), "side",
                  json_object_get(member.army, "name"), "unit", json_object_get(member.unit, "name"), "type", type);
    json_array_append(campaign->news, event);
    return ledger_add(campaign->events, event);
}

Member add_member(const Campaign *campaign, json_t *army, const char *name, int32_t full, const json_t *listed)
{
    json_t *keys = json_pack("{ss}", "name", name);
    for_each_json_key (key, listed)
        if (scope_of(unit_key(campaign->ruleset, key)) < SCOPE_CONDITION && !g_str_equal(key, "name"))
            json_object_set_new(keys, key, json_deep_copy(json_object_get(listed, key)));
    json_t *unit = json_pack("{sssisisisbsisisos{}}", "name", name, "models", full, "full", full, "priced_at", full,
                             "missing", false, "battles", 0, "fights_won", 0, "listed", keys, "changed");
    json_array_append_new(json_object_get(army, "units"), unit);
    return (Member){army, unit};
}

Member enlist(Campaign *campaign, json_t *army, const Unit *unit, const json_t *listed)
{
    Member member = add_member(campaign, army, unit->name, unit->mustered, listed);
    set_count(member.unit, "models", unit->models);
    chronicle_member(campaign, member, "joined", _("%s joined %s with a strength of %d."), unit->name,
                     text_at(army, "name"), unit->models);
    return member;
}

json_t *find_army(const Campaign *campaign, const char *side, GError **error)
{
    const json_t *armies = campaign_list(campaign, "armies");
    g_autofree char *given = g_utf8_make_valid(side, -1);
    json_t *army = named_in(armies, given);
    guint64 number = 0;
    if (army || g_ascii_string_to_unsigned(given, 10, 1, MAX(json_array_size(armies), 1), &number, NULL))
        return army ? army : json_array_get(armies, (size_t)number - 1);
    Nearest nearest = nearest_to(given);
    for_each_json (other, armies)
        nearest_offer(&nearest, text_at(other, "name"));
    refuse_unknown(error, NOWHERE, _("There is no side '%s'."), &nearest);
    return NULL;
}

static GArray *fitting(const GArray *members, const char *name, bool exactly)
{
    GArray *found = g_array_new(false, false, sizeof(Member));
    for_each_element (const Member, member, members) {
        const char *own = text_at(member->unit, "name");
        if (*name && (exactly ? same_name(own, name) : g_str_match_string(name, own, true)))
            g_array_append_val(found, *member);
    }
    return found;
}

static GArray *single_out(const GArray *members, const char *name, GError **error)
{
    g_autofree char *given = g_utf8_make_valid(name, -1);
    g_autoptr(GArray) exact = fitting(members, given, true);
    g_autoptr(GArray) found = exact->len > 0 ? g_array_ref(exact) : fitting(members, given, false);
    if (found->len == 1)
        return g_steal_pointer(&found);
    Nearest nearest = nearest_to(given);
    for_each_element (const Member, member, members)
        nearest_offer(&nearest, text_at(member->unit, "name"));
    const Member *rivals = (const Member *)found->data;
    if (found->len == 0)
        refuse_unknown(error, NOWHERE, _("There is no unit '%s'."), &nearest);
    else
        refuse_at(error, NOWHERE, _("'%s' could be %s of %s, or %s of %s. Give more of its name, or its side."), given,
                  text_at(rivals[0].unit, "name"), text_at(rivals[0].army, "name"), text_at(rivals[1].unit, "name"),
                  text_at(rivals[1].army, "name"));
    return NULL;
}

GArray *find_members(const Campaign *campaign, const char *side, const char *unit, GError **error)
{
    const json_t *only = side ? find_army(campaign, side, error) : NULL;
    if (side && !only)
        return NULL;
    g_autoptr(GArray) members = g_array_new(false, false, sizeof(Member));
    for_each_json (army, campaign_list(campaign, "armies"))
        for_each_json (each, !only || army == only ? json_object_get(army, "units") : NULL)
            g_array_append_vals(members, &(Member){army, each}, 1);
    return unit ? single_out(members, unit, error) : g_steal_pointer(&members);
}

/* A key is text if it was read from a scenario. */
Decimal listed_points(const json_t *keys)
{
    const json_t *value = json_object_get(keys, "points");
    int64_t thousandths = 0;
    bool is_text = json_is_string(value) && read_decimal(json_string_value(value), &thousandths);
    return is_text ? (Decimal)thousandths : (Decimal)(json_number_value(value) * ONE + 0.5);
}

void *member_sheet(const Campaign *campaign, const json_t *unit)
{
    void *sheet = g_malloc0(campaign->ruleset->sheet_size);
    keys_initialise(campaign->ruleset->unit_keys, sheet);
    read_into_sheet(campaign, json_object_get(unit, "listed"), sheet);
    read_into_sheet(campaign, json_object_get(unit, "changed"), sheet);
    return sheet;
}

/* One at a time, so that a value that only a unit with nothing left can have spoils no other. */
void read_into_sheet(const Campaign *campaign, const json_t *keys, void *sheet)
{
    g_autoptr(Document) document = document_new();
    for_each_child (entry, json_to_node(document, keys)) {
        Node *alone = document_node(document, NODE_MAP, NOWHERE);
        document_append_copy(document, alone, entry);
        bind_record(alone, campaign->ruleset->unit_keys, sheet, &(Fault){0});
    }
}

json_t *sheet_value(const Campaign *campaign, const void *sheet, const char *key)
{
    g_autoptr(Json) all = record_save(campaign->ruleset->unit_keys, sheet);
    return json_incref(json_object_get(all, key));
}

typedef struct Resizing {
    const Campaign *campaign;
    json_t *keys;
} Resizing;

/* A count of none or an empty list is left out, as a person would, unless it is the unit's size. */
static void keep_resized(const CampaignUnit *unit, const char *key)
{
    const Resizing *resizing = unit->context;
    json_t *value = sheet_value(resizing->campaign, unit->sheet, key);
    bool is_none =
        json_is_integer(value) ? json_integer_value(value) == 0 : json_is_array(value) && !json_array_size(value);
    json_object_set_new(resizing->keys, key, value);
    if (is_none && !unit_key(resizing->campaign->ruleset, key)->is_size)
        json_object_del(resizing->keys, key);
}

json_t *keys_with_models(const Campaign *campaign, const json_t *unit, int32_t models)
{
    json_t *keys = json_deep_copy(json_object_get(unit, "listed"));
    json_object_update_new(keys, json_deep_copy(json_object_get(unit, "changed")));
    json_object_del(keys, "mustered");
    const Key *size = size_key(campaign->ruleset->unit_keys);
    if (campaign_hooks(campaign)->resize) {
        g_autofree void *sheet = member_sheet(campaign, unit);
        campaign_hooks(campaign)->resize(&(CampaignUnit){sheet, keep_resized, .context = &(Resizing){campaign, keys}},
                                         models);
    } else if (size) {
        set_count(keys, size->name, models);
    }
    if (json_object_get(keys, "points") && models != int_at(unit, "priced_at")) {
        double tenths = 10.0 * listed_points(keys) / ONE * models / greater(int_at(unit, "priced_at"), 1);
        json_object_set_new(keys, "points", json_of_decimal((int64_t)(tenths + 0.5) * (ONE / 10)));
    }
    return keys;
}

json_t *present_keys(const Campaign *campaign, const json_t *unit)
{
    return keys_with_models(campaign, unit, int_at(unit, "models"));
}

void forget_what_was_earned(const Campaign *campaign, json_t *unit)
{
    json_t *changed = json_object_get(unit, "changed");
    for (const char *const *key = campaign_hooks(campaign)->earned_keys; key && *key; key++)
        json_object_del(changed, *key);
    if (json_object_del(unit, "earned") == 0)
        json_object_del(changed, "traits");
    json_object_del(changed, "points");
    json_object_del(unit, "experience");
}

/* The umpire's word between battles. */

static int32_t most_affected(Decree decree, const json_t *unit)
{
    int32_t models = int_at(unit, "models");
    if (decree == DECREE_REPLACE)
        return flag_at(unit, "missing") ? 0 : int_at(unit, "full") - models;
    return decree == DECREE_LOSSES || flag_at(unit, "missing") ? models : 0;
}

/* All at once, replacements raise nobody from the dead, and losses fall only on the missing. */
static bool is_swept_up(Decree decree, const json_t *unit)
{
    return most_affected(decree, unit) > 0 &&
           (decree == DECREE_REPLACE ? int_at(unit, "models") > 0 : flag_at(unit, "missing"));
}

static bool is_possible(Decree decree, const json_t *unit, int32_t models, GError **error)
{
    static const char *const NONE_AFFECTED[] = {N_("%s is at its full strength."), N_("Nothing is left of %s."),
                                                N_("%s is not missing.")};
    const char *name = text_at(unit, "name");
    if (decree == DECREE_REPLACE && flag_at(unit, "missing"))
        return refuse_at(error, NOWHERE, _("%s is missing, and must return before it can be made up."), name);
    if (most_affected(decree, unit) == 0)
        return refuse_at(error, NOWHERE, translate(NONE_AFFECTED[decree]), name);
    int32_t least = decree != DECREE_RETURN;
    return models == ALL_MODELS || (models >= least && models <= most_affected(decree, unit)) ||
           refuse_at(error, NOWHERE, _("%s has %d of %d, so the number must be from %d to %d."), name,
                     int_at(unit, "models"), int_at(unit, "full"), least, most_affected(decree, unit));
}

static void decree_for_unit(Campaign *campaign, Decree decree, Member member, int32_t models)
{
    static const char *const TYPES[] = {"replaced", "losses", "returned"};
    static const char *const TEXTS[] = {N_("%s was sent %d, and has %d of %d."),
                                        N_("%s lost %d by the umpire's word, and has %d of %d."),
                                        N_("Of %s, %d came back by the umpire's word. It has %d of %d.")};
    json_t *unit = member.unit;
    if (int_at(unit, "models") == 0)
        forget_what_was_earned(campaign, unit);
    if (decree == DECREE_RETURN)
        set_count(unit, "models", models);
    else
        add_to_count(unit, "models", decree == DECREE_REPLACE ? models : -models);
    if (decree == DECREE_RETURN || int_at(unit, "models") == 0)
        json_object_set_new(unit, "missing", json_false());
    chronicle_member(campaign, member, TYPES[decree], translate(TEXTS[decree]), text_at(unit, "name"), models,
                     int_at(unit, "models"), int_at(unit, "full"));
}

static bool obey_decree(Campaign *campaign, Decree decree, const char *side, const char *unit, int32_t models,
                        GError **error)
{
    g_autoptr(GArray) members = find_members(campaign, side, unit, error);
    if (!members || (unit && !is_possible(decree, g_array_index(members, Member, 0).unit, models, error)))
        return false;
    if (!unit && models != ALL_MODELS && models < (decree != DECREE_RETURN))
        return refuse_at(error, NOWHERE, _("The number cannot be %d."), models);
    for_each_element (const Member, member, members) {
        int32_t most = most_affected(decree, member->unit);
        if (unit || is_swept_up(decree, member->unit))
            decree_for_unit(campaign, decree, *member, models == ALL_MODELS ? most : lesser(models, most));
    }
    return true;
}

bool campaign_decree(Campaign *campaign, Decree decree, const char *side, const char *unit, int32_t models,
                     GError **error)
{
    if (!campaign_begin(campaign, error) ||
        !campaign_end(campaign, obey_decree(campaign, decree, side, unit, models, error), error))
        return false;
    if (json_array_size(campaign->news) == 0)
        campaign_remark(campaign, "no_change",
                        decree == DECREE_REPLACE ? _("No unit that is ready is below its full strength.")
                                                 : _("No unit is missing."));
    return true;
}
