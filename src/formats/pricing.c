#include "formats/pricing.h"

#include "engine/battle/price.h"
#include "engine/wording/battle_voice.h"
#include "engine/wording/translate.h"
#include "formats/rulebook.h"
#include "formats/scenario.h"

struct Pricer {
    Scenario scenario; /* open ground by day, with nobody on it */
    Document *document;
    bool centimetres;
    GPtrArray *crowded_out; /* the names of imported traits for which the rules have no room */
};

static void *usual_settings(Document *document, const Key *keys, size_t size)
{
    void *settings = document_alloc(document, size);
    if (keys)
        keys_initialise(keys, settings);
    return settings;
}

/* Takes the document. */
static Pricer *pricer_by_rules_of(const Scenario *played, Document *document)
{
    const Ruleset *ruleset = played->ruleset;
    Pricer *pricer = g_new(Pricer, 1);
    *pricer = (Pricer){
        .scenario = {.ruleset = ruleset,
                     .field_rules = played->field_rules,
                     .setting = usual_settings(document, ruleset->setting_keys, ruleset->setting_size),
                     .field = {MAX_FIELD_SIZE, MAX_FIELD_SIZE, .areas = document_alloc(document, 0)},
                     .objectives = document_alloc(document, 0),
                     .turns = ruleset->usual_turns},
        .document = document,
        .centimetres = rulebook_file(ruleset->rulebooks[0])->centimetres,
        .crowded_out = g_ptr_array_new(),
    };
    memcpy(pricer->scenario.rules, played->rules, sizeof played->rules);
    for (SideSetup *side = pricer->scenario.sides; side < pricer->scenario.sides + SIDES; side++) {
        side->setting = usual_settings(document, ruleset->side_keys, ruleset->side_size);
        for (int index = 0; index < SYSTEM_COUNT; index++)
            side->system_settings[index] =
                usual_settings(document, system_at(index)->side_keys, system_at(index)->side_size);
    }
    return pricer;
}

static Pricer *read_pricer(Document *document, const Ruleset *ruleset, const Node *house_rules,
                           const char *const *assignments, GError **error)
{
    LoadedScenario loaded = {.scenario.ruleset = ruleset, .document = document};
    if (ruleset && read_house_rules(&loaded, house_rules, &(ScenarioSource){.house_rules = (GStrv)assignments}, error))
        return pricer_by_rules_of(&loaded.scenario, document);
    document_free(document);
    return NULL;
}

Pricer *pricer_new(const Ruleset *ruleset, const Node *house_rules, const char *const *assignments, GError **error)
{
    return read_pricer(document_new(), ruleset, house_rules, assignments, error);
}

Pricer *pricer_of_draft(const json_t *draft, GError **error)
{
    Document *document = document_new();
    const Node *root = json_to_node(document, draft);
    return read_pricer(document, read_ruleset(root, error), node_entry(root, "house_rules"), NULL, error);
}

Pricer *pricer_of_scenario(const Scenario *scenario)
{
    Pricer *pricer = pricer_by_rules_of(scenario, document_new());
    const Rulebook *own = scenario->ruleset->rulebooks[0];
    /* Traits may be added to these. */
    pricer->scenario.rules[0] = document_own(pricer->document, g_memdup2(scenario->rules[0], own->size));
    return pricer;
}

void pricer_free(Pricer *pricer)
{
    if (!pricer)
        return;
    g_ptr_array_unref(pricer->crowded_out);
    document_free(pricer->document);
    g_free(pricer);
}

const Scenario *pricer_scenario(const Pricer *pricer)
{
    return &pricer->scenario;
}

const Ruleset *pricer_ruleset(const Pricer *pricer)
{
    return pricer->scenario.ruleset;
}

static TraitBook *trait_book(const Pricer *pricer)
{
    return trait_book_of(pricer_ruleset(pricer)->rulebooks[0], pricer->scenario.rules[0]);
}

bool pricer_add_traits(Pricer *pricer, const Node *traits, GError **error)
{
    if (!traits)
        return true;
    if (!trait_book(pricer))
        return refuse_at(error, traits->key.place, _("This ruleset has no traits."));
    g_autoptr(GPtrArray) maps = g_ptr_array_new();
    g_ptr_array_add(maps, (Node *)traits);
    return army_traits_read(trait_book(pricer), pricer->document, maps, pricer->crowded_out, error) != NULL;
}

