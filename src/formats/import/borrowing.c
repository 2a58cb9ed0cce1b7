/* Profiles for units that have none: their namesakes' in another army, or else the nearest stock one. */
#include "formats/import/builder.h"

#include "engine/wording/translate.h"
#include "formats/import/words.h"

#include <string.h>

typedef struct Stock {
    Document *document;
    const Node *sections;
    NameIndex *name_index;
} Stock;

static const Stock *stock(void)
{
    static Stock *kept;
    if (!g_once_init_enter(&kept))
        return kept;
    Stock *made = g_new(Stock, 1);
    *made = (Stock){document_new(), NULL, name_index_new()};
    made->sections = roster_data(made->document, "import_profiles.yaml");
    for_each_child (section, made->sections)
        for_each_child (entry, section)
            name_index_add_once(made->name_index, section->key.text, entry_list(entry, "words"), entry);
    g_once_init_leave(&kept, made);
    return kept;
}

static const Node *stock_entry(const char *section, const char *name)
{
    return name_index_find_within(stock()->name_index, section, name);
}

static const char *word_for(const Node *entry)
{
    return entry_list(entry, "words")->first->value.text;
}

static void say_stock(Item *item, const char *type)
{
    g_autofree char *as = g_strdup_printf(_("the stock profile '%s'"), type);
    item_approximate(item, as);
}

static const Node *from_stock(Importer *importer, Inventory *inventory, const Node *unit, const char *army)
{
    Document *document = importer->document;
    const char *name = entry_text(unit, "name");
    const Node *folk = stock_entry("folk", name) ? stock_entry("folk", name) : stock_entry("folk", army);
    folk = folk ? folk : entry_list(stock()->sections, "folk")->first;
    const Node *role = stock_entry("roles", name);
    bool is_lone = strcmp(entry_text(unit, "models"), "1") == 0;
    if (!role && is_lone && !g_str_has_suffix(name, "s") && !g_str_has_suffix(name, "men"))
        role = stock_entry("roles", "hero");
    else if (role && !is_lone && has_member(entry_list(role, "unit"), "traits", "character"))
        role = NULL;
    Node *made = document_node(document, NODE_MAP, unit->value.place);
    if (role)
        fill_gaps(document, made, entry_list(role, "unit"));
    fill_gaps(document, made, entry_list(folk, "unit"));
    for (const Node *bonus = role ? entry_list(role, "adds")->first : NULL; bonus; bonus = bonus->next)
        put_decimal(document, made, bonus->key.text,
                    WHOLE(lesser(entry_number(made, bonus->key.folded) + whole_number(bonus->value.text), 10)));
    g_autofree char *type = g_strjoin(" ", word_for(folk), role ? word_for(role) : NULL, NULL);
    say_stock(inventory_item(inventory, name, ITEM_PROFILE), type);
    return made;
}

/* Of the same name, or else the longest whose name is within this one, as "Spearmen" in "Red Spearmen". */
static const Node *namesake(Importer *importer, const char *name, bool *is_exact)
{
    if (!importer->lender)
        return NULL;
    g_autofree char *stem = stem_name(name);
    const Node *same = name_index_find(importer->lender_names, "units", stem);
    *is_exact = same != NULL;
    return same ? same : name_index_find_within(importer->lender_names, "units", stem);
}

static void index_lender(NameIndex *names, const char *section, const Node *bearer, const Node *unit)
{
    g_autofree char *stem = stem_name(entry_text(bearer, "name"));
    if ((node_entry(bearer, "melee") || node_entry(bearer, "toughness")) && !name_index_find(names, section, stem))
        name_index_add(names, section, stem, unit);
}

GHashTable *lender_index(const Node *army)
{
    NameIndex *names = name_index_new();
    for_each_child (unit, entry_list(army, "units")) {
        index_lender(names, "units", unit, unit);
        index_lender(names, "mounts", entry_list(unit, "mount"), unit);
    }
    return names;
}

