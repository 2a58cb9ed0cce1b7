#include "studies/prices/parts.h"

#include "engine/battle/price.h"
#include "engine/wording/translate.h"
#include "formats/scenario.h"

#include <math.h>

/* A key of the unit, or one `item` of it. */
typedef struct Removable {
    const Key *key;
    const Node *entry, *item;
    double share; /* of the unit's worth */
    bool is_idle;
} Removable;

typedef struct Dissection {
    const Pricer *pricer;
    Document *document;
    Node *bare;
    GArray *removables;
} Dissection;

static bool is_absent_by_default(const Key *key)
{
    switch (key->type) {
    case KEY_INTEGER:
    case KEY_DECIMAL:
        return key->min == 0 && key->initial == 0 && !key->is_size;
    case KEY_ROLL:
    case KEY_FLAG:
        return key->initial == 0;
    case KEY_RECORD:
        return key->given_at != 0;
    case KEY_LIST:
        return key->keys[0].type != KEY_TEXT; /* those only name what another key counts */
    default:
        return key->type == KEY_SET || key->type == KEY_MAP;
    }
}

static char *sort_text(const Node *item)
{
    return json_finish(json_pack("[s?o]", item->key.folded, json_of_node_as_text(item)));
}

static int by_spelling(const void *one, const void *other)
{
    g_autofree char *first = sort_text(((const Removable *)one)->item);
    g_autofree char *second = sort_text(((const Removable *)other)->item);
    return strcmp(first, second);
}

static void sort_out(Dissection *dissection, const Node *entry)
{
    const Key *key = unit_key(pricer_ruleset(dissection->pricer), entry->key.folded);
    GArray *removables = dissection->removables;
    if (key->scope != SCOPE_LASTING || key_named(IDENTITY_KEYS, key->name) || !is_absent_by_default(key)) {
        document_append_copy(dissection->document, dissection->bare, entry);
    } else if (entry->kind == NODE_SCALAR || key->type == KEY_RECORD) {
        g_array_append_vals(removables, &(Removable){key, entry}, 1);
    } else if (entry->first) {
        guint first = removables->len;
        for_each_child (item, entry)
            g_array_append_vals(removables, &(Removable){key, entry, item}, 1);
        qsort(&g_array_index(removables, Removable, first), removables->len - first, sizeof(Removable), by_spelling);
    }
}

static json_t *keys_json(const Ruleset *ruleset, const void *sheet, const Posting *posting)
{
    json_t *json = json_object();
    json_add_record(json, ruleset->unit_keys, sheet);
    if (ruleset->field)
        json_add_record(json, POSTING_KEYS, posting);
    return json;
}

/* The keys that are not at their defaults, in their usual form and order. Its size is always among them, since the
 * default for that may depend on a part. */
static const Node *plainly_written(Document *document, const LoneUnit *whole)
{
    const Ruleset *ruleset = whole->scenario.ruleset;
    void *usual = document_alloc(document, ruleset->sheet_size);
    keys_initialise(ruleset->unit_keys, usual);
    json_t *keys = json_changes(keys_json(ruleset, usual, &(Posting){0}),
                                keys_json(ruleset, whole->listing.sheet, &whole->listing.posting));
    json_t *mustered = keys_json(ruleset, unit_sheet(&whole->battle, 0), &whole->listing.posting);
    const Key *size = size_key(ruleset->unit_keys);
    if (size)
        json_object_set(keys, size->name, json_object_get(mustered, size->name));
    const Node *node = json_to_node(document, keys);
    json_decref(mustered);
    json_decref(keys);
    return node;
}

/* Of the bare unit with the removables from `first` up to `end`. One that the rules refuse is worth nothing. */
static double worth_with(const Dissection *dissection, guint first, guint end)
{
    g_autoptr(Document) document = document_new();
    Node *unit = document_copy(document, dissection->bare);
    for (guint index = first; index < end; index++) {
        const Removable *part = &g_array_index(dissection->removables, Removable, index);
        if (part->item)
            document_append_copy(document, put_branch(document, unit, part->key->name, part->entry->kind), part->item);
        else
            document_append_copy(document, unit, part->entry);
    }
    g_auto(LoneUnit) lone = {0};
    return muster_alone(dissection->pricer, unit, &lone, NULL) ? exact_price(&lone.battle, 0) : 0;
}

/* Parts are added one by one, from the first and again from the last, and each takes the mean of what it added. So two
 * that need each other, such as a lance and a mount, share what they are worth together. Returns the bare worth. */
