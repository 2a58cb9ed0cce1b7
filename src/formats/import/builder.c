/* Gives a unit what the entries of a mapping say, and tells its inventory. */
#include "formats/import/builder.h"

#include "engine/wording/translate.h"
#include "formats/import/words.h"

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
    if (pips_of_save(roll) > pips_of_save(entry_number(wearer, key)))
        put_decimal(document, wearer, key, WHOLE(roll));
}

bool builder_add_word(const UnitBuilder *builder, Node *bearer, const char *key, const char *word)
{
    g_autoptr(GString) all = g_string_new(word);
    for_each_child (held, entry_list(bearer, key))
        if (strcmp(held->value.folded, word) != 0)
            g_string_append_printf(all, ",%s", held->value.text);
    if (!*word || !army_key_accepts(roster_ruleset(), key, all->str))
        return false;
    put_member(builder->importer->document, bearer, key, word);
    const Node *effects = strcmp(key, "traits") == 0 ? mapping_effects(builder->importer->mapping, word) : NULL;
    if (effects)
        importer_define_trait(builder->importer, word, effects);
    return true;
}

static bool add_words(UnitBuilder *builder, Node *bearer, const char *key, const Node *words)
{
    bool all = true;
    for_each_child (word, words) {
        bool denied = builder->lacks && has_member(builder->lacks, key, word->value.folded);
        all &= !denied && builder_add_word(builder, bearer, key, word->value.folded);
    }
    return all;
}

static bool take_hatred(UnitBuilder *builder, const char *foes)
{
    if (!*foes || our_value("hates", foes))
        return builder_add_word(builder, builder->unit, "traits", "hatred");
    g_autoptr(GString) spelt = g_string_new(foes);
    g_string_replace(spelt, "&", " and ", 0);
    g_auto(GStrv) items = list_items(spelt->str);
    bool all = true;
    for (char **foe = items; *foe; foe++) {
        g_autofree char *tag = plain_name(*foe);
        all &= builder_add_word(builder, builder->unit, "hates", tag);
    }
    return all;
}

/* What an entry gives a key, or what the name's parameter does if the entry `sets` that key. */
static int32_t figure_for(const Meaning *meaning, const char *key)
{
    if (g_ascii_strcasecmp(entry_text(meaning->rule, "sets"), key) != 0)
        return entry_number(meaning->rule, key);
    int32_t given = whole_number(meaning->parameter);
    return given > 0 ? given : entry_number(meaning->rule, "usual");
}

static void take_protection(UnitBuilder *builder, const Meaning *meaning)
{
    Document *document = builder->importer->document;
    const Node *rule = meaning->rule;
    Protection *worn = &builder->protection;
    int32_t suit = pips_of_save(figure_for(meaning, "save"));
    bool is_best = suit > worn->suit || !node_entry(builder->unit, "armour");
    if (node_entry(rule, "armour") && is_best && builder->striker == builder->unit)
        put_text(document, builder->unit, "armour", entry_text(rule, "armour"));
    worn->suit = greater(worn->suit, suit);
    worn->shield = greater(worn->shield, entry_number(rule, "shield"));
    worn->barding = greater(worn->barding, entry_number(rule, "barding"));
    /* A hide's parameter is a save, as "5+", or a count of pips. */
    int32_t given = whole_number(meaning->parameter);
    int32_t pips = strchr(meaning->parameter, '+') > meaning->parameter ? pips_of_save(given) : given;
    if (node_entry(rule, "hide"))
        worn->hide = greater(worn->hide, given > 0 ? pips : entry_number(rule, "hide"));
    put_better_roll(document, builder->unit, "ward", figure_for(meaning, "ward"));
}

