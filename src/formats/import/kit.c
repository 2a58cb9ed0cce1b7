#include "formats/import/kit.h"

#include "formats/import/dialect.h"
#include "formats/import/lexicon.h"
#include "wording/translate.h"

#include <stdlib.h>
#include <string.h>

enum { NO_SAVE = 7 };

int32_t pips_of_save(int32_t save)
{
    return NO_SAVE - clamped(save, 1, NO_SAVE);
}

void put_save(Document *document, Node *wearer, Protection protection)
{
    int32_t pips = protection.suit + protection.shield + protection.barding + protection.hide + protection.saddle;
    if (pips > 0 && !node_entry(wearer, "save"))
        put_decimal(document, wearer, "save", WHOLE(greater(NO_SAVE - pips, 1)));
}

static int32_t whole_number(const char *text)
{
    return (int32_t)CLAMP(strtol(text, NULL, 10), 0, 1000);
}

/* What stands in brackets, or "". The caller frees it. */
static char *parameter_of(const char *name)
{
    const char *open = strchr(name, '(');
    return open ? g_strstrip(g_strndup(open + 1, strcspn(open + 1, ")"))) : g_strdup("");
}

static int64_t range_of(const Node *weapon)
{
    int64_t range = 0;
    read_decimal(entry_text(weapon, "range"), &range);
    return range;
}

void kit_arm(Kit *kit, const char *name, Node *weapon)
{
    const Node *held = node_entry(kit->unit, "weapon");
    bool better = !held || (kit->weapon_name && range_of(weapon) > range_of(held));
    if (held && g_strcmp0(kit->weapon_name, name) != 0)
        remark_left_out(kit->remarks, better ? kit->weapon_name : name);
    if (!better)
        return;
    document_put(kit->document, kit->unit, "weapon", weapon);
    kit->weapon_name = document_keep(kit->document, name);
}

/* Each of the take_ functions below returns whether it had a use for the parameter. */
static bool take_hatred(Kit *kit, const char *parameter)
{
    g_autofree char *tag = plain_name(parameter);
    bool of_all = !parameter[0] || lexicon_value("hates", parameter);
    const Node *hated = node_entry(kit->unit, "hates");
    bool has_room = !hated || node_count(hated) < dialect_key(fantasy_dialect(), "hates")->max;
    bool usable = has_room && tag[0] && dialect_accepts(fantasy_dialect(), "hates", tag);
    if (of_all || usable)
        put_member(kit->document, kit->unit, of_all ? "traits" : "hates", of_all ? "hatred" : tag);
    return of_all || usable;
}

static bool take_number(Kit *kit, const Node *rule, const char *parameter)
{
    const char *key = entry_text(rule, "sets");
    bool usable = parameter[0] && dialect_accepts(fantasy_dialect(), key, parameter);
    if (usable || !node_entry(kit->unit, key))
        put_text(kit->document, kit->unit, key, usable ? parameter : entry_text(rule, "usual"));
    return usable;
}

/* The parameter is a save, as "5+", or a count of pips. */
static bool take_hide(Kit *kit, const Node *rule, const char *parameter)
{
    int32_t number = whole_number(parameter);
    int32_t pips = strchr(parameter, '+') > parameter ? pips_of_save(number) : number;
    kit->protection.hide = greater(kit->protection.hide, number > 0 ? pips : whole_number(entry_text(rule, "hide")));
    return number > 0;
}

static void take_armour(Kit *kit, const Node *rule)
{
    Protection *worn = &kit->protection;
    int32_t suit = node_entry(rule, "save") ? pips_of_save(whole_number(entry_text(rule, "save"))) : 0;
    bool is_best = suit > worn->suit || !node_entry(kit->unit, "armour");
    if (node_entry(rule, "armour") && is_best && kit->striker == kit->unit)
        put_text(kit->document, kit->unit, "armour", entry_text(rule, "armour"));
    worn->suit = greater(worn->suit, suit);
    worn->shield = greater(worn->shield, whole_number(entry_text(rule, "shield")));
    worn->barding = greater(worn->barding, whole_number(entry_text(rule, "barding")));
}

