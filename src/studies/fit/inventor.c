#include "studies/fit/inventor.h"

#include "engine/battle/price.h"
#include "engine/wording/translate.h"
#include "formats/yaml.h"
#include "studies/generate/country.h"

enum { FEWEST_KINDS = 4, MOST_KINDS = 12, FEWEST_UNITS = 4, USUAL_UNITS = 9, MOST_UNITS = 13, ATTEMPTS = 20 };

struct Inventor {
    Document *document;
    const Node *file, *house_rules;
    Pricer *pricer;
};

Inventor *inventor_new(const Ruleset *ruleset, Document *document, const Node *house_rules, GError **error)
{
    g_autoptr(Inventor) inventor = g_new0(Inventor, 1);
    g_autofree char *path = g_strdup_printf("%s/invented.yaml", ruleset_name(ruleset));
    inventor->document = document_new_from(document);
    inventor->file = has_prices(ruleset) ? yaml_read_builtin(inventor->document, path) : NULL;
    if (!inventor->file)
        return refuse_null(error, NOWHERE,
                           _("The ruleset '%s' has no prices, since its games are not scored in points."),
                           ruleset_name(ruleset));
    Node *rules = house_rules && house_rules->kind != NODE_EMPTY ? document_copy(inventor->document, house_rules)
                                                                 : document_node(inventor->document, NODE_MAP, NOWHERE);
    node_remove(rules, "unit_points");
    inventor->house_rules = rules;
    inventor->pricer = pricer_new(ruleset, rules, NULL, error);
    return inventor->pricer ? g_steal_pointer(&inventor) : NULL;
}

void inventor_free(Inventor *inventor)
{
    if (!inventor)
        return;
    pricer_free(inventor->pricer);
    document_free(inventor->document);
    g_free(inventor);
}

const Pricer *inventor_pricer(const Inventor *inventor)
{
    return inventor->pricer;
}

const Node *standard_unit(const Inventor *inventor)
{
    return node_entry(inventor->file, "standard");
}

/* Drawing from the file. */

typedef struct Invention {
    const Inventor *inventor;
    Document *document;
    Random random;
    const char *size_key;
    bool is_plain;
} Invention;

static const Node *any_child(Invention *invention, const Node *node)
{
    const Node *child = node->first;
    for (int32_t skipped = random_between(&invention->random, 0, node_count(node) - 1); skipped > 0; skipped--)
        child = child->next;
    return child;
}

static int32_t number_in(const Node *node)
{
    return node && node->kind == NODE_SCALAR ? (int32_t)g_ascii_strtoll(node->value.text, NULL, 10) : 0;
}

static Node *number_node(Document *document, int32_t number)
{
    g_autofree char *text = g_strdup_printf("%d", number);
    return document_scalar(document, text, NOWHERE);
}

static Node *draw_value(Invention *invention, const Node *pattern);

/* Each entry or item is drawn by itself. */
static Node *draw_children(Invention *invention, const Node *pattern)
{
    Node *drawn = document_node(invention->document, pattern->kind, NOWHERE);
    for_each_child (child, pattern) {
        Node *value = draw_value(invention, child);
        if (value && pattern->kind == NODE_MAP)
            document_put(invention->document, drawn, child->key.text, value);
        else if (value)
            node_append(drawn, value);
    }
    return drawn;
}

/* A list is a choice, and a list within it is a list. "3..6" is a range. NULL, for `none`, leaves the key out. */
static Node *draw_value(Invention *invention, const Node *pattern)
{
    if (pattern->kind == NODE_LIST)
        pattern = any_child(invention, pattern);
    if (pattern->kind != NODE_SCALAR)
        return draw_children(invention, pattern);
    const char *dots = strstr(pattern->value.text, "..");
    if (dots)
        return number_node(invention->document, random_between(&invention->random, number_in(pattern),
                                                               (int32_t)g_ascii_strtoll(dots + 2, NULL, 10)));
    return g_str_equal(pattern->value.text, "none") ? NULL : document_copy(invention->document, pattern);
}

