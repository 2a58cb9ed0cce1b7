#include "render/trait_help.h"

#include "engine/wording/say_key.h"
#include "engine/wording/text.h"
#include "engine/wording/translate.h"
#include "formats/rulebook.h"
#include "formats/traits.h"
#include "render/key_help.h"

static json_t *topics_json(const TraitLanguage *language, const char *const *names, const TraitTopic *topics)
{
    json_t *list = json_array();
    for (int topic = 0; names[topic]; topic++) {
        json_t *verbs = json_array();
        json_t *facts = json_array();
        for (int verb = 0; VERB_NAMES[verb]; verb++)
            if (topics[topic].verbs & BIT(verb))
                json_array_append_new(verbs, json_string(VERB_NAMES[verb]));
        for (int fact = 0; language->facts[fact].name; fact++)
            if (topics[topic].facts & BIT(fact))
                json_array_append_new(facts, json_string(language->facts[fact].name));
        json_array_append_new(list, json_pack("{sssssoso}", "name", names[topic], "help", translate(topics[topic].help),
                                              "effects", verbs, "facts", facts));
    }
    return list;
}

static void write_names(FILE *out, const char *heading, const json_t *names)
{
    enum { INDENT = 6 };
    g_autoptr(GString) line = g_string_new(heading);
    for (size_t index = 0; index < json_array_size(names); index++)
        g_string_append_printf(line, "%s %s", index > 0 ? "," : "", json_string_value(json_array_get(names, index)));
    write_wrapped(out, line->str, INDENT);
}

static void write_topics(FILE *out, json_t *topics)
{
    size_t index = 0;
    json_t *topic = NULL;
    json_array_foreach (topics, index, topic) {
        fprintf(out, "  %s: %s\n", json_string_value(json_object_get(topic, "name")),
                json_string_value(json_object_get(topic, "help")));
        write_names(out, _("Effects:"), json_object_get(topic, "effects"));
        write_names(out, _("Facts:"), json_object_get(topic, "facts"));
    }
    json_decref(topics);
}

static void write_facts(FILE *out, const Key *facts)
{
    for_each_key (fact, facts) {
        fprintf(out, "  %s: %s; ", fact->name, translate(fact->help));
        say_key_expects(out, fact);
        fputc('\n', out);
    }
}

/* The key of one effect, inside the key of a map of traits. */
static const Key *effect_key(const TraitLanguage *language)
{
    return language->traits_key->keys[1].keys;
}

static void write_library(FILE *out, const TraitBook *book)
{
    for (int32_t index = 0; book->library && index < book->library->count; index++) {
        const DataTrait *trait = &book->library->traits[index];
        fprintf(out, "  %s:%s", trait->name, trait->count > 1 ? "\n" : "");
        for (int32_t effect = 0; effect < trait->count; effect++) {
            fputs(trait->count > 1 ? "    - " : " ", out);
            say_key_value(out, effect_key(book->language), &trait->effects[effect]);
            fputc('\n', out);
        }
    }
}

static const TraitBook *book_of(const Rulebook *rulebook)
{
    return rulebook->language ? trait_book_of(rulebook, rulebook_file(rulebook)->defaults) : NULL;
}

void write_trait_help(FILE *out)
{
    for (int index = 0; rulebook_at(index); index++) {
        const TraitBook *book = book_of(rulebook_at(index));
        if (!book)
            continue;
        const TraitLanguage *language = book->language;
        const char *name = rulebook_at(index)->name;
        fprintf(out, _("\nThe keys of an effect in %s:\n"), name);
        for_each_key (key, effect_key(language)->keys)
            fprintf(out, "  %s: %s\n", key->name, translate(key->help));
        fprintf(out, _("\nChecks in %s:\n"), name);
        write_topics(out, topics_json(language, language->check_names, language->checks));
        fprintf(out, _("\nStats in %s:\n"), name);
        write_topics(out, topics_json(language, language->stat_names, language->stats));
        fprintf(out, _("\nFacts in %s, for 'when':\n"), name);
        write_facts(out, language->facts);
        fprintf(out, _("\nThe library of %s:\n"), name);
        write_library(out, book);
    }
}

json_t *trait_help_json(void)
{
    json_t *all = json_object();
    for (int index = 0; rulebook_at(index); index++) {
        const TraitBook *book = book_of(rulebook_at(index));
        if (!book)
            continue;
        const TraitLanguage *language = book->language;
        json_object_set_new(
            all, rulebook_at(index)->name,
            json_pack("{sosososo}", "checks", topics_json(language, language->check_names, language->checks), "stats",
                      topics_json(language, language->stat_names, language->stats), "facts",
                      key_help_json(language->facts, &(Conditions){0}), "library",
                      book->library ? json_of_key(language->traits_key, book->library) : json_object()));
    }
    return all;
}