static double share_out(const Dissection *dissection, double whole)
{
    guint count = dissection->removables->len;
    double bare = count > 0 ? worth_with(dissection, 0, 0) : whole;
    double with_earlier = bare;
    double with_it_and_later = whole;
    for (guint index = 0; index < count; index++) {
        Removable *part = &g_array_index(dissection->removables, Removable, index);
        bool is_last = index + 1 == count;
        double with_it_and_earlier = is_last ? whole : worth_with(dissection, 0, index + 1);
        double with_later = is_last ? bare : worth_with(dissection, index + 1, count);
        double gains[] = {with_it_and_earlier - with_earlier, with_it_and_later - with_later};
        part->share = (gains[0] + gains[1]) / 2;
        part->is_idle = fabs(gains[0]) + fabs(gains[1]) <= whole * 1e-9;
        with_earlier = with_it_and_earlier;
        with_it_and_later = with_later;
    }
    return bare;
}

/* Each share goes to the nearest point. What is then over or short goes to those that were rounded furthest. */
static void round_shares(PricePart *parts, const double *shares, guint count, Decimal price)
{
    Decimal left = price;
    for (guint index = 0; index < count; index++) {
        parts[index].points = WHOLE(round(shares[index]));
        left -= parts[index].points;
    }
    for (Decimal step = left > 0 ? ONE : -ONE; magnitude(left) >= ONE; left -= step) {
        guint furthest = 0;
        for (guint index = 1; index < count; index++)
            if (!parts[index].is_idle && (shares[index] * ONE - parts[index].points) * step >
                                             (shares[furthest] * ONE - parts[furthest].points) * step)
                furthest = index;
        parts[furthest].points += step;
    }
}

/* A record goes by its name, or else by the choice that says what sort it is. */
static const char *name_of_record(const Key *key, const Node *record, bool *is_identifier)
{
    *is_identifier = !node_scalar(record, "name");
    if (!*is_identifier)
        return entry_text(record, "name");
    for_each_key (inner, key->keys)
        if (inner->type == KEY_CHOICE)
            return entry_text(record, inner->name);
    return "";
}

static PricePart named_part(const Removable *removable)
{
    const Key *key = removable->key;
    const Node *value = removable->item ? removable->item : removable->entry;
    g_autofree char *title = name_in_words(key->alias && key->type == KEY_LIST ? key->alias : key->name);
    bool is_identifier = key->type == KEY_SET;
    const char *member = key->type == KEY_MAP ? value->key.text
                         : value->kind == NODE_MAP
                             ? name_of_record(removable->item ? key->keys : key, value, &is_identifier)
                         : removable->item ? value->value.text
                                           : "";
    g_autofree char *words = is_identifier ? name_in_words(member) : g_strdup(member);
    PricePart part = {key, *member ? g_strdup(member) : NULL, .is_idle = removable->is_idle};
    if (*member)
        part.label = key->type == KEY_SET ? g_steal_pointer(&words) : g_strdup_printf("%s: %s", title, words);
    else if (key->type == KEY_FLAG || key->type == KEY_RECORD)
        part.label = g_steal_pointer(&title);
    else
        part.label =
            g_strdup_printf("%s %s%s", title, numeral("%s", value->value.text).text, key->type == KEY_ROLL ? "+" : "");
    return part;
}

static void clear_part(void *memory)
{
    PricePart *part = memory;
    g_free(part->member);
    g_free(part->label);
}

GArray *price_parts(const Pricer *pricer, const LoneUnit *whole, Decimal price)
{
    g_autoptr(Document) document = document_new();
    g_autoptr(GArray) removables = g_array_new(false, false, sizeof(Removable));
    Dissection dissection = {pricer, document, document_node(document, NODE_MAP, NOWHERE), removables};
    for_each_child (entry, plainly_written(document, whole))
        sort_out(&dissection, entry);
    put_decimal(document, dissection.bare, "points", 0); /* which saves pricing it as it musters */

    GArray *parts = g_array_new(false, false, sizeof(PricePart));
    g_array_set_clear_func(parts, clear_part);
    g_array_append_vals(parts, &(PricePart){.label = g_strdup(_("size and profile"))}, 1);
    double worth = exact_price(&whole->battle, 0);
    double to_price = worth > 0 ? price / worth / ONE : 0;
    g_autofree double *shares = g_new(double, removables->len + 1);
    shares[0] = share_out(&dissection, worth) * to_price;
    for (guint index = 0; index < removables->len; index++) {
        const Removable *removable = &g_array_index(removables, Removable, index);
        PricePart part = named_part(removable);
        g_array_append_val(parts, part);
        shares[index + 1] = removable->share * to_price;
    }
    round_shares((PricePart *)parts->data, shares, parts->len, price);
    return parts;
}
