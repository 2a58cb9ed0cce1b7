#include "formats/import/kit.h"

#include "engine/wording/translate.h"
#include "formats/import/dialect.h"
#include "formats/import/lexicon.h"

#include <string.h>

enum { NO_SAVE = 7, HIGHEST_RATING = 10 };

static int32_t pips_of_save(int32_t save)
{
    return save > 0 ? NO_SAVE - lesser(save, NO_SAVE) : 0;
}

int32_t save_of(Protection protection)
{
    int32_t pips = protection.suit + protection.shield + protection.barding + protection.hide + protection.saddle;
    return greater(NO_SAVE - pips, 1);
}

void put_better_roll(Document *document, Node *wearer, const char *key, int32_t roll)
{
    if (pips_of_save(roll) > pips_of_save(whole_number(entry_text(wearer, key))))
        put_decimal(document, wearer, key, WHOLE(roll));
}

static int32_t number_in(const Node *rule, const char *key)
{
    return whole_number(entry_text(rule, key));
}

bool kit_add_word(const Kit *kit, Node *bearer, const char *key, const char *word)
{
    g_autoptr(GString) all = g_string_new(word);
    for_each_child (held, entry_list(bearer, key))
        if (strcmp(held->value.folded, word) != 0)
            g_string_append_printf(all, ",%s", held->value.text);
    if (!*word || !dialect_accepts(fantasy_dialect(), key, all->str))
        return false;
    put_member(kit->intake->document, bearer, key, word);
    const Node *effects = strcmp(key, "traits") == 0 ? mapping_effects(kit->intake->mapping, word) : NULL;
    if (effects)
        intake_define_trait(kit->intake, word, effects);
    return true;
}

static bool add_words(Kit *kit, Node *bearer, const char *key, const Node *words)
{
    bool all = true;
    for_each_child (word, words) {
        bool denied = kit->lacks && has_member(kit->lacks, key, word->value.folded);
        all &= !denied && kit_add_word(kit, bearer, key, word->value.folded);
    }
    return all;
}

static bool take_hatred(Kit *kit, const char *foes)
{
    if (!*foes || lexicon_value("hates", foes))
        return kit_add_word(kit, kit->unit, "traits", "hatred");
    g_autoptr(GString) spelt = g_string_new(foes);
    g_string_replace(spelt, "&", " and ", 0);
    g_auto(GStrv) items = list_items(spelt->str);
    bool all = true;
    for (char **foe = items; *foe; foe++) {
        g_autofree char *tag = plain_name(*foe);
        all &= kit_add_word(kit, kit->unit, "hates", tag);
    }
    return all;
}

/* What an entry gives a key, or what the name's parameter does if the entry `sets` that key. */
static int32_t figure_for(const Meaning *meaning, const char *key)
{
    if (g_ascii_strcasecmp(entry_text(meaning->rule, "sets"), key) != 0)
        return number_in(meaning->rule, key);
    int32_t given = whole_number(meaning->parameter);
    return given > 0 ? given : number_in(meaning->rule, "usual");
}

static void take_protection(Kit *kit, const Meaning *meaning)
{
    Document *document = kit->intake->document;
    const Node *rule = meaning->rule;
    Protection *worn = &kit->protection;
    int32_t suit = pips_of_save(figure_for(meaning, "save"));
    bool is_best = suit > worn->suit || !node_entry(kit->unit, "armour");
    if (node_entry(rule, "armour") && is_best && kit->striker == kit->unit)
        put_text(document, kit->unit, "armour", entry_text(rule, "armour"));
    worn->suit = greater(worn->suit, suit);
    worn->shield = greater(worn->shield, number_in(rule, "shield"));
    worn->barding = greater(worn->barding, number_in(rule, "barding"));
    /* A hide's parameter is a save, as "5+", or a count of pips. */
    int32_t given = whole_number(meaning->parameter);
    int32_t pips = strchr(meaning->parameter, '+') > meaning->parameter ? pips_of_save(given) : given;
    if (node_entry(rule, "hide"))
        worn->hide = greater(worn->hide, given > 0 ? pips : number_in(rule, "hide"));
    put_better_roll(document, kit->unit, "ward", figure_for(meaning, "ward"));
}