static void take_words(Kit *kit, const Node *rule)
{
    if (node_entry(rule, "trait"))
        put_member(kit->document, kit->unit, "traits", entry_text(rule, "trait"));
    if (node_entry(rule, "blows"))
        put_member(kit->document, kit->striker, "traits", entry_text(rule, "blows"));
    if (node_entry(rule, "kind"))
        put_text(kit->document, kit->unit, "kind", entry_text(rule, "kind"));
    if (node_entry(rule, "command"))
        put_member(kit->document, kit->unit, "command", entry_text(rule, "command"));
}

/* Our word for what a rule gives, or else its usual name. */
static const char *gist_of(const Node *rule)
{
    static const char *const KEYS[] = {"trait", "blows", "command", "sets"};
    for (int index = 0; index < COUNT_OF(KEYS); index++)
        if (node_entry(rule, KEYS[index]))
            return entry_text(rule, KEYS[index]);
    return entry_list(rule, "names")->first->value.text;
}

static bool has_room_for_trait(const Node *bearer, const char *trait)
{
    if (has_member(bearer, "traits", trait))
        return true;
    g_autoptr(GString) all = g_string_new(trait);
    for_each_child (held, entry_list(bearer, "traits"))
        g_string_append_printf(all, ",%s", held->value.text);
    return dialect_accepts(fantasy_dialect(), "traits", all->str);
}

static bool is_playable(const Kit *kit, const Node *rule)
{
    if (node_entry(rule, "blows"))
        return !kit->is_hull && has_room_for_trait(kit->striker, entry_text(rule, "blows"));
    return !node_entry(rule, "trait") || has_room_for_trait(kit->unit, entry_text(rule, "trait"));
}

static void take_rule(Kit *kit, const Node *rule, const char *name, bool exact)
{
    if (!is_playable(kit, rule)) {
        remark_left_out(kit->remarks, name);
        return;
    }
    g_autofree char *parameter = parameter_of(name);
    take_words(kit, rule);
    take_armour(kit, rule);
    if (node_entry(rule, "weapon"))
        kit_arm(kit, name, copy_to_place(kit->document, node_entry(rule, "weapon"), kit->unit->value.place));
    bool parameter_used = node_entry(rule, "hates")  ? take_hatred(kit, parameter)
                          : node_entry(rule, "sets") ? take_number(kit, rule, parameter)
                          : node_entry(rule, "hide") ? take_hide(kit, rule, parameter)
                                                     : !parameter[0];
    if (!parameter_used && node_entry(rule, "hates"))
        remark_left_out(kit->remarks, name);
    else if (!exact || !parameter_used || node_entry(rule, "rough"))
        remark_approximated(kit->remarks, name, gist_of(rule));
}

bool kit_take_known(Kit *kit, const char *name)
{
    const Node *rule = lexicon_rule(name);
    if (rule) {
        take_rule(kit, rule, name, true);
        return true;
    }
    if (strlen(name) >= NAME_SIZE)
        return false;
    g_autofree char *list = commas_for_joints(name);
    g_auto(GStrv) parts = g_strsplit(list, ", ", -1);
    bool any_known = false;
    for (char **part = parts; *part; part++)
        any_known |= lexicon_rule(*part) != NULL;
    for (char **part = parts; any_known && *part; part++)
        if (g_strcmp0(*part, entry_text(kit->striker, "name")) != 0)
            kit_take(kit, *part);
    return any_known;
}

bool kit_take_likeness(Kit *kit, const char *name)
{
    const Node *rule = lexicon_rule_like(name);
    if (rule)
        take_rule(kit, rule, name, false);
    return rule != NULL;
}

void kit_take(Kit *kit, const char *name)
{
    if (!kit_take_known(kit, name) && !kit_take_likeness(kit, name))
        remark_left_out(kit->remarks, name);
}

void kit_arm_machine(Kit *kit, const char *name)
{
    if (!node_entry(kit->unit, "weapon") && !kit_take_known(kit, name) && !kit_take_likeness(kit, name))
        remark_left_out(kit->remarks, _("the machine's shooting"));
}

void kit_appoint(Kit *kit, const char *officers)
{
    g_auto(GStrv) posts = g_strsplit(officers, ",", -1);
    for (char **post = posts; *post; post++)
        put_member(kit->document, kit->unit, "command", *post);
}
