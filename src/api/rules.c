#include <hetman/rules.h>

#include "api/bridge.h"
#include "engine/wording/translate.h"
#include "render/rulebook.h"

/* Finds a rulebook by its name, or by the number of one of its rules. */
static const RulebookFile *find_topic(const char *topic, const Node **rule, GError **error)
{
    Nearest nearest = nearest_to(topic);
    for (int index = 0; rulebook_at(index); index++) {
        const RulebookFile *book = rulebook_file(rulebook_at(index));
        if (g_ascii_strcasecmp(topic, book->rulebook->name) == 0)
            return book;
        nearest_offer(&nearest, book->rulebook->name);
        for_each_child (entry, book->rules) {
            if (g_ascii_strcasecmp(topic, entry->key.text) == 0) {
                *rule = entry;
                return book;
            }
            nearest_offer(&nearest, entry->key.text);
        }
    }
    refuse_unknown(error, NOWHERE, _("There is no rulebook or rule '%s'."), &nearest);
    return NULL;
}

char *hm_rules_describe(const char *topic, const char *const *house_rules, hm_format format, hm_error **error)
{
    if (!topic && house_rules && *house_rules) {
        refuse_at(as_gerror(error), NOWHERE, _("Name the rulebook that the house rules are for."));
        return NULL;
    }
    if (!topic)
        return format == HM_JSON ? json_finish(rulebooks_json()) : rulebooks_text();

    const Node *rule = NULL;
    const RulebookFile *book = find_topic(topic, &rule, as_gerror(error));
    if (!book)
        return NULL;
    g_autoptr(Document) document = document_new();
    g_autofree void *settings = rulebook_defaults(book->rulebook);
    const Node *changes = assignments_read(document, house_rules, as_gerror(error));
    if (!changes || !read_record(changes, book->rulebook->keys, settings, as_gerror(error)))
        return NULL;
    if (format == HM_JSON)
        return json_finish(rule ? rule_json(rule) : rulebook_json(book, settings));
    return rule ? rule_text(book, rule, settings) : rulebook_text(book, settings);
}

char *hm_rules_manual(const char *rulebook, hm_error **error)
{
    const Rulebook *book = rulebook_named(rulebook, NOWHERE, as_gerror(error));
    return book ? rulebook_markdown(rulebook_file(book)) : NULL;
}
