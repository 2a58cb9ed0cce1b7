/* Fills an army from a list. The seed gives each entry a rate, in units for each 1,000 points, and so each of its units
 * a number of points at which it falls due. Units are taken in that order for as long as the points last, and their
 * sizes then take up the difference. So a few points more or less change only the last unit, and a few models. */
#include "formats/army_list/entry.h"

#include "engine/dice/roll.h"
#include "engine/wording/translate.h"

enum {
    GOOD_PERCENT = 98,     /* of the points: an army that comes to less is drawn again */
    PASSABLE_PERCENT = 95, /* and one that then still comes to less is refused */
    ATTEMPTS = 12,
    UNLIMITED_RATE = WHOLE(2), /* above its least, for an entry with no most */
    GENERAL_SHARE = 3,         /* he takes no more than this part of the points, if any general is so cheap */
};

typedef struct Filling {
    ArmyList *list;
    GArray *picks;
    guint kept; /* the first picks, which must not change */
    int32_t points;
    Seed seed;                       /* its `battle` counts the attempts */
    int64_t rates[MAX_LIST_ENTRIES]; /* in thousandths of a unit, like the waits */
    Decimal waits[MAX_LIST_ENTRIES];
} Filling;

/* `series` 0 is for the entry itself, and the rest for its units in turn. */
static Random random_for_entry(const Filling *filling, int32_t entry, int32_t series)
{
    return random_at(filling->seed, STREAM_FIRST_PLAYER, (uint32_t)(series * MAX_LIST_ENTRIES + entry));
}

static int32_t spare_points(const Filling *filling)
{
    return filling->points - picks_price(filling->list, filling->picks);
}

static Pick *added_pick(const Filling *filling, guint index)
{
    return &g_array_index(filling->picks, Pick, index);
}

/* Each entry gets its least, and by the seed a part of what its most allows beyond that. Those parts are then scaled
 * to the points that the least leave, so that no unit falls due later than the list requires it. */
static void draw_rates(Filling *filling)
{
    ArmyList *list = filling->list;
    int64_t left = WHOLE(QUOTA_POINTS);
    int64_t wanted = 1;
    for (int32_t index = 0; index < list->entry_count; index++) {
        const ArmyEntry *entry = &list->entries[index];
        Random random = random_for_entry(filling, index, 0);
        Decimal most = entry->most > 0 ? entry->most : entry->least + (entry->unique ? ONE : UNLIMITED_RATE);
        filling->rates[index] = (int64_t)(most - entry->least) * random_below(&random, ONE) / ONE;
        /* The core of the army comes early, even in one that is too small to require it. */
        filling->waits[index] = random_below(&random, entry->least > 0 ? ONE / 4 : ONE);
        int64_t price = pick_price(list, &(Pick){index, (entry->fewest_models + entry->most_models) / 2});
        left -= entry->is_general ? 0 : price * entry->least;
        wanted += entry->is_general ? 0 : price * filling->rates[index];
    }
    left = MAX(left, WHOLE(QUOTA_POINTS) / 10);
    for (int32_t index = 0; index < list->entry_count; index++)
        filling->rates[index] = list->entries[index].least + filling->rates[index] * left / wanted + 1;
}

/* Of the entry's next unit. */
static int64_t points_when_due(const Filling *filling, int32_t entry)
{
    int64_t units = WHOLE(picks_of_entry(filling->picks, entry)) + filling->waits[entry];
    return units * QUOTA_POINTS / filling->rates[entry];
}

static int32_t entry_due(const Filling *filling, const bool *passed_over)
{
    int32_t first = NO_ENTRY;
    int64_t earliest = INT64_MAX;
    for (int32_t entry = 0; entry < filling->list->entry_count; entry++) {
        if (passed_over[entry] || !may_add_pick(filling->list, filling->picks, entry, filling->points))
            continue;
        int64_t due = points_when_due(filling, entry);
        first = due < earliest ? entry : first;
        earliest = MIN(due, earliest);
    }
    return first;
}

