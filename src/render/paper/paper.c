/* The handouts of a scenario's paper, and what each may know. */
#include "engine/battle/deployment.h"
#include "engine/battle/sight.h"
#include "formats/briefing.h"
#include "formats/problem.h"
#include "formats/rulebook.h"
#include "render/briefing.h"
#include "render/paper/handout.h"
#include "render/profile.h"

static const char *const PART_NAMES[] = {"map", "briefing", "card", "reference", NULL};

bool paper_parts_named(const char *names, uint32_t *parts, GError **error)
{
    g_autofree char *lower = g_ascii_strdown(names ? names : "", -1);
    g_auto(GStrv) words = g_strsplit_set(lower, ", ", -1);
    *parts = names ? 0 : EVERY_PART;
    for (char **word = words; *word; word++) {
        g_autofree char *one = g_strndup(*word, strlen(*word) - g_str_has_suffix(*word, "s"));
        int32_t part = choice_index(PART_NAMES, one);
        if (part < 0 && **word) {
            g_autofree char *all = g_strjoinv(", ", (char **)PART_NAMES);
            return refuse_at(error, NOWHERE, _("The paper has no part '%s'. Its parts are: %s."), *word, all);
        }
        *parts |= part < 0 ? 0 : BIT(part);
    }
    return true;
}

typedef struct Folio {
    const LoadedScenario *loaded;
    const char *title;
    json_t *handouts;
} Folio;

/* `side` is whose secrets it holds, or NO_SIDE. */
static void begin_handout(const Folio *folio, Typist *typist, const Battle *battle, PaperPart part, int32_t side)
{
    static const char *const LAYOUTS[] = {"flow", "flow", "cut_out", "one_page"};
    g_autofree char *caption =
        side == NO_SIDE ? g_strdup_printf(_("%s · For both sides"), folio->title)
                        : g_strdup_printf(_("Secret: %s · %s"), battle->scenario->sides[side].name, folio->title);
    json_t *items = json_array();
    json_array_append_new(folio->handouts, json_pack("{ssso*ssssso}", "part", PART_NAMES[part], "side",
                                                     side == NO_SIDE ? NULL : json_integer(side), "caption", caption,
                                                     "layout", LAYOUTS[part], "items", items));
    typist_start(typist, folio->loaded, battle, items);
}

/* type_victory() tells in full, and by the rules in force, what a generated briefing sums up. */
static void type_briefings(Typist *typist, int32_t reader)
{
    g_autoptr(Json) briefings = briefings_json(typist->battle->scenario, reader);
    for_each_json (briefing, briefings) {
        if (json_is_integer(json_object_get(briefing, "side")))
            type_heading(typist, _("Your secret orders"), NULL);
        g_auto(GStrv) paragraphs = g_strsplit(text_at(briefing, "text"), "\n", -1);
        for (char **paragraph = paragraphs; *paragraph; paragraph++)
            if (!is_victory_summary(*paragraph))
                type_text(typist, NULL, g_strdup(*paragraph));
    }
}

/* It shows no unit, since even one that will stand in the open is not seen until all have deployed (H5). */
static void add_map(const Folio *folio)
{
    Typist typist;
    begin_handout(folio, &typist, &folio->loaded->opening, PART_MAP, NO_SIDE);
    type_title(&typist, folio->title, NULL);
    type_map(&typist, NULL);
    type_places(&typist);
    if (folio->loaded->scenario.briefing)
        type_heading(&typist, _("Briefing"), NULL);
    type_briefings(&typist, SIDES);
    type_victory(&typist, NULL);
}

static bool has_yet_to_deploy(const Battle *battle, int32_t side)
{
    for_each_of_side (id, battle, side)
        if (awaits_deployment(&battle->units[id]))
            return true;
    return false;
}