const Node *find_lender(Importer *importer, Inventory *inventory, const Node *unit, const char *army)
{
    bool is_exact = false;
    const Node *lender = namesake(importer, entry_text(unit, "name"), &is_exact);
    if (!lender)
        return importer->stock_profiles ? from_stock(importer, inventory, unit, army) : NULL;
    g_autofree char *as = g_strdup_printf(_("the profile of '%s'"), entry_text(lender, "name"));
    if (!is_exact)
        item_approximate(inventory_item(inventory, entry_text(unit, "name"), ITEM_PROFILE), as);
    return lender;
}

/* A mount's profile may be that of another unit's mount, or stand in a row of its own. */
const Node *find_mount_lender(Importer *importer, Item *option)
{
    static const char *const BLOWS[] = {"name", "melee", "strength", "initiative", "attacks", NULL};
    Document *document = importer->document;
    g_autofree char *stem = stem_name(option->name);
    const Node *rider = importer->lender ? name_index_find_within(importer->lender_names, "mounts", stem) : NULL;
    const Node *entry = stock_entry("mounts", option->name);
    const Node *beast = rider ? node_entry(rider, "mount") : entry ? namesake(importer, stem, &(bool){0}) : NULL;
    if (!beast && !(entry && importer->stock_profiles))
        return NULL;
    Node *made = document_node(document, NODE_MAP, NOWHERE);
    if (rider)
        put_copy(document, made, "mount", beast);
    for (const char *const *key = BLOWS; beast && !rider && *key; key++)
        if (node_entry(beast, *key))
            put_text(document, put_branch(document, made, "mount", NODE_MAP), *key, entry_text(beast, *key));
    if (beast) {
        put_text(document, made, "kind", rider && *entry_text(rider, "kind") ? entry_text(rider, "kind") : "cavalry");
        if (node_entry(rider ? rider : beast, "move"))
            put_text(document, made, "move", entry_text(rider ? rider : beast, "move"));
        item_use(option);
    } else {
        fill_gaps(document, made, entry_list(entry, "unit"));
        put_text(document, put_branch(document, made, "mount", NODE_MAP), "name", option->name);
        say_stock(option, word_for(entry));
    }
    return made;
}

void borrow_ratings(Document *document, Node *unit, const Node *lender)
{
    for_each_child (entry, lender) {
        const char *key = entry->key.folded;
        if (choice_index(STAT_KEYS, key) >= 0 || strcmp(key, "kind") == 0 || strcmp(key, "mount") == 0)
            document_put(document, unit, key, copy_to_place(document, entry, unit->value.place));
    }
}

/* Who is the general is for the list to say, and so is the weapon in hand if it names one. */
static void lend_traits(const UnitBuilder *builder, Node *unit, const Node *lender)
{
    for_each_child (trait, entry_list(lender, "traits")) {
        const char *name = trait->value.folded;
        Meaning meaning = mapping_known(NULL, name ? name : "");
        if (name && strcmp(name, "general") != 0 && !(builder->wielded.item && meaning_entry(&meaning, "wielded")))
            builder_add_word(builder, unit, "traits", name);
    }
}

void borrow_rest(UnitBuilder *builder, Node *unit, const Node *lender)
{
    static const char *const KEYS[] = {"save", "ward", "armour", "weapon", "fly", "powers", "hates", NULL};
    Importer *importer = builder->importer;
    for_each_child (entry, lender)
        if (choice_index(KEYS, entry->key.folded) >= 0 && !node_entry(unit, entry->key.folded))
            document_put(importer->document, unit, entry->key.text,
                         copy_to_place(importer->document, entry, unit->value.place));
    lend_traits(builder, unit, lender);
    /* The list's shield may add to the lender's suit. Its whole save may count a shield already, so that is a floor. */
    g_autofree char *suit = g_strconcat(entry_text(lender, "armour"), " armour", NULL);
    const Node *worn = mapping_known(NULL, suit).rule;
    if (worn && builder->protection.suit == 0)
        builder->protection.suit = save_of((Protection){0}) - entry_number(worn, "save");
    if (!importer->lender)
        return;
    for_each_child (trait, entry_list(importer->lender, "traits"))
        if (has_member(unit, "traits", trait->key.folded) ||
            has_member(entry_list(unit, "mount"), "traits", trait->key.folded))
            importer_define_trait(importer, trait->key.folded, trait);
}
