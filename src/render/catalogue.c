#include "render/catalogue.h"

#include "engine/battle/unit.h"
#include "engine/miniatures/staging.h"
#include "engine/system.h"
#include "engine/wording/text.h"
#include "engine/wording/translate.h"
#include "formats/rulebook.h"
#include "render/answer.h"
#include "render/key_help.h"
#include "render/rulebook.h"

char *questions_text(void)
{
    Text text;
    FILE *out = text_open(&text);
    for (int index = 0; question_at(index); index++)
        fprintf(out, "%-24s %s\n", question_at(index)->name, translate(question_at(index)->help));
    fputs(_("\n'hetman ask QUESTION --help' lists a question's facts.\n"), out);
    return text_close(&text);
}

json_t *questions_json(void)
{
    json_t *list = json_array();
    for (int index = 0; question_at(index); index++)
        json_array_append_new(
            list, json_pack("{ssss}", "name", question_at(index)->name, "help", translate(question_at(index)->help)));
    return json_pack("{so}", "questions", list);
}

char *question_help_text(const Question *question)
{
    g_autofree void *facts = default_record(question->facts, question->facts_size);
    g_autofree char *outcomes = g_strjoinv(", ", (char **)question->outcomes);
    Text text;
    FILE *out = text_open(&text);
    fprintf(out, _("%s: %s\n\nFacts, with their defaults:\n"), question->name, translate(question->help));
    write_key_help(out, question->facts, facts);
    for_each_key (key, question->facts) {
        if (is_unit_fact(question, key->name)) {
            fprintf(out, _("\nWith --from FILE, %s=NAME takes a unit from a scenario or army file.\n"), key->name);
            break;
        }
    }
    fputs(_("\nOutcomes:\n"), out);
    write_wrapped(out, outcomes, 2);
    fprintf(out, _("\nExample:\n  hetman ask %s %s\n"), question->name, question->example);
    return text_close(&text);
}

json_t *question_help_json(const Question *question)
{
    return json_pack("{sssssssoso}", "name", question->name, "help", translate(question->help), "example",
                     question->example, "facts", key_defaults_json(question->facts, question->facts_size), "outcomes",
                     json_of_names(question->outcomes));
}

/* The example of its --help, as the facts that a form opens with. */
static json_t *example_facts(const Question *question)
{
    g_autoptr(Document) document = document_new();
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) words = NULL;
    Node *facts = document_node(document, NODE_MAP, NOWHERE);
    g_shell_parse_argv(question->example, NULL, &words, &error);
    for (char **word = words; !error && *word && !g_str_has_prefix(*word, "--"); word++)
        document_assign(document, facts, *word, &error);
    if (error)
        g_error("%s: %s", question->name, error->message);
    return json_of_node_as_text(facts);
}

static json_t *all_questions(void)
{
    json_t *list = json_array();
    for (int index = 0; question_at(index); index++) {
        json_t *json = question_help_json(question_at(index));
        json_object_set_new(json, "rulebook", json_string(question_at(index)->rulebook->name));
        json_object_set_new(json, "example", example_facts(question_at(index)));
        json_array_append_new(list, json);
    }
    return list;
}

static json_t *library_traits(const RulebookFile *file)
{
    const TraitBook *book = trait_book_of(file->rulebook, file->defaults);
    json_t *names = json_array();
    for (int32_t index = 0; book && book->library && index < book->library->count; index++)
        json_array_append_new(names, json_string(book->library->traits[index].name));
    return names;
}

static json_t *all_rulebooks(void)
{
    json_t *list = json_array();
    for (int index = 0; rulebook_at(index); index++) {
        const RulebookFile *file = rulebook_file(rulebook_at(index));
        json_t *json = rulebook_json(file, file->defaults);
        json_t *settings = json_array();
        for_each_key (key, file->rulebook->keys) {
            if (is_price_weights(key->name)) {
                json_object_set_new(json, "has_prices", json_true());
                continue;
            }
            json_t *help = key_help_json((const Key[]){*key, {0}}, file->defaults);
            json_array_extend(settings, help);
            json_decref(help);
        }
        json_object_set_new(json, "settings", settings);
        json_object_set_new(json, "traits", library_traits(file));
        json_array_append_new(list, json);
    }
    return list;
}

/* Each card as it is written, with how it is shown. */
static json_t *deck(void)
{
    json_t *faces = json_object();
    for (Card card = 1; card <= JOKER; card++) {
        char code[WORD_SIZE];
        char face[WORD_SIZE];
        CARD_CODEC.write(card, code);
        card_write_symbols(card, face);
        json_object_set_new(faces, code, json_string(face));
    }
    return faces;
}