/* Without the keys that tie it to an army or a battle. */
static Node *unit_alone(const Pricer *pricer, Document *document, const Node *unit)
{
    if (unit->kind != NODE_MAP)
        return document_copy(document, unit);
    Node *alone = document_node(document, NODE_MAP, unit->value.place);
    for_each_child (entry, unit) {
        KeyScope scope = scope_of(unit_key(pricer_ruleset(pricer), entry->key.folded));
        if (scope == SCOPE_LASTING || scope == SCOPE_CONDITION)
            document_append_copy(document, alone, entry);
    }
    for (guint index = 0; index < pricer->crowded_out->len; index++)
        withdraw_trait(document, alone, pricer->crowded_out->pdata[index]);
    return alone;
}

static bool read_listing(const Pricer *pricer, Document *document, const Node *unit, Listing *listing, GError **error)
{
    const Ruleset *ruleset = pricer_ruleset(pricer);
    void *sheet = usual_settings(document, ruleset->unit_keys, ruleset->sheet_size);
    *listing = (Listing){.sheet = sheet, .posting.wing = NO_WING};
    g_snprintf(listing->posting.identity.name, NAME_SIZE, _("Unit %u"), 1U);
    Binding common = ruleset->field ? (Binding){POSTING_KEYS, &listing->posting}
                                    : (Binding){IDENTITY_KEYS, &listing->posting.identity};
    if (!read_map(unit, (Binding[]){common, {ruleset->unit_keys, sheet}}, 2, error))
        return false;
    const char *stranger = ruleset->resolve_traits ? ruleset->resolve_traits(pricer->scenario.rules[0], sheet) : NULL;
    return !stranger || refuse_unknown_trait(trait_book(pricer), stranger, unit, error);
}

/* A refusal outranks any warning. */
typedef struct FirstObjection {
    Note note;
    bool fatal;
} FirstObjection;

static void keep_first_objection(void *context, Note note, const char *key, bool fatal)
{
    (void)key;
    FirstObjection *first = context;
    if (first->note.id == NO_NOTE || (fatal && !first->fatal))
        *first = (FirstObjection){note, fatal};
}

static bool read_alone(const Pricer *pricer, const Node *unit, LoneUnit *lone, GError **error)
{
    lone->document = document_new();
    return read_listing(pricer, lone->document, unit_alone(pricer, lone->document, unit), &lone->listing, error);
}

static bool set_out(const Pricer *pricer, const Node *unit, LoneUnit *lone, GError **error)
{
    Document *document = lone->document;
    lone->scenario = pricer->scenario;
    lone->scenario.listings = &lone->listing;
    lone->scenario.listing_count = lone->scenario.first_side_count = 1;
    FirstObjection first = {NOTHING_TO_NOTE};
    lone->battle = battle_muster(&lone->scenario, document_alloc(document, battle_size(pricer_ruleset(pricer), 1)), 1,
                                 &(Reviewer){keep_first_objection, .same_name = same_name, .context = &first});
    if (first.note.id == NO_NOTE)
        return true;
    BattleVoice voice;
    battle_voice_start(&voice, &lone->battle, pricer->centimetres);
    g_autofree char *text = account_text(&voice.voice, &(Account){.note = first.note});
    lone->warning = document_keep(document, text);
    return !first.fatal || refuse_at(error, unit->value.place, "%s", text);
}

bool muster_alone(const Pricer *pricer, const Node *unit, LoneUnit *lone, GError **error)
{
    return read_alone(pricer, unit, lone, error) && set_out(pricer, unit, lone, error);
}

bool price_of_node(const Pricer *pricer, const Node *unit, Decimal *price, GError **error)
{
    g_auto(LoneUnit) lone = {0};
    if (!read_alone(pricer, unit, &lone, error))
        return false;
    lone.listing.posting.identity.has_points = true; /* so that it is priced only once */
    if (!set_out(pricer, unit, &lone, error))
        return false;
    *price = unit_price(&lone.battle, 0);
    return true;
}

bool price_of_json(const Pricer *pricer, const json_t *unit, Decimal *price, GError **error)
{
    g_autoptr(Document) document = document_new();
    return price_of_node(pricer, json_to_node(document, unit), price, error);
}

Decimal points_as_price_scales(const Pricer *pricer, Decimal points, const Node *before, const Node *after)
{
    Decimal from = 0;
    Decimal to = 0;
    if (!price_of_node(pricer, before, &from, NULL) || !price_of_node(pricer, after, &to, NULL) || from == 0 ||
        from == to)
        return points;
    return rounded_points((double)points * to / from);
}

Decimal rounded_points(double thousandths)
{
    enum { FEW_POINTS = 20 };
    int32_t step = thousandths < WHOLE(FEW_POINTS) ? ONE / 10 : ONE;
    return (Decimal)(MIN(thousandths, key_named(IDENTITY_KEYS, "points")->max) / step + 0.5) * step;
}