/* False if any of them cannot be given. */
static bool take_words(Kit *kit, const Meaning *meaning)
{
    Document *document = kit->intake->document;
    const Node *rule = meaning->rule;
    const char *hated = entry_text(rule, "hates");
    bool all = add_words(kit, kit->unit, "traits", entry_list(rule, "trait"));
    all &= add_words(kit, kit->unit, "tags", entry_list(rule, "tags"));
    all &= add_words(kit, kit->unit, "command", entry_list(rule, "command"));
    all &= add_words(kit, kit->striker, "traits", entry_list(rule, "blows"));
    if (node_entry(rule, "steed"))
        all &= add_words(kit, (kit->steed ? kit->steed : kit)->striker, "traits", entry_list(rule, "steed"));
    all &= add_words(kit, kit->unit, "hates", entry_list(rule, "hates"));
    if (*hated)
        all &= take_hatred(kit, strcmp(hated, "true") == 0 ? meaning->parameter : hated);
    if (node_entry(rule, "kind"))
        put_text(document, kit->unit, "kind", entry_text(rule, "kind"));
    for_each_child (trait, entry_list(rule, "lacks")) {
        kit->lacks = kit->lacks ? kit->lacks : document_node(document, NODE_MAP, NOWHERE);
        put_member(document, kit->lacks, "traits", trait->value.folded);
        put_member(document, kit->lacks, "tags", trait->value.folded);
    }
    return all;
}

G_GNUC_PRINTF(2, 3) static void add_part(GString *gist, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_string_append(gist, gist->len > 0 ? ", " : "");
    g_string_append_vprintf(gist, format, arguments);
    va_end(arguments);
}

/* What it gives, in the words of an army file. The caller frees it. */
static char *gist_of(const Meaning *meaning)
{
    static const char *const WORDS[] = {"trait", "blows", "steed", "command", NULL};
    static const char *const FIGURES[] = {"save", "ward", "fly", "shield", "barding", "hide", NULL};
    const Node *rule = meaning->rule;
    GString *gist = g_string_new(entry_text(rule, "kind"));
    for (const char *const *key = WORDS; *key; key++)
        for_each_child (word, entry_list(rule, *key))
            add_part(gist, "%s", word->value.text);
    for (const char *const *key = FIGURES; *key; key++)
        if (figure_for(meaning, *key) > 0)
            add_part(gist, "%s %d", *key, figure_for(meaning, *key));
    for_each_child (bonus, entry_list(rule, "adds"))
        add_part(gist, "%s %+d", bonus->key.text, whole_number(bonus->value.text));
    for_each_child (figure, entry_list(rule, "weapon"))
        add_part(gist, strcmp(figure->value.text, "true") == 0 ? "%s" : "%s %s", figure->key.text, figure->value.text);
    if (node_entry(rule, "hates"))
        add_part(gist, "hates %s",
                 strcmp(entry_text(rule, "hates"), "true") == 0 ? meaning->parameter : entry_text(rule, "hates"));
    if (node_entry(rule, "wizard"))
        add_part(gist, "%s", _("stock powers"));
    return g_string_free(gist, false);
}

static bool uses_parameter(const Meaning *meaning)
{
    bool is_figure = node_entry(meaning->rule, "sets") || node_entry(meaning->rule, "hide");
    return is_figure ? whole_number(meaning->parameter) > 0
                     : !*meaning->parameter || strcmp(entry_text(meaning->rule, "hates"), "true") == 0;
}

/* A rule is often listed twice, and must add to a rating once. */
static void give(Kit *kit, Item *item, const Meaning *meaning)
{
    const Node *rule = meaning->rule;
    for (ListedStat stat = 0; stat < STAT_COUNT && item_is_lost(item); stat++)
        kit->adds[stat] += number_in(entry_list(rule, "adds"), STAT_KEYS[stat]);
    if (node_entry(rule, "wizard")) {
        int32_t level = whole_number(meaning->parameter);
        kit->wizard = greater(kit->wizard, level > 0 ? level : number_in(rule, "wizard"));
    }
    if (figure_for(meaning, "fly") > whole_number(entry_text(kit->unit, "fly")))
        put_decimal(kit->intake->document, kit->unit, "fly",
                    lesser(WHOLE(figure_for(meaning, "fly")), dialect_key(fantasy_dialect(), "fly")->max));
    take_protection(kit, meaning);
    if (!take_words(kit, meaning))
        return;
    g_autofree char *gist = gist_of(meaning);
    bool is_rough = node_entry(rule, "rough") || node_entry(rule, "magic") || node_entry(rule, "wizard") ||
                    !uses_parameter(meaning);
    if ((meaning->is_likeness || is_rough) && *gist)
        item_approximate(item, gist);
    else
        item_use(item);
}

