#include "formats/scenario.h"

#include "engine/battle/price.h"
#include "engine/miniatures/table.h"
#include "engine/wording/translate.h"
#include "formats/army.h"
#include "formats/army_list.h"
#include "formats/briefing.h"
#include "formats/builtin.h"
#include "formats/file.h"
#include "formats/rulebook.h"
#include "formats/staffs.h"

typedef struct Heading {
    char name[NAME_SIZE], first_turn[NAME_SIZE];
    int32_t turns;
    bool free_play;
    const Node *rules, *briefing, *house_rules, *sides, *field, *terrain_kinds, *terrain, *objectives;
} Heading;

static const Key HEADING_KEYS[] = {
    {"name", KEY_TEXT, offsetof(Heading, name), .size = NAME_SIZE},
    {"rules", KEY_NODE, offsetof(Heading, rules)},
    {"house_rules", KEY_NODE, offsetof(Heading, house_rules)},
    {"turns", KEY_INTEGER, offsetof(Heading, turns), .min = 1, .max = MAX_TURNS,
     .help = N_("Each side moves once in a turn")},
    {"first_turn", KEY_TEXT, offsetof(Heading, first_turn), .size = NAME_SIZE,
     .help = N_("The side that moves first, if no die is to decide")},
    {"field", KEY_NODE, offsetof(Heading, field)},
    {"briefing", KEY_NODE, offsetof(Heading, briefing), .scope = SCOPE_PLACING,
     .help = N_("What both sides are told before the battle")},
    {"sides", KEY_NODE, offsetof(Heading, sides), .required = true},
    {0},
};

static const Key FIELD_HEADING_KEYS[] = {
    {"terrain_kinds", KEY_NODE, offsetof(Heading, terrain_kinds)},
    {"terrain", KEY_NODE, offsetof(Heading, terrain)},
    {"objectives", KEY_NODE, offsetof(Heading, objectives)},
    {0},
};

static const Key BOARD_HEADING_KEYS[] = {
    {"free_play", KEY_FLAG, offsetof(Heading, free_play), .sparse = true,
     .help = N_("A game master runs it with no turns: any unit may act at any time, until he ends the game")},
    {0},
};

static const Key SIZE_KEYS[] = {
    {"width", KEY_DECIMAL, offsetof(Field, width), .min = WHOLE(6), .max = MAX_FIELD_SIZE},
    {"depth", KEY_DECIMAL, offsetof(Field, depth), .min = WHOLE(6), .max = MAX_FIELD_SIZE},
    {0},
};

static const Key OBJECTIVE_KEYS[] = {
    {"name", KEY_TEXT, offsetof(Objective, name), .size = NAME_SIZE},
    {"at", KEY_POINT, offsetof(Objective, at), .max = MAX_FIELD_SIZE, .required = true},
    {"points", KEY_DECIMAL, offsetof(Objective, points), .max = WHOLE(1000000)},
    {0},
};

const RecordKeys SIZE_RECORD = {SIZE_KEYS, sizeof(Field)};
const RecordKeys OBJECTIVE_RECORD = {OBJECTIVE_KEYS, sizeof(Objective)};
const RecordKeys HEADING_RECORD = {HEADING_KEYS, sizeof(Heading)};
const RecordKeys FIELD_HEADING_RECORD = {FIELD_HEADING_KEYS, sizeof(Heading)};
const RecordKeys BOARD_HEADING_RECORD = {BOARD_HEADING_KEYS, sizeof(Heading)};

static bool parse_bytes(ScenarioSource *source, GBytes *bytes, const char *name, GError **error)
{
    source->document = document_new();
    source->root = scenario_tree_read(source->document, bytes, name, error);
    return source->root != NULL;
}

bool scenario_source_open(ScenarioSource *source, const char *path, GError **error)
{
    bool could_be_example = !strpbrk(path, "/.") && !g_file_test(path, G_FILE_TEST_IS_REGULAR);
    g_autoptr(GBytes) bytes = could_be_example ? example_read(path) : NULL;
    if (!bytes && !names_no_list(path, error))
        return false;
    if (!bytes) {
        source->folder = g_path_get_dirname(path);
        bytes = file_read(path, error);
    }
    if (bytes || !could_be_example || !error)
        return bytes && parse_bytes(source, bytes, path, error);
    g_auto(GStrv) names = example_names();
    g_autofree char *list = g_strjoinv(", ", names);
    g_autoptr(GError) cause = g_steal_pointer(error);
    return refuse_at(error, NOWHERE, _("%s The bundled examples are: %s."), cause->message, list);
}

bool scenario_source_parse(ScenarioSource *source, const char *text, const char *name, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    return parse_bytes(source, bytes, name, error);
}

void scenario_source_clear(ScenarioSource *source)
{
    document_free(source->document);
    g_free(source->folder);
    g_strfreev(source->house_rules);
}

