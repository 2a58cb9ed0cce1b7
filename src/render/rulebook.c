#include "render/rulebook.h"

#include "engine/wording/say_key.h"
#include "engine/wording/text.h"
#include "engine/wording/translate.h"
#include "render/key_help.h"

#include <string.h>

/* What a designer needs in order to write traits: each ruleset's keys, checks, stats, facts and library. */

/* The caller frees the list, and not the names. */
static const char **fact_names(const TraitLanguage *language)
{
    GPtrArray *names = g_ptr_array_new();
    for_each_key (fact, language->facts)
        g_ptr_array_add(names, (char *)fact->name);
    g_ptr_array_add(names, NULL);
    return (const char **)g_ptr_array_free(names, false);
}

static json_t *topics_json(const char *const *facts, const char *const *names, const TraitTopic *topics)
{
    json_t *list = json_array();
    for (int topic = 0; names[topic]; topic++)
        json_array_append_new(list, json_pack("{sssssoso}", "name", names[topic], "help", translate(topics[topic].help),
                                              "effects", json_of_members(topics[topic].verbs, VERB_NAMES), "facts",
                                              json_of_members(topics[topic].facts, facts)));
    return list;
}

static void write_names(FILE *out, const char *heading, uint32_t set, const char *const *names)
{
    enum { INDENT = 6 };
    g_autoptr(GString) line = g_string_new(heading);
    for (int index = 0; names[index]; index++)
        if (set & BIT(index))
            g_string_append_printf(line, "%s %s", line->len > strlen(heading) ? "," : "", names[index]);
    write_wrapped(out, line->str, INDENT);
}

