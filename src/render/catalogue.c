#include "render/catalogue.h"

#include "engine/battle/unit.h"
#include "engine/questions/call.h"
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
        json_object_set_new(json, "settings", key_help_json(file->rulebook->keys, file->defaults));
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

json_t *catalogue_json(void)
{
    json_t *json = json_pack("{ss}", "version", HETMAN_VERSION);
    json_object_set_new(json, "questions", all_questions());
    json_object_set_new(json, "rulebooks", all_rulebooks());
    json_object_set_new(json, "deck", deck());
    for (int index = 0; system_at(index); index++)
        for (const CatalogueEntry *entry = system_at(index)->catalogue; entry && entry->name; entry++)
            json_object_set_new(json, entry->name,
                                entry->keys ? key_defaults_json(entry->keys, entry->size)
                                            : json_of_names(entry->names));
    return json;
}