bool expect_list(const Node *node, int32_t most, GError **error)
{
    if (node->kind != NODE_LIST && node->kind != NODE_EMPTY)
        return refuse_at(error, node->value.place, _("'%s' must be a list."), node->key.text);
    return node_count(node) <= most ||
           refuse_at(error, node->value.place,
                     translate_count("'%s' has more than %d item, which is the limit.",
                                     "'%s' has more than %d items, which is the limit.", most),
                     node->key.text, most);
}

const Ruleset *ruleset_named(const char *name)
{
    for (int index = 0; system_at(index); index++)
        if (same_name(system_at(index)->rulebook->name, name))
            return ruleset_of(system_at(index));
    return NULL;
}

const Ruleset *read_ruleset(const Node *root, GError **error)
{
    const Node *named = node_entry(root, "rules");
    const char *name = !named ? ruleset_name(usual_ruleset()) : named->kind == NODE_SCALAR ? named->value.folded : "";
    if (ruleset_named(name))
        return ruleset_named(name);
    Nearest nearest = nearest_to(name);
    for (int index = 0; system_at(index); index++)
        if (ruleset_of(system_at(index)))
            nearest_offer(&nearest, system_at(index)->rulebook->name);
    refuse_unknown(error, named ? named->value.place : NOWHERE, _("There is no ruleset '%s'."), &nearest);
    return NULL;
}

static bool read_heading(LoadedScenario *loaded, Heading *heading, GError **error)
{
    Scenario *scenario = &loaded->scenario;
    const Ruleset *ruleset = scenario->ruleset;
    void *setting = document_alloc(loaded->document, ruleset->setting_size);
    Binding bindings[MAX_BINDINGS] = {{HEADING_KEYS, heading},
                                      {ruleset->field ? FIELD_HEADING_KEYS : BOARD_HEADING_KEYS, heading}};
    int count = 2;
    if (ruleset->setting_keys) {
        keys_initialise(ruleset->setting_keys, setting);
        bindings[count++] = (Binding){ruleset->setting_keys, setting};
    }
    if (!read_map(loaded->root, bindings, count, error))
        return false;
    g_strlcpy(scenario->name, heading->name[0] ? heading->name : _("A battle"), sizeof scenario->name);
    scenario->turns = heading->turns ? heading->turns : ruleset->usual_turns;
    scenario->free_play = heading->free_play;
    scenario->setting = setting;
    return read_briefing(loaded->document, heading->briefing, &scenario->briefing, error);
}

bool read_house_rules(LoadedScenario *loaded, const Node *written, const ScenarioSource *source, GError **error)
{
    Scenario *scenario = &loaded->scenario;
    Binding bindings[MAX_RULEBOOKS];
    int count = 0;
    for (; count < MAX_RULEBOOKS && scenario->ruleset->rulebooks[count]; count++) {
        const Rulebook *rulebook = scenario->ruleset->rulebooks[count];
        void *settings = document_own(loaded->document, rulebook_defaults(rulebook));
        bindings[count] = (Binding){rulebook->keys, settings};
        scenario->rules[count] = settings;
        TraitBook *book = trait_book_of(rulebook, settings);
        const Node *library = book && source->libraries ? node_entry(source->libraries, rulebook->name) : NULL;
        if (!library)
            continue;
        TraitList *list = document_alloc(loaded->document, sizeof *list);
        book->library = list;
        if (!read_key(library, book->language->traits_key, list, error))
            return false;
    }
    scenario->field_rules = scenario_rules(scenario, &field_rulebook);
    loaded->centimetres = rulebook_file(scenario->ruleset->rulebooks[0])->centimetres;

    if (written && written->kind != NODE_MAP && written->kind != NODE_EMPTY)
        return refuse_fault(error, &(Fault){.kind = FAULT_NOT_A_MAP, .node = written});
    Node *changes =
        written ? document_copy(loaded->document, written) : document_node(loaded->document, NODE_MAP, NOWHERE);
    changes->kind = NODE_MAP;
    return document_assign_all(loaded->document, changes, (const char *const *)source->house_rules, error) &&
           read_map(changes, bindings, count, error);
}

static bool read_first_turn(LoadedScenario *loaded, const char *name, GError **error)
{
    Scenario *scenario = &loaded->scenario;
    scenario->first_side =
        *name ? side_named(scenario, name, node_entry(loaded->root, "first_turn")->value.place, error) : NO_SIDE;
    return !*name || scenario->first_side != NO_SIDE;
}

static bool read_objective(const Scenario *scenario, const Node *node, Objective *objective, GError **error)
{
    objective->points = scenario->field_rules->has_unit_points ? scenario->field_rules->unit_points : NOMINAL_POINTS;
    g_snprintf(objective->name, sizeof objective->name, _("Objective %d"), scenario->objective_count);
    if (!read_record(node, OBJECTIVE_KEYS, objective, error))
        return false;
    return field_contains(&scenario->field, objective->at) ||
           refuse_at(error, node_entry(node, "at")->value.place, _("%s lies off the field."), objective->name);
}