static int32_t share_of(const Invention *invention, const Node *sort)
{
    return invention->is_plain && node_entry(sort, "rare") ? 0 : number_in(node_entry(sort, "share"));
}

static const Node *draw_sort(Invention *invention, const Node *sorts)
{
    int32_t shares = 0;
    for_each_child (sort, sorts)
        shares += share_of(invention, sort);
    int32_t lot = random_between(&invention->random, 1, shares);
    const Node *sort = sorts->first;
    while ((lot -= share_of(invention, sort)) > 0)
        sort = sort->next;
    return node_entry(sort, "unit");
}

static const char *draw_trait(Invention *invention)
{
    const Node *file = invention->inventor->file;
    const Node *own = entry_list(invention->inventor->house_rules, "traits");
    if (own->first && random_between(&invention->random, 1, 3) == 1)
        return any_child(invention, own)->key.folded;
    bool is_rare = !invention->is_plain && random_between(&invention->random, 1, 3) == 1;
    return any_child(invention, node_entry(file, is_rare ? "rare_traits" : "traits"))->value.text;
}

/* Troops of one profile, of which an army may have several units. */
typedef struct TroopKind {
    Node *unit;
    const Node *sizes; /* NULL if it has only one */
} TroopKind;

static TroopKind draw_kind(Invention *invention, const Node *sorts)
{
    const Node *sort = draw_sort(invention, sorts);
    Node *unit = draw_children(invention, sort);
    for_each_child (entry, entry_list(invention->inventor->file, "every")) {
        Node *value = node_entry(sort, entry->key.folded) ? NULL : draw_value(invention, entry);
        if (value)
            document_put(invention->document, unit, entry->key.text, value);
    }
    const Node *counts = node_entry(invention->inventor->file, "trait_counts");
    for (int32_t count = counts ? number_in(any_child(invention, counts)) : 0; count > 0; count--)
        put_member(invention->document, unit, "traits", draw_trait(invention));
    return (TroopKind){unit, node_entry(sort, invention->size_key)};
}

/* Making up armies. */

typedef struct InventedArmy {
    Node *units[MOST_UNITS];
    Decimal prices[MOST_UNITS];
    bool can_grow[MOST_UNITS];
    int32_t count;
    int64_t points;
} InventedArmy;

/* Adds a unit unless it costs more than `room`. */
static bool offer_unit(Invention *invention, InventedArmy *army, TroopKind kind, int64_t room, GError **error)
{
    Node *unit = document_copy(invention->document, kind.unit);
    if (kind.sizes)
        document_put(invention->document, unit, invention->size_key, draw_value(invention, kind.sizes));
    Decimal price = 0;
    if (!price_of_node(invention->inventor->pricer, unit, &price, error))
        return false;
    if (price <= room) {
        army->units[army->count] = unit;
        army->prices[army->count] = price;
        army->can_grow[army->count++] = kind.sizes != NULL;
        army->points += price;
    }
    return true;
}

/* An army of few kinds shows what each is worth, and one of many how they fight together. */
static bool draw_army(Invention *invention, InventedArmy *army, int32_t most_units, int64_t points, GError **error)
{
    enum { MISFITS = 4 };
    const Node *file = invention->inventor->file;
    TroopKind kinds[MOST_KINDS];
    int32_t kind_count = random_between(&invention->random, FEWEST_KINDS, MOST_KINDS);
    for (int32_t index = 0; index < kind_count; index++)
        kinds[index] = draw_kind(invention, node_entry(file, "sorts"));
    *army = (InventedArmy){0};
    const Node *generals = node_entry(file, "generals");
    if (generals && !invention->is_plain && random_between(&invention->random, 0, 3) > 0 &&
        !offer_unit(invention, army, draw_kind(invention, generals), points / 2, error))
        return false;
    for (int32_t offers = 0; army->count < most_units && offers - army->count < MISFITS; offers++)
        if (!offer_unit(invention, army, kinds[offers % kind_count], points - army->points, error))
            return false;
    return true;
}