static void write_topics(FILE *out, const char *const *facts, const char *const *names, const TraitTopic *topics)
{
    for (int topic = 0; names[topic]; topic++) {
        fprintf(out, "  %s: %s\n", names[topic], translate(topics[topic].help));
        write_names(out, _("Effects:"), topics[topic].verbs, VERB_NAMES);
        write_names(out, _("Facts:"), topics[topic].facts, facts);
    }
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

static void write_trait_help(FILE *out)
{
    for (int index = 0; rulebook_at(index); index++) {
        const TraitBook *book = book_of(rulebook_at(index));
        if (!book)
            continue;
        const TraitLanguage *language = book->language;
        g_autofree const char **facts = fact_names(language);
        const char *name = rulebook_at(index)->name;
        fprintf(out, _("\nThe keys of an effect in %s:\n"), name);
        for_each_key (key, effect_key(language)->keys)
            fprintf(out, "  %s: %s\n", key->name, translate(key->help));
        fprintf(out, _("\nChecks in %s:\n"), name);
        write_topics(out, facts, language->check_names, language->checks);
        fprintf(out, _("\nStats in %s:\n"), name);
        write_topics(out, facts, language->stat_names, language->stats);
        fprintf(out, _("\nFacts in %s, for 'when':\n"), name);
        write_facts(out, language->facts);
        fprintf(out, _("\nThe library of %s:\n"), name);
        write_library(out, book);
    }
}

static json_t *trait_help_json(void)
{
    json_t *all = json_object();
    for (int index = 0; rulebook_at(index); index++) {
        const TraitBook *book = book_of(rulebook_at(index));
        if (!book)
            continue;
        const TraitLanguage *language = book->language;
        g_autofree const char **facts = fact_names(language);
        json_object_set_new(
            all, rulebook_at(index)->name,
            json_pack("{sosososo}", "checks", topics_json(facts, language->check_names, language->checks), "stats",
                      topics_json(facts, language->stat_names, language->stats), "facts",
                      key_help_json(language->facts, &(Conditions){0}), "library",
                      book->library ? json_of_key(language->traits_key, book->library) : json_object()));
    }
    return all;
}

/* The rulebooks themselves. */

/* The extras have no numbers of their own. Their page shows what traits can say. */
static bool is_extras(const RulebookFile *book)
{
    return strcmp(book->rulebook->name, "extras") == 0;
}

static const char *title_of(const Node *rule)
{
    return translate_in(rule->key.text, node_entry(rule, "title")->value.text);
}

/* A rule's "source" or "ruling", or NULL. */
static const char *part_of(const Node *rule, const char *part)
{
    const Node *entry = node_entry(rule, part);
    return entry ? translate(entry->value.text) : NULL;
}

char *rulebooks_text(void)
{
    Text text;
    FILE *out = text_open(&text);
    for (int index = 0; rulebook_at(index); index++)
        fprintf(out, "%-10s %s\n", rulebook_at(index)->name, translate(rulebook_file(rulebook_at(index))->title));
    fputs(_("\n'hetman rules NAME' gives a rulebook's numbers and switches, and 'hetman rules F12' one rule.\n"), out);
    fputs(_("'hetman rules extras' lists the checks that traits can alter, the facts of each, and the library.\n"),
          out);
    return text_close(&text);
}

json_t *rulebooks_json(void)
{
    json_t *list = json_array();
    for (int index = 0; rulebook_at(index); index++)
        json_array_append_new(list, json_pack("{ssss}", "name", rulebook_at(index)->name, "title",
                                              translate(rulebook_file(rulebook_at(index))->title)));
    return json_pack("{so}", "rulebooks", list);
}

static void write_setting(FILE *out, const Key *key, const void *settings)
{
    enum { HELP_COLUMN = 36 };
    long start = ftell(out);
    fprintf(out, "  %s: ", key->name);
    say_key_value(out, key, settings);
    int width = (int)(ftell(out) - start);
    fprintf(out, "%*s# %s", greater(HELP_COLUMN - width, 2), "", translate(key->help));
    if (key->type == KEY_CHOICE) {
        fputs("; ", out);
        say_key_expects(out, key);
    }
    fputc('\n', out);
}

bool is_price_weights(const char *setting)
{
    return strcmp(setting, "prices") == 0;
}

/* Records of records, such as the terrain, get a line for each. */
static void write_settings(FILE *out, const Key *keys, const void *settings)
{
    for_each_key (key, keys) {
        if (key->type == KEY_NODE)
            continue;
        if (is_price_weights(key->name)) {
            fprintf(out, "  # %s: %s\n", key->name, _("the formula's weights, which 'hetman fit' finds"));
            continue;
        }
        if (key->type != KEY_RECORD || key->keys[0].type != KEY_RECORD) {
            write_setting(out, key, settings);
            continue;
        }
        fprintf(out, "  %s:  # %s\n", key->name, translate(key->help));
        for_each_key (inner, key->keys) {
            fprintf(out, "    %s: ", inner->name);
            say_key_value(out, inner, (const char *)settings + key->offset);
            fputc('\n', out);
        }
    }
}

char *rulebook_text(const RulebookFile *book, const void *settings)
{
    Text text;
    FILE *out = text_open(&text);
    fprintf(out, "%s: %s\n%s\n\n", book->rulebook->name, translate(book->title), translate(book->credit));
    if (!is_extras(book)) {
        fputs(_("Numbers and switches, which 'house_rules' or --rule NAME=VALUE change:\n"), out);
        write_settings(out, book->rulebook->keys, settings);
        fputc('\n', out);
    }
    fputs(_("Rules:\n"), out);
    for_each_child (rule, book->rules)
        fprintf(out, "  %-4s %s\n", rule->key.text, title_of(rule));
    if (is_extras(book))
        write_trait_help(out);
    return text_close(&text);
}

json_t *rule_json(const Node *rule)
{
    return json_pack("{ssssss?ss?}", "rule", rule->key.text, "title", title_of(rule), "source", part_of(rule, "source"),
                     "ruling", part_of(rule, "ruling"));
}

json_t *rulebook_json(const RulebookFile *book, const void *settings)
{
    json_t *values = json_object();
    json_t *rules = json_array();
    json_add_record(values, book->rulebook->keys, settings);
    for_each_child (rule, book->rules)
        json_array_append_new(rules, rule_json(rule));
    return json_pack("{sssssssososo*}", "name", book->rulebook->name, "title", translate(book->title), "credit",
                     translate(book->credit), "settings", values, "rules", rules, "traits",
                     is_extras(book) ? trait_help_json() : NULL);
}

static bool cites(const char *help, const char *number)
{
    for (const char *at = strstr(help, number); at; at = strstr(at + 1, number))
        if (!g_ascii_isdigit(at[strlen(number)]))
            return true;
    return false;
}

static void write_part(FILE *out, const char *heading, const char *words)
{
    if (!words)
        return;
    fputs(heading, out);
    write_wrapped(out, words, 2);
}

char *rule_text(const RulebookFile *book, const Node *rule, const void *settings)
{
    Text text;
    FILE *out = text_open(&text);
    fprintf(out, "%s. %s (%s)\n", rule->key.text, title_of(rule), book->rulebook->name);
    write_part(out, _("\nFrom the source:\n"), part_of(rule, "source"));
    write_part(out, _("\nOur ruling:\n"), part_of(rule, "ruling"));
    const char *heading = _("\nNumbers and switches:\n");
    for_each_key (key, book->rulebook->keys) {
        if (cites(key->help, rule->key.text)) {
            fputs(heading, out);
            write_settings(out, (const Key[]){*key, {0}}, settings);
            heading = "";
        }
    }
    return text_close(&text);
}

char *rulebook_markdown(const RulebookFile *book)
{
    Text text;
    FILE *out = text_open(&text);
    fprintf(out, "# `%s`: %s\n\n%s\n\n", book->rulebook->name, translate(book->title), translate(book->credit));
    fprintf(out, _("This page is the output of `hetman rules %s --markdown`.\n\n"), book->rulebook->name);
    fputs(_("## Rules\n\n| Rule | From the source | Our ruling |\n|---|---|---|\n"), out);
    for_each_child (rule, book->rules) {
        const char *source = part_of(rule, "source");
        const char *ruling = part_of(rule, "ruling");
        fprintf(out, "| **%s** %s | %s | %s |\n", rule->key.text, title_of(rule), source ? source : "",
                ruling ? ruling : "");
    }
    if (is_extras(book)) {
        fputs(_("\n## What traits can say\n\n```"), out);
        write_trait_help(out);
        fputs("```\n", out);
        return text_close(&text);
    }
    fputs(_("\n## Numbers and switches\n\nChange any of them under `house_rules`, or with `--rule "
            "NAME=VALUE`.\n\n```yaml\nhouse_rules:\n"),
          out);
    write_settings(out, book->rulebook->keys, book->defaults);
    fputs("```\n", out);
    return text_close(&text);
}