/* The entry's next unit. A small army has small units, and a large one large. */
static Pick draw_pick(const Filling *filling, int32_t index)
{
    enum { FULL_VARIETY = 1200, ALL_AT_FULL_SIZE = 10000 };
    const ArmyEntry *entry = &filling->list->entries[index];
    Random random = random_for_entry(filling, index, 1 + picks_of_entry(filling->picks, index));
    int32_t variety = random_below(&random, ONE * 3 / 4) * lesser(filling->points, FULL_VARIETY) / FULL_VARIETY;
    int32_t fullness = lesser(variety + filling->points * ONE / ALL_AT_FULL_SIZE, ONE);
    Pick pick = {index,
                 entry->fewest_models + ((entry->most_models - entry->fewest_models) * fullness + ONE / 2) / ONE};
    int32_t first = entry->option_count > 0 ? random_below(&random, ONE) : 0;
    for (int32_t step = 0; step < entry->option_count; step++) {
        int32_t option = (first + step) % entry->option_count;
        if (random_die(&random, 2) == 1 && !(pick.options & entry->options[option].excludes))
            pick.options |= BIT(option);
    }
    return pick;
}

static int32_t lowest_price(const Filling *filling, int32_t entry)
{
    return pick_price(filling->list, &(Pick){entry, filling->list->entries[entry].fewest_models});
}

/* What the army would cost if every unit that has been added were as cheap as it can be. */
static int32_t lowest_total(const Filling *filling)
{
    int32_t total = 0;
    for (guint index = 0; index < filling->picks->len; index++) {
        const Pick *pick = added_pick(filling, index);
        total += index < filling->kept ? pick_price(filling->list, pick) : lowest_price(filling, pick->entry);
    }
    return total;
}

static int32_t room_to_grow(const Filling *filling)
{
    int32_t room = 0;
    for (guint index = filling->kept; index < filling->picks->len; index++) {
        Pick full = *added_pick(filling, index);
        full.models = filling->list->entries[full.entry].most_models;
        room += pick_price(filling->list, &full) - pick_price(filling->list, added_pick(filling, index));
    }
    return room;
}

/* Puts `changed` in a pick's place, and keeps `spare` up to date. */
static void change_pick(const Filling *filling, Pick *pick, Pick changed, int32_t *spare)
{
    *spare += pick_price(filling->list, pick) - pick_price(filling->list, &changed);
    *pick = changed;
}

/* Takes a model from each unit in turn, and then options, until the army is within its points. */
static void shrink(const Filling *filling)
{
    int32_t spare = spare_points(filling);
    for (bool shrunk = true; shrunk;) {
        shrunk = false;
        for (guint index = filling->picks->len; index-- > filling->kept && spare < 0;) {
            Pick *pick = added_pick(filling, index);
            if (pick->models == filling->list->entries[pick->entry].fewest_models)
                continue;
            change_pick(filling, pick, (Pick){pick->entry, pick->models - 1, pick->options}, &spare);
            shrunk = true;
        }
    }
    for (guint index = filling->picks->len; index-- > filling->kept && spare < 0;) {
        Pick *pick = added_pick(filling, index);
        change_pick(filling, pick, (Pick){pick->entry, pick->models}, &spare);
    }
}

static bool improve_pick(const Filling *filling, Pick *pick, Pick better, int32_t *spare)
{
    const ArmyEntry *entry = &filling->list->entries[pick->entry];
    if (better.models > entry->most_models || !options_agree(entry, better.options) ||
        pick_price(filling->list, &better) - pick_price(filling->list, pick) > *spare)
        return false;
    change_pick(filling, pick, better, spare);
    return true;
}

/* The reverse, until no more can be paid for. */
static void grow(const Filling *filling)
{
    int32_t spare = spare_points(filling);
    for (bool grown = true; grown;) {
        grown = false;
        for (guint index = filling->kept; index < filling->picks->len; index++) {
            Pick *pick = added_pick(filling, index);
            grown |= improve_pick(filling, pick, (Pick){pick->entry, pick->models + 1, pick->options}, &spare);
        }
    }
    for (guint index = filling->kept; index < filling->picks->len; index++) {
        Pick *pick = added_pick(filling, index);
        for (int32_t option = 0; option < filling->list->entries[pick->entry].option_count; option++)
            if (100 * spare > (100 - GOOD_PERCENT) * filling->points)
                improve_pick(filling, pick, (Pick){pick->entry, pick->models, pick->options | BIT(option)}, &spare);
    }
}

static void add_next(const Filling *filling, int32_t entry)
{
    Pick pick = draw_pick(filling, entry);
    g_array_append_val(filling->picks, pick);
}