/* Adds a model to each unit in turn, for as long as that brings the army nearer to its points. */
static bool grow_army(Invention *invention, InventedArmy *army, int64_t points, GError **error)
{
    enum { ROUNDS = 3 };
    for (int32_t turn = 0; turn < ROUNDS * army->count && army->points < points; turn++) {
        int32_t index = turn % army->count;
        if (!army->can_grow[index])
            continue;
        Node *larger = document_copy(invention->document, army->units[index]);
        put_decimal(invention->document, larger, invention->size_key,
                    WHOLE(number_in(node_entry(larger, invention->size_key)) + 1));
        Decimal price = 0;
        if (!price_of_node(invention->inventor->pricer, larger, &price, error))
            return false;
        if (price - army->prices[index] > 2 * (points - army->points))
            continue;
        army->points += price - army->prices[index];
        army->units[index] = larger;
        army->prices[index] = price;
    }
    return true;
}

static bool draw_match(Invention *invention, InventedArmy *army, int64_t points, GError **error)
{
    enum { NEAR_ENOUGH = 100 };
    int64_t least_miss = INT64_MAX;
    for (int32_t attempt = 0; attempt < ATTEMPTS && least_miss > points / NEAR_ENOUGH; attempt++) {
        InventedArmy tried;
        if (!draw_army(invention, &tried, MOST_UNITS, points, error) || !grow_army(invention, &tried, points, error))
            return false;
        int64_t miss = llabs(tried.points - points) + (tried.count < FEWEST_UNITS ? points : 0);
        if (miss < least_miss)
            *army = tried;
        least_miss = MIN(miss, least_miss);
    }
    return true;
}

static void put_ground(Invention *invention, Node *root, Seed seed, Decimal inch)
{
    enum { WIDTH = 72, DEPTH = 48 };
    Country country = random_between(&invention->random, 0, country_count() - 1);
    g_autoptr(Landscape) landscape =
        landscape_new(&(GroundRequest){seed.value + seed.battle, country, WIDTH * inch, DEPTH * inch, inch});
    g_autoptr(Json) ground = json_object();
    landscape_write(landscape, NULL, ground);
    fill_gaps(invention->document, root, json_to_node(invention->document, ground));
}

bool invent_pair(const Inventor *inventor, Seed seed, Imbalance imbalance, ScenarioSource *source, GError **error)
{
    const Ruleset *ruleset = pricer_ruleset(inventor->pricer);
    Document *document = source->document = document_new_from(inventor->document);
    Invention invention = {inventor, document, random_at(seed, STREAM_DICE, UINT32_MAX),
                           size_key(ruleset->unit_keys)->name, is_plain_pair(seed.battle)};
    InventedArmy armies[SIDES] = {0};
    int32_t units = random_between(&invention.random, FEWEST_UNITS + 1, USUAL_UNITS);
    /* The army that is made to match the other has the cheaper units, on the whole. Neither edge always has it. */
    int32_t led = random_between(&invention.random, 0, SIDES - 1);
    double ratio = led == 0 ? imbalance.price : 1 / imbalance.price;
    if (!draw_army(&invention, &armies[led], units, INT64_MAX, error) ||
        !draw_match(&invention, &armies[!led], (int64_t)((double)armies[led].points * ratio), error))
        return false;

    Node *root = source->root = document_node(document, NODE_MAP, NOWHERE);
    put_text(document, root, "rules", ruleset_name(ruleset));
    put_copy(document, root, "house_rules", inventor->house_rules);
    for (const InventedArmy *army = armies; army < armies + SIDES; army++) {
        Node *side = document_node(document, NODE_MAP, NOWHERE);
        for (int32_t index = 0; index < army->count; index++) {
            put_decimal(document, army->units[index], "points",
                        rounded_points(army->prices[index] * (army == armies ? 1 : imbalance.markup)));
            put_item(document, side, "units", army->units[index]);
        }
        put_item(document, root, "sides", side);
    }
    if (ruleset->field && seed.battle / 2 % 2 == 1)
        put_ground(&invention, root, seed, ruleset->field->inch);
    return true;
}