/* Whichever is not chosen stays lost. Two names for one entry are one weapon. */
static void offer(BestWeapon *choice, Item *item, const Meaning *meaning, bool is_better)
{
    bool is_same = choice->item && choice->meaning.rule == meaning->rule;
    if (is_same) {
        item_follow(item, choice->item);
        return;
    }
    item_excuse(item, _("another weapon is used"));
    if (!choice->item || is_better)
        *choice = (BestWeapon){item, *meaning};
}

static const Node *weapon_of(const Meaning *meaning)
{
    return meaning->rule ? node_entry(meaning->rule, "weapon") : NULL;
}

/* A list's own figures for a weapon outrank ours for it. Otherwise the longer range is better. */
static void offer_missile(Kit *kit, Item *item, const Meaning *meaning)
{
    BestWeapon *held = &kit->missile;
    const Mapping *mapping = kit->intake->mapping;
    bool is_machine = strcmp(entry_text(weapon_of(meaning), "kind"), "machine") == 0;
    if (is_machine && meaning->is_likeness && !meaning->is_stated && !kit->serves_machine)
        return;
    bool is_same =
        held->item && held->meaning.is_stated != meaning->is_stated &&
        mapping_nearest(mapping, item_name(held->item)).rule == mapping_nearest(mapping, item_name(item)).rule;
    if (!is_same) {
        offer(held, item, meaning,
              held->item && number_in(weapon_of(meaning), "range") > number_in(weapon_of(&held->meaning), "range"));
    } else if (meaning->is_stated) {
        item_follow(held->item, item);
        *held = (BestWeapon){item, *meaning};
    } else {
        item_follow(item, held->item);
    }
}

/* As in "Armour Bane (1, Cold One only)". */
static bool is_for_steed(const Kit *kit, const Meaning *meaning)
{
    g_autofree char *beast = kit->steed ? stem_name(entry_text(kit->steed->striker, "name")) : g_strdup("");
    g_autofree char *parameter = stem_name(meaning->parameter);
    g_autofree char *only = g_strconcat(beast, "_only", NULL);
    return *beast && g_str_has_suffix(parameter, only);
}

void kit_apply(Kit *kit, Item *item, const Meaning *meaning)
{
    const Node *rule = meaning->rule;
    if (node_entry(rule, "magic"))
        inventory_item(kit->inventory, item_name(item), SORT_MAGIC_ITEM);
    if (is_for_steed(kit, meaning))
        kit_apply(kit->steed, item, meaning);
    else if (node_entry(rule, "weapon"))
        offer_missile(kit, item, meaning);
    else if (kit->is_hull && (node_entry(rule, "blows") || node_entry(rule, "wielded")))
        item_excuse(item, _("only its crew has it"));
    else if (node_entry(rule, "wielded"))
        offer(&kit->wielded, item, meaning,
              kit->wielded.item && number_in(rule, "wielded") > number_in(kit->wielded.meaning.rule, "wielded"));
    else
        give(kit, item, meaning);
}

bool kit_take_known(Kit *kit, Item *item)
{
    const Mapping *mapping = kit->intake->mapping;
    Meaning meaning = mapping_known(mapping, item_name(item));
    if (meaning.rule) {
        kit_apply(kit, item, &meaning);
        return true;
    }
    if (strlen(item_name(item)) >= NAME_SIZE)
        return false;
    g_autofree char *list = commas_for_joints(item_name(item));
    g_auto(GStrv) parts = list_items(list);
    bool any_known = false;
    for (char **part = parts; parts[0] && parts[1] && *part; part++)
        any_known |= mapping_known(mapping, *part).rule != NULL;
    for (char **part = parts; any_known && *part; part++)
        if (g_ascii_strcasecmp(*part, entry_text(kit->striker, "name")) != 0)
            kit_take(kit, inventory_item(kit->inventory, *part, SORT_EQUIPMENT));
    if (any_known)
        item_use(item);
    return any_known;
}