/* The one that the seed likes best of those that the army can well afford, or else the cheapest. */
static void add_general(const Filling *filling)
{
    int32_t affordable = lesser(filling->points / GENERAL_SHARE, filling->points - lowest_total(filling));
    int32_t best = NO_ENTRY;
    int32_t best_rank = INT32_MAX;
    for (int32_t entry = 0; entry < filling->list->entry_count; entry++) {
        if (!filling->list->entries[entry].is_general ||
            !may_add_pick(filling->list, filling->picks, entry, filling->points))
            continue;
        Random random = random_for_entry(filling, entry, 0);
        int32_t price = lowest_price(filling, entry);
        int32_t rank = price <= affordable ? random_below(&random, ONE) : ONE + price;
        best = rank < best_rank ? entry : best;
        best_rank = lesser(rank, best_rank);
    }
    if (best != NO_ENTRY)
        add_next(filling, best);
}

static bool add_required(const Filling *filling, GError **error)
{
    for (int32_t entry = 0; entry < filling->list->entry_count; entry++) {
        int32_t least = entry_quota(&filling->list->entries[entry], filling->points).least;
        while (picks_of_entry(filling->picks, entry) < least && filling->picks->len < MAX_PICKS)
            add_next(filling, entry);
    }
    if (filling->picks->len >= MAX_PICKS)
        return refuse_at(error, NOWHERE, _("The army has more than %d units, which is the limit."), MAX_PICKS);
    add_general(filling);
    int32_t lowest = lowest_total(filling);
    if (lowest <= filling->points)
        return true;
    return refuse_at(error, NOWHERE,
                     filling->kept > 0 ? _("%s: the units already chosen and those that the list requires cost at "
                                           "least %d, which is over the limit of %d points.")
                                       : _("%s: the units that the list requires cost at least %d, which is over the "
                                           "limit of %d points."),
                     filling->list->name, lowest, filling->points);
}

/* A unit that does not quite fit is added if the others can more easily make room for it than take up its points. */
static void add_optional(const Filling *filling)
{
    bool passed_over[MAX_LIST_ENTRIES] = {0};
    for (int32_t entry = entry_due(filling, passed_over); entry != NO_ENTRY; entry = entry_due(filling, passed_over)) {
        Pick pick = draw_pick(filling, entry);
        int32_t spare = spare_points(filling);
        int32_t price = pick_price(filling->list, &pick);
        bool can_fit = price <= spare || lowest_total(filling) + lowest_price(filling, entry) <= filling->points;
        if ((!can_fit || 2 * spare < price) && room_to_grow(filling) >= spare)
            return;
        if (can_fit)
            g_array_append_val(filling->picks, pick);
        passed_over[entry] = !can_fit;
    }
}

/* In the list's order. */
static void append_added(GArray *picks, const ArmyList *list, const GArray *filled)
{
    guint kept = picks->len;
    for (int32_t entry = 0; entry < list->entry_count; entry++)
        for (guint index = kept; index < filled->len; index++)
            if (g_array_index(filled, Pick, index).entry == entry)
                g_array_append_val(picks, g_array_index(filled, Pick, index));
}

bool army_list_fill(ArmyList *list, GArray *picks, int32_t points, uint64_t seed, GError **error)
{
    if (!expect_army_points(points, error))
        return false;
    g_autoptr(GArray) best = NULL;
    int32_t best_total = -1;
    for (uint32_t attempt = 0; attempt < ATTEMPTS && 100 * best_total < GOOD_PERCENT * points; attempt++) {
        g_autoptr(GArray) filled = g_array_copy(picks);
        Filling filling = {list, filled, picks->len, points, {seed, attempt}};
        draw_rates(&filling);
        if (!add_required(&filling, error))
            return false;
        add_optional(&filling);
        shrink(&filling);
        grow(&filling);
        int32_t total = picks_price(list, filled);
        if (total > best_total) {
            g_clear_pointer(&best, g_array_unref);
            best = g_steal_pointer(&filled);
            best_total = total;
        }
    }
    /* One who has chosen units himself may well have left too few points for any other. */
    if (picks->len == 0 && 100 * best_total < PASSABLE_PERCENT * points)
        return refuse_at(error, NOWHERE,
                         _("%s: the list comes no nearer to %d points than %d. Ask for that many, or give it more "
                           "entries, wider sizes or a higher 'most'."),
                         list->name, points, best_total);
    append_added(picks, list, best);
    return true;
}

json_t *army_list_army(ArmyList *list, int32_t points, uint64_t seed, GError **error)
{
    g_autoptr(GArray) picks = picks_new();
    return army_list_fill(list, picks, points, seed, error) ? army_of_picks(list, picks, points) : NULL;
}
