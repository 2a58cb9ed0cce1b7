/* A trait in a few words. One that is data is worded from its effects, so the user's own are too. */
#include "formats/rulebook.h"
#include "render/paper/handout.h"

/* `titles` may be NULL. */
static char *names_text(uint32_t set, const char *const *names, const char *const *titles)
{
    GString *list = g_string_new(NULL);
    for (int index = 0; names[index]; index++)
        if (set & BIT(index))
            list_in(list, ", ",
                    titles && titles[index] ? g_strdup(translate(titles[index])) : name_in_words(names[index]));
    return g_string_free(list, false);
}

static char *condition_words(const Key *fact, const Conditions *when)
{
    static const char *const HAVING[] = {[FACT_UNIT_HAS] = N_("if it has: %s"),
                                         [FACT_ENEMY_HAS] = N_("if its enemy has: %s"),
                                         [FACT_ENEMY_LACKS] = N_("unless its enemy has: %s")};
    if (fact->type == KEY_WORD) {
        size_t which = (fact->offset - offsetof(Conditions, words)) / WORD_SIZE;
        g_autofree char *word = name_in_words(when->words[which]);
        return *word ? g_strdup_printf(translate(HAVING[which]), word) : NULL;
    }
    uint32_t wanted = (uint32_t)key_number(fact, when);
    if (wanted == 0)
        return NULL;
    const char *dot = strchr(fact->name, '.');
    g_autofree char *name = name_in_words(dot ? dot + 1 : fact->name);
    if (fact->type != KEY_SET)
        return wanted == FACT_TRUE ? g_steal_pointer(&name) : g_strdup_printf(_("not %s"), name);
    g_autofree char *values = names_text(wanted, fact->choices, NULL);
    return g_str_has_prefix(fact->name, "enemy.") ? g_strdup_printf(_("enemy's %s: %s"), name, values)
                                                  : g_strdup_printf("%s: %s", name, values);
}

static char *change_text(const PaperHooks *hooks, const TraitLanguage *language, const Effect *effect)
{
    if (*effect->note)
        return g_strdup(translate(effect->note));
    if (effect->grants)
        return names_text(effect->grants, language->built_in_names, NULL);
    g_autofree char *topics =
        effect->checks ? names_text(effect->checks, language->check_names, hooks ? hooks->check_titles : NULL)
                       : names_text(effect->stats, language->stat_names, hooks ? hooks->stat_titles : NULL);
    bool is_roll = effect->stats && language->stats[__builtin_ctz(effect->stats)].low_wins;
    GString *changes = g_string_new(NULL);
    list_in(changes, ", ", effect->modify ? g_strdup_printf("%+d", effect->modify) : NULL);
    list_in(changes, ", ",
            effect->raise_to ? g_strdup_printf(is_roll ? "%d+" : _("at least %d"), effect->raise_to) : NULL);
    list_in(changes, ", ", effect->reroll ? g_strdup(_("– failures are rolled again")) : NULL);
    list_in(changes, ", ", effect->waive ? g_strdup(_("– always succeeds")) : NULL);
    list_in(changes, ", ", effect->forbid ? g_strdup(_("– always fails")) : NULL);
    list_in(changes, ", ", effect->sixes_skip ? g_strdup(_("– a 6 skips the next roll")) : NULL);
    g_string_prepend(g_string_prepend_c(changes, ' '), topics);
    return g_string_free(changes, false);
}

static char *effect_text(const Typist *typist, const TraitLanguage *language, const Effect *effect)
{
    g_autofree char *change = change_text(typist->battle->ruleset->paper, language, effect);
    g_autoptr(GString) limits = g_string_new(NULL);
    for_each_key (fact, language->facts)
        list_in(limits, "; ", condition_words(fact, &effect->when));
    if (effect->radius > 0) {
        g_autofree char *radius = length_text(typist, effect->radius);
        list_in(limits, "; ",
                g_strdup_printf(effect->audience == AUDIENCE_FRIENDS ? _("also for friends within %s")
                                                                     : _("for enemies within %s"),
                                radius));
    }
    GString *text = g_string_new(NULL);
    g_string_printf(text, effect->roller == ROLLER_ENEMY ? _("for its enemy, %s") : "%s", change);
    if (limits->len > 0)
        g_string_append_printf(text, " (%s)", limits->str);
    return g_string_free(text, false);
}

char *trait_text(const Typist *typist, const char *name)
{
    const Battle *battle = typist->battle;
    const PaperHooks *hooks = battle->ruleset->paper;
    const TraitBook *book = trait_book_of(battle->ruleset->rulebooks[0], battle->scenario->rules[0]);
    Label label = book ? trait_named(book, name) : NO_LABEL;
    if (label >= LABEL_BUILT_IN && hooks && hooks->trait)
        return words_text(typist, hooks->trait(battle, label - LABEL_BUILT_IN));
    if (label == NO_LABEL || label >= LABEL_BUILT_IN)
        return g_strdup(_("see the rules."));
    const DataTrait *trait = trait_at(book, label);
    GString *list = g_string_new(NULL);
    for (int32_t index = 0; index < trait->count; index++)
        list_in(list, "; ", effect_text(typist, book->language, &trait->effects[index]));
    return g_string_free(g_string_append(list, g_str_has_suffix(list->str, ".") ? "" : "."), false);
}