/* A wizard's `words` are for a character's own name, and not for his "Wizard's Staff". */
bool kit_take(Kit *kit, Item *item)
{
    if (kit_take_known(kit, item))
        return true;
    Meaning meaning = mapping_nearest(kit->intake->mapping, item_name(item));
    if (!meaning.rule || node_entry(meaning.rule, "wizard"))
        return false;
    kit_apply(kit, item, &meaning);
    return true;
}

void kit_take_army(Kit *kit, const char *army)
{
    const Node *rule = mapping_army(kit->intake->mapping, army);
    if (!rule)
        return;
    Meaning meaning = {rule, .is_likeness = true};
    g_autofree char *gist = gist_of(&meaning);
    bool denied = false;
    for_each_child (trait, entry_list(rule, "trait"))
        denied |= kit->lacks && has_member(kit->lacks, "traits", trait->value.folded);
    if (*gist && !denied)
        give(kit, inventory_item(kit->inventory, army, SORT_RULE), &meaning);
    else
        add_words(kit, kit->unit, "tags", entry_list(rule, "tags"));
}

void kit_take_title(Kit *kit, const char *title)
{
    Meaning meaning = mapping_nearest(kit->intake->mapping, title);
    if (kit->wizard == 0 && meaning.rule && node_entry(meaning.rule, "wizard"))
        give(kit, inventory_item(kit->inventory, title, SORT_VALUE), &meaning);
}

void kit_arm_machine(Kit *kit, const char *name)
{
    Meaning meaning = mapping_nearest(kit->intake->mapping, name);
    if (kit->missile.item)
        return;
    if (weapon_of(&meaning))
        kit_apply(kit, inventory_item(kit->inventory, name, SORT_EQUIPMENT), &meaning);
    else
        inventory_item(kit->inventory, _("the machine's shooting"), SORT_VALUE);
}

void kit_appoint(Kit *kit, const char *officers)
{
    g_auto(GStrv) posts = g_strsplit(officers, ",", -1);
    for (char **post = posts; *post; post++)
        put_member(kit->intake->document, kit->unit, "command", *post);
}

void kit_take_aim(Kit *kit, const char *weapon)
{
    static GRegex *kept;
    g_autofree char *aim = first_group(kept_pattern(&kept, "\\(([2-6])\\+\\)"), weapon);
    if (aim && !node_entry(kit->unit, "shooting"))
        put_decimal(kit->intake->document, kit->unit, "shooting", WHOLE(pips_of_save(whole_number(aim))));
}

static void take_missile(Kit *kit)
{
    Document *document = kit->intake->document;
    const BestWeapon *choice = &kit->missile;
    document_put(document, kit->unit, "weapon",
                 copy_to_place(document, weapon_of(&choice->meaning), kit->unit->value.place));
    give(kit, choice->item, &choice->meaning);
    kit_take_aim(kit, item_name(choice->item));
}

static void add_to_ratings(const Kit *kit, Node *rated)
{
    for (ListedStat stat = 0; stat < STAT_COUNT; stat++) {
        const Key *key = dialect_key(fantasy_dialect(), STAT_KEYS[stat]);
        bool is_blow = stat == MELEE || stat == STRENGTH || stat == INITIATIVE || stat == ATTACKS;
        Node *bearer = is_blow || kit->striker == kit->unit ? rated : kit->unit;
        int32_t own = rating_estimate(entry_text(bearer, key->name));
        own = own >= 0 ? own : stat == MOVE ? key->initial / ONE : key->initial;
        if (kit->adds[stat] != 0)
            put_decimal(kit->intake->document, bearer, key->name,
                        WHOLE(clamped(own + kit->adds[stat], 1, greater(own, HIGHEST_RATING))));
    }
}

void kit_finish(Kit *kit, Node *rated)
{
    Document *document = kit->intake->document;
    if (kit->wielded.item)
        give(kit, kit->wielded.item, &kit->wielded.meaning);
    if (kit->missile.item && !node_entry(kit->unit, "weapon"))
        take_missile(kit);
    add_to_ratings(kit, rated);
    int32_t level = node_entry(kit->unit, "powers") ? 0 : kit->wizard;
    for (const Node *power = stock_powers()->first; power && level > 0; power = power->next, level--)
        node_append(put_branch(document, kit->unit, "powers", NODE_LIST),
                    copy_to_place(document, power, kit->unit->value.place));
}