/* H5: a side that has still to deploy sees nothing. */
static void call_roster(Roster *roster, Battle *known, int32_t side)
{
    if (has_ground(known->ruleset) && !has_yet_to_deploy(known, side))
        open_eyes(known);
    *roster = (Roster){{known, side}};
    for_each_of_side (id, known, side)
        roster->units[roster->count++] = id;
    roster->own = roster->count;
    for_each_of_side (id, known, !side)
        if (view_knows(roster->view, id) && is_on_field(&known->units[id]) &&
            !known->units[unit_body(known, id)].hidden)
            roster->units[roster->count++] = id;
}

static void add_briefing(const Folio *folio, const Roster *roster)
{
    const Battle *battle = roster->view.battle;
    int32_t side = roster->view.side;
    Typist typist;
    begin_handout(folio, &typist, battle, PART_BRIEFING, side);
    type_title(&typist, battle->scenario->sides[side].name, NULL);
    type_briefings(&typist, side);
    type_victory(&typist, roster);
    if (has_ground(battle->ruleset))
        type_map(&typist, roster);
    type_army(&typist, roster);
}

static void add_side(const Folio *folio, int32_t side, uint32_t parts)
{
    g_auto(Battle) known = without_secrets(&folio->loaded->opening, side);
    Roster roster;
    call_roster(&roster, &known, side);
    if (parts & BIT(PART_BRIEFING))
        add_briefing(folio, &roster);
    if (!(parts & BIT(PART_CARD)))
        return;
    Typist typist;
    begin_handout(folio, &typist, &known, PART_CARD, side);
    for (int32_t index = 0; index < roster.own; index++)
        type_card(&typist, roster.units[index], index + 1);
}

/* H16, which every ruleset with a field shares. */
static void print_battering(const Battle *battle, Printer *printer)
{
    const Key *tools = key_named(field_rulebook.keys, "battering")->keys;
    const FieldRules *rules = battle->scenario->field_rules;
    printer->section(printer, WORDS(N_("Walls and gates")), "H15, H16");
    print_line(printer, WORDS(N_("Infantry with ladders may cross a wall. In place of shooting, a unit may batter one "
                                 "within {0:length}: each die that reaches its hardness is a hit. Troops roll at most "
                                 "a die for {1} models."),
                              from_inches(battle, rules->breach_range), rules->models_to_batter));
    printer->row(printer, NO_WORDS);
    printer->cell(printer, NAMED("dice"));
    printer->cell(printer, NAMED("bonus"));
    for (Tool tool = 0; tool < TOOL_COUNT; tool++) {
        printer->row(printer, NAMED(tools[tool].name));
        printer->cell(printer, WORDS("{0}", rules->battering[tool].dice));
        printer->cell(printer, WORDS("{0:signed}", rules->battering[tool].bonus));
    }
}

static void add_reference(const Folio *folio)
{
    const Battle *battle = &folio->loaded->opening;
    Typist typist;
    begin_handout(folio, &typist, battle, PART_REFERENCE, NO_SIDE);
    type_title(&typist, _("Reference sheet"), translate(rulebook_file(battle->ruleset->rulebooks[0])->title));
    battle->ruleset->paper->reference(battle, &typist.printer);
    if (battle->field.barrier_count > 0)
        print_battering(battle, &typist.printer);
}

json_t *paper_json(const LoadedScenario *loaded, uint32_t sides, uint32_t parts)
{
    const Scenario *scenario = &loaded->scenario;
    const PaperHooks *hooks = scenario->ruleset->paper;
    /* A bundled example's title is Hetman's own text. Any other stays as it was typed. */
    Folio folio = {loaded, translate_in("example", scenario->name), json_array()};
    if (parts & BIT(PART_MAP) && has_ground(scenario->ruleset))
        add_map(&folio);
    if (parts & BIT(PART_REFERENCE) && hooks && hooks->reference)
        add_reference(&folio);
    for (int32_t side = 0; side < SIDES; side++)
        if (sides & BIT(side) && !is_unlisted(scenario, side))
            add_side(&folio, side, parts);
    return json_pack("{sss[ss]so}", "title", folio.title, "sides", scenario->sides[0].name, scenario->sides[1].name,
                     "handouts", folio.handouts);
}