/* What it takes to start a game with no field, and to change its units. */

const char *const KEYS_OF_THE_PIECE[] = {"models", "mustered", "hidden", "with", "aim", "status", "points", NULL};

/* Adds those of the keys that `is_wanted`, or all of them if it is NULL. */
static void add_keys(json_t *list, const Key *keys, size_t size, bool (*is_wanted)(const Key *key))
{
    json_t *all = keys ? key_defaults_json(keys, size) : NULL;
    for (size_t index = 0; index < json_array_size(all); index++) {
        json_t *json = json_array_get(all, index);
        if (!is_wanted || is_wanted(key_named(keys, json_string_value(json_object_get(json, "name")))))
            json_array_append(list, json);
    }
    json_decref(all);
}

static bool is_name(const Key *key)
{
    return g_str_equal(key->name, "name");
}

/* A tracker's players mark what happens as it happens, so its forms ask for no timetable. */
static bool is_unscheduled(const Key *key)
{
    return key->scope != SCOPE_PLACING;
}

static bool is_option(const Key *key)
{
    return key->type == KEY_FLAG || key->type == KEY_CHOICE;
}

static bool needs_no_map(const Key *key)
{
    return key->type != KEY_POINT;
}

static bool is_card(const Key *key)
{
    return key->codec == &CARD_CODEC;
}

static void add_dealers_keys(json_t *role, json_t *side)
{
    static const Key WING[] = {{"wing", KEY_CHOICE, .choices = WING_NAMES + WING_LEFT, .initial = -1,
                                .help = N_("Its wing, if not by its place in the list (H9)")},
                               {0}};
    add_keys(role, POSTING_KEYS, sizeof(Posting), is_card);
    add_keys(role, WING, sizeof(WingId), NULL);
    add_keys(role, PLAN_KEYS, sizeof(Plan), needs_no_map);
    add_keys(side, PLAN_KEYS, sizeof(Plan), needs_no_map);
    for (int index = 0; system_at(index); index++)
        add_keys(side, system_at(index)->side_keys, system_at(index)->side_size, NULL);
}

static json_t *table_json(const Ruleset *ruleset, const Miniatures *miniatures)
{
    json_t *books = json_array();
    json_t *unit = json_array();
    json_t *role = json_array();
    json_t *side = json_array();
    json_t *setting = json_array();
    for (int index = 0; index < MAX_RULEBOOKS && ruleset->rulebooks[index]; index++)
        json_array_append_new(books, json_string(ruleset->rulebooks[index]->name));
    add_keys(unit, IDENTITY_KEYS, sizeof(Identity), is_tracker(ruleset) ? is_name : NULL);
    add_keys(unit, ruleset->unit_keys, ruleset->sheet_size, is_tracker(ruleset) ? is_unscheduled : NULL);
    if (ruleset->dealer) {
        add_dealers_keys(role, side);
    } else {
        add_keys(side, ruleset->side_keys, ruleset->side_size, is_option);
        add_keys(setting, ruleset->setting_keys, ruleset->setting_size, is_option);
    }
    g_autoptr(Document) document = document_new();
    return json_pack("{ss ss? sb si so so so so so so so}", "rules", ruleset_name(ruleset), "board",
                     ruleset->board ? ruleset->board->name : NULL, "deals", ruleset->dealer != NULL, "most_turns",
                     MAX_TURNS, "rulebooks", books, "unit", unit, "role", role, "side", side, "setting", setting,
                     "opening_keys", json_of_names(KEYS_OF_THE_PIECE), "plain_unit",
                     json_of_node_as_text(assignments_read(document, miniatures->plain_unit, NULL)));
}

static json_t *all_tables(void)
{
    json_t *list = json_array();
    for (int index = 0; system_at(index); index++)
        if (ruleset_of(system_at(index)) && system_at(index)->miniatures)
            json_array_append_new(list, table_json(ruleset_of(system_at(index)), system_at(index)->miniatures));
    return list;
}

json_t *catalogue_json(void)
{
    json_t *json = json_pack("{ss}", "version", HETMAN_VERSION);
    json_object_set_new(json, "questions", all_questions());
    json_object_set_new(json, "rulebooks", all_rulebooks());
    json_object_set_new(json, "deck", deck());
    json_object_set_new(json, "tables", all_tables());
    for (int index = 0; system_at(index); index++)
        for (const CatalogueEntry *entry = system_at(index)->catalogue; entry && entry->name; entry++)
            json_object_set_new(json, entry->name,
                                entry->keys ? key_defaults_json(entry->keys, entry->size)
                                            : json_of_names(entry->names));
    return json;
}
