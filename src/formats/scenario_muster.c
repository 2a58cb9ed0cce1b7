/* Sets a scenario's armies out, and points the rules' objections at the user's text. */
#include "formats/scenario.h"

#include "engine/battle/ruleset.h"
#include "engine/wording/battle_voice.h"
#include "engine/wording/translate.h"

#include <string.h>

/* It is worded only once the battle is whole, since it may name any unit. */
typedef struct MusterObjection {
    Note note;
    Place place;
    bool fatal;
} MusterObjection;

typedef struct Review {
    LoadedScenario *loaded;
    GArray *objections;
    GError *misnamed; /* the first name that could not be found */
} Review;

static void object_by_key(void *context, Note note, const char *key, bool fatal)
{
    Review *review = context;
    const LoadedScenario *loaded = review->loaded;
    const Node *node = note.unit == NO_UNIT ? loaded->root : loaded->unit_nodes->pdata[note.unit];
    const Node *entry = key ? node_entry(node, key) : NULL;
    g_array_append_vals(review->objections, &(MusterObjection){note, (entry ? entry : node)->value.place, fatal}, 1);
}

static void object_at_node(void *context, Note note, const Node *node)
{
    g_array_append_vals(((Review *)context)->objections, &(MusterObjection){note, node->value.place, true}, 1);
}

static GError **first_error(Review *review)
{
    return review->misnamed ? NULL : &review->misnamed;
}

static bool is_a_name(Review *review, const Node *name)
{
    return name->kind == NODE_SCALAR || refuse_at(first_error(review), name->value.place, _("A name is needed here."));
}

static UnitId find_unit(void *context, const Node *name, int32_t side)
{
    Review *review = context;
    const Scenario *scenario = &review->loaded->scenario;
    if (!is_a_name(review, name))
        return NO_UNIT;
    Nearest nearest = nearest_to(name->value.text);
    UnitId found = NO_UNIT;
    for (UnitId id = 0; id < scenario->listing_count; id++) {
        const Listing *listing = &scenario->listings[id];
        if (side != NO_SIDE && listing->side != side)
            continue;
        g_autofree char *folded = fold_name(listing->posting.identity.name);
        nearest_offer(&nearest, listing->posting.identity.name);
        if (strcmp(folded, name->value.folded) != 0)
            continue;
        if (found != NO_UNIT) {
            refuse_at(first_error(review), name->value.place, _("Both sides have a unit called '%s'. Rename one."),
                      name->value.text);
            return NO_UNIT;
        }
        found = id;
    }
    if (found == NO_UNIT)
        refuse_unknown(first_error(review), name->value.place,
                       side == NO_SIDE ? _("There is no unit '%s'.") : _("That side has no unit '%s'."), &nearest);
    return found;
}

static int32_t find_side(void *context, const Node *name)
{
    Review *review = context;
    return is_a_name(review, name)
               ? side_named(&review->loaded->scenario, name->value.text, name->value.place, first_error(review))
               : NO_SIDE;
}

bool muster_armies(LoadedScenario *loaded, GError **error)
{
    const Scenario *scenario = &loaded->scenario;
    int32_t capacity = scenario->listing_count + SPARE_UNITS;
    g_autoptr(GArray) objections = g_array_new(false, false, sizeof(MusterObjection));
    Review review = {loaded, objections};
    void *block = scenario_allocate(loaded, battle_size(scenario->ruleset, capacity));
    loaded->opening =
        battle_muster(scenario, block, capacity,
                      &(Reviewer){object_by_key, object_at_node, find_unit, find_side, same_name, &review});
    if (review.misnamed) {
        g_propagate_error(error, review.misnamed);
        return false;
    }

    BattleVoice voice;
    battle_voice_start(&voice, &loaded->opening, loaded->centimetres);
    for (guint index = 0; index < objections->len; index++) {
        const MusterObjection *objection = &g_array_index(objections, MusterObjection, index);
        g_autofree char *text = account_text(&voice.voice, &(Account){.note = objection->note});
        if (objection->fatal)
            return refuse_at(error, objection->place, "%s", text);
        scenario_warn(loaded, objection->place, "%s", text);
    }
    return true;
}