/* False if any of them cannot be given. */
static bool take_words(UnitBuilder *builder, const Meaning *meaning)
{
    Document *document = builder->importer->document;
    const Node *rule = meaning->rule;
    const char *hated = entry_text(rule, "hates");
    bool all = add_words(builder, builder->unit, "traits", entry_list(rule, "trait"));
    all &= add_words(builder, builder->unit, "tags", entry_list(rule, "tags"));
    all &= add_words(builder, builder->unit, "command", entry_list(rule, "command"));
    all &= add_words(builder, builder->striker, "traits", entry_list(rule, "blows"));
    all &=
        add_words(builder, (builder->steed ? builder->steed : builder)->striker, "traits", entry_list(rule, "steed"));
    all &= add_words(builder, builder->unit, "hates", entry_list(rule, "hates"));
    if (*hated)
        all &= take_hatred(builder, strcmp(hated, "true") == 0 ? meaning->parameter : hated);
    if (node_entry(rule, "kind"))
        put_text(document, builder->unit, "kind", entry_text(rule, "kind"));
    for_each_child (trait, entry_list(rule, "lacks")) {
        builder->lacks = builder->lacks ? builder->lacks : document_node(document, NODE_MAP, NOWHERE);
        put_member(document, builder->lacks, "traits", trait->value.folded);
        put_member(document, builder->lacks, "tags", trait->value.folded);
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
static void give(UnitBuilder *builder, Item *item, const Meaning *meaning)
{
    const Node *rule = meaning->rule;
    for (ListedStat stat = 0; stat < STAT_COUNT && item_is_lost(item); stat++)
        builder->adds[stat] += entry_number(entry_list(rule, "adds"), STAT_KEYS[stat]);
    if (node_entry(rule, "wizard")) {
        int32_t level = whole_number(meaning->parameter);
        builder->wizard = greater(builder->wizard, level > 0 ? level : entry_number(rule, "wizard"));
    }
    if (figure_for(meaning, "fly") > entry_number(builder->unit, "fly"))
        put_decimal(builder->importer->document, builder->unit, "fly",
                    lesser(WHOLE(figure_for(meaning, "fly")), army_key(roster_ruleset(), "fly")->max));
    take_protection(builder, meaning);
    if (!take_words(builder, meaning))
        return;
    g_autofree char *gist = gist_of(meaning);
    bool is_rough = node_entry(rule, "rough") || node_entry(rule, "magic") || node_entry(rule, "wizard") ||
                    !uses_parameter(meaning);
    if ((meaning->is_likeness || is_rough) && *gist)
        item_approximate(item, gist);
    else
        item_use(item);
}

/* A missile weapon goes by its range, and one in hand by its rank. */
static int32_t worth_of(const Node *rule)
{
    const Node *weapon = node_entry(rule, "weapon");
    return weapon ? entry_number(weapon, "range") : entry_number(rule, "wielded");
}

/* Whichever is not chosen stays lost. Two names for one entry are one weapon. */
static void offer(BestWeapon *choice, Item *item, const Meaning *meaning)
{
    if (choice->item && choice->meaning.rule == meaning->rule) {
        item_follow(item, choice->item);
        return;
    }
    item_give_reason(item, _("another weapon is used"));
    if (!choice->item || worth_of(meaning->rule) > worth_of(choice->meaning.rule))
        *choice = (BestWeapon){item, *meaning};
}

/* A list's own figures for a weapon outrank ours for it. */
static void offer_missile(UnitBuilder *builder, Item *item, const Meaning *meaning)
{
    BestWeapon *held = &builder->missile;
    const Mapping *mapping = builder->importer->mapping;
    bool is_machine = strcmp(entry_text(meaning_entry(meaning, "weapon"), "kind"), "machine") == 0;
    if (is_machine && meaning->is_likeness && !meaning->is_stated && !builder->serves_machine)
        return;
    bool is_same = held->item && held->meaning.is_stated != meaning->is_stated &&
                   mapping_nearest(mapping, held->item->name).rule == mapping_nearest(mapping, item->name).rule;
    if (!is_same) {
        offer(held, item, meaning);
    } else if (meaning->is_stated) {
        item_follow(held->item, item);
        *held = (BestWeapon){item, *meaning};
    } else {
        item_follow(item, held->item);
    }
}

/* As in "Armour Bane (1, Cold One only)". */
static bool is_for_steed(const UnitBuilder *builder, const Meaning *meaning)
{
    g_autofree char *beast = builder->steed ? stem_name(entry_text(builder->steed->striker, "name")) : g_strdup("");
    g_autofree char *parameter = stem_name(meaning->parameter);
    g_autofree char *only = g_strconcat(beast, "_only", NULL);
    return *beast && g_str_has_suffix(parameter, only);
}

void builder_apply(UnitBuilder *builder, Item *item, const Meaning *meaning)
{
    const Node *rule = meaning->rule;
    if (node_entry(rule, "magic"))
        inventory_item(builder->inventory, item->name, ITEM_MAGIC_ITEM);
    if (is_for_steed(builder, meaning))
        builder_apply(builder->steed, item, meaning);
    else if (node_entry(rule, "weapon"))
        offer_missile(builder, item, meaning);
    else if (builder->is_hull && (node_entry(rule, "blows") || node_entry(rule, "wielded")))
        item_give_reason(item, _("only its crew has it"));
    else if (node_entry(rule, "wielded"))
        offer(&builder->wielded, item, meaning);
    else
        give(builder, item, meaning);
}

bool builder_take_known(UnitBuilder *builder, Item *item)
{
    const Mapping *mapping = builder->importer->mapping;
    Meaning meaning = mapping_known(mapping, item->name);
    if (meaning.rule) {
        builder_apply(builder, item, &meaning);
        return true;
    }
    if (strlen(item->name) >= NAME_SIZE)
        return false;
    g_autofree char *list = commas_for_joints(item->name);
    g_auto(GStrv) parts = list_items(list);
    bool any_known = false;
    for (char **part = parts; parts[0] && parts[1] && *part; part++)
        any_known |= mapping_known(mapping, *part).rule != NULL;
    for (char **part = parts; any_known && *part; part++)
        if (g_ascii_strcasecmp(*part, entry_text(builder->striker, "name")) != 0)
            builder_take(builder, inventory_item(builder->inventory, *part, ITEM_EQUIPMENT));
    if (any_known)
        item_use(item);
    return any_known;
}

/* A wizard's `words` are for a character's own name, and not for his "Wizard's Staff". */
bool builder_take(UnitBuilder *builder, Item *item)
{
    if (builder_take_known(builder, item))
        return true;
    Meaning meaning = mapping_nearest(builder->importer->mapping, item->name);
    if (!meaning.rule || node_entry(meaning.rule, "wizard"))
        return false;
    builder_apply(builder, item, &meaning);
    return true;
}

void builder_take_army(UnitBuilder *builder, const char *army)
{
    const Node *rule = mapping_army(builder->importer->mapping, army);
    if (!rule)
        return;
    Meaning meaning = {rule, .is_likeness = true};
    g_autofree char *gist = gist_of(&meaning);
    bool denied = false;
    for_each_child (trait, entry_list(rule, "trait"))
        denied |= builder->lacks && has_member(builder->lacks, "traits", trait->value.folded);
    if (*gist && !denied)
        give(builder, inventory_item(builder->inventory, army, ITEM_RULE), &meaning);
    else
        add_words(builder, builder->unit, "tags", entry_list(rule, "tags"));
}

void builder_take_title(UnitBuilder *builder, const char *title)
{
    Meaning meaning = mapping_nearest(builder->importer->mapping, title);
    if (builder->wizard == 0 && meaning_entry(&meaning, "wizard"))
        give(builder, inventory_item(builder->inventory, title, ITEM_VALUE), &meaning);
}

void builder_arm_machine(UnitBuilder *builder, const char *name)
{
    Meaning meaning = mapping_nearest(builder->importer->mapping, name);
    if (builder->missile.item)
        return;
    if (meaning_entry(&meaning, "weapon"))
        builder_apply(builder, inventory_item(builder->inventory, name, ITEM_EQUIPMENT), &meaning);
    else
        inventory_item(builder->inventory, _("the machine's shooting"), ITEM_VALUE);
}

void builder_appoint(UnitBuilder *builder, const char *officers)
{
    g_auto(GStrv) posts = g_strsplit(officers, ",", -1);
    for (char **post = posts; *post; post++)
        put_member(builder->importer->document, builder->unit, "command", *post);
}

void builder_take_aim(UnitBuilder *builder, const char *weapon)
{
    g_autofree char *aim = first_group("\\(([2-6])\\+\\)", weapon);
    if (aim && !node_entry(builder->unit, "shooting"))
        put_decimal(builder->importer->document, builder->unit, "shooting", WHOLE(pips_of_save(whole_number(aim))));
}

static void add_to_ratings(const UnitBuilder *builder, Node *rated)
{
    for (ListedStat stat = 0; stat < STAT_COUNT; stat++) {
        if (builder->adds[stat] == 0)
            continue;
        const Key *key = army_key(roster_ruleset(), STAT_KEYS[stat]);
        bool is_blow = stat == MELEE || stat == STRENGTH || stat == INITIATIVE || stat == ATTACKS;
        Node *bearer = is_blow || builder->striker == builder->unit ? rated : builder->unit;
        int32_t own = rating_estimate(entry_text(bearer, key->name));
        own = own >= 0 ? own : stat == MOVE ? key->initial / ONE : key->initial;
        put_decimal(builder->importer->document, bearer, key->name,
                    WHOLE(clamped(own + builder->adds[stat], 1, greater(own, HIGHEST_RATING))));
    }
}

void builder_finish(UnitBuilder *builder, Node *rated)
{
    Document *document = builder->importer->document;
    if (builder->wielded.item)
        give(builder, builder->wielded.item, &builder->wielded.meaning);
    const BestWeapon *missile = &builder->missile;
    if (missile->item && !node_entry(builder->unit, "weapon")) {
        document_put(document, builder->unit, "weapon",
                     copy_to_place(document, meaning_entry(&missile->meaning, "weapon"), builder->unit->value.place));
        give(builder, missile->item, &missile->meaning);
        builder_take_aim(builder, missile->item->name);
    }
    add_to_ratings(builder, rated);
    int32_t level = node_entry(builder->unit, "powers") ? 0 : builder->wizard;
    for (const Node *power = stock_powers()->first; power && level > 0; power = power->next, level--)
        put_item(document, builder->unit, "powers", copy_to_place(document, power, builder->unit->value.place));
}