static bool read_ground(LoadedScenario *loaded, const Node *size, const Heading *heading, GError **error)
{
    enum { USUAL_WIDTH = 72, USUAL_DEPTH = 48 };
    static const Node NOTHING = {.kind = NODE_EMPTY};
    Scenario *scenario = &loaded->scenario;
    Decimal inch = scenario->ruleset->field ? scenario->ruleset->field->inch : 0;
    const Node *kinds = heading->terrain_kinds ? heading->terrain_kinds : &NOTHING;
    const Node *terrain = heading->terrain ? heading->terrain : &NOTHING;
    const Node *objectives = heading->objectives ? heading->objectives : &NOTHING;
    scenario->field = (Field){USUAL_WIDTH * inch, USUAL_DEPTH * inch};
    if ((size && !read_record(size, SIZE_KEYS, &scenario->field, error)) ||
        !read_terrain(loaded, kinds, terrain, error) || !expect_list(objectives, MAX_OBJECTIVES, error))
        return false;

    Objective *places = document_alloc(loaded->document, sizeof(Objective) * (size_t)node_count(objectives));
    scenario->objectives = places;
    for_each_child (node, objectives)
        if (!read_objective(scenario, node, &places[scenario->objective_count++], error))
            return false;
    return true;
}

static bool read_field(LoadedScenario *loaded, const Heading *heading, GError **error)
{
    Scenario *scenario = &loaded->scenario;
    const Node *field = heading->field;
    bool none = field ? field->kind == NODE_SCALAR && strcmp(field->value.folded, "none") == 0
                      : uses_miniatures(scenario->ruleset);
    if (field && !none && !has_ground(scenario->ruleset))
        return refuse_at(error, field->key.place, _("These rules have no field, so 'field' can only be 'none'."));
    if (field && !none && field->kind == NODE_SCALAR)
        return refuse_at(error, field->value.place, _("'field' must give a width and a depth, or be 'none'."));
    if (!none || !scenario->ruleset->field)
        return read_ground(loaded, none ? NULL : field, heading, error);
    if (field && !scenario->ruleset->table_steps)
        return refuse_at(error, field->value.place, _("These rules do not provide for that."));
    const Node *victory = node_entry(loaded->root, "victory");
    if (victory && heading->objectives)
        return refuse_at(error, victory->key.place,
                         _("With 'field: none' the game cannot tell who holds an objective. Remove 'victory' or "
                           "'objectives', and name the winner yourselves when you end the game."));
    scenario->ruleset = ruleset_for_table(scenario->ruleset, document_alloc(loaded->document, sizeof(TableRuleset)));
    scenario->field = (Field){MAX_FIELD_SIZE, MAX_FIELD_SIZE};
    /* Even an empty list is walked from its start, and C allows no arithmetic on a null pointer. */
    loaded->terrain = document_alloc(loaded->document, 0);
    scenario->objectives = document_alloc(loaded->document, 0);
    const Node *const unused[] = {heading->terrain_kinds, heading->terrain, heading->objectives};
    for (int index = 0; index < COUNT_OF(unused); index++)
        if (unused[index])
            warn_at(loaded->warnings, unused[index]->key.place, _("With 'field: none', '%s' is left to the players."),
                    unused[index]->key.text);
    return true;
}

bool scenario_plays_itself(const Scenario *scenario, GError **error)
{
    if (scenario->free_play)
        return refuse_at(error, NOWHERE,
                         _("With 'free_play' or 'units: none' this scenario needs a person to run it. Start it as "
                           "a game: under Play in the browser, or with 'hetman game new'."));
    return !uses_miniatures(scenario->ruleset) ||
           refuse_at(
               error, NOWHERE,
               _("With 'field: none' this scenario is for real miniatures, and has no field to play on or draw. "
                 "Give it a field, or start it as a game: under Play in the browser, or with 'hetman game new'."));
}

LoadedScenario *scenario_read(ScenarioSource *source, GError **error)
{
    g_autoptr(LoadedScenario) loaded = g_new0(LoadedScenario, 1);
    loaded->document = g_steal_pointer(&source->document);
    loaded->root = source->root;
    loaded->warnings = g_ptr_array_new_with_free_func(g_free);
    loaded->unit_nodes = g_ptr_array_new();
    loaded->scenario.ruleset = read_ruleset(source->root, error);

    Heading heading = {0};
    bool read = loaded->scenario.ruleset && read_heading(loaded, &heading, error) &&
                read_house_rules(loaded, heading.house_rules, source, error) && read_field(loaded, &heading, error) &&
                read_sides(loaded, heading.sides, source->folder, error) &&
                read_first_turn(loaded, heading.first_turn, error) && lay_terrain(loaded, error) &&
                muster_armies(loaded, error) && read_staffs(loaded, error);
    return read ? g_steal_pointer(&loaded) : NULL;
}

void scenario_free(LoadedScenario *loaded)
{
    if (!loaded)
        return;
    g_ptr_array_unref(loaded->warnings);
    g_ptr_array_unref(loaded->unit_nodes);
    document_free(loaded->document);
    g_free(loaded);
}
