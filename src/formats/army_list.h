/* An army list: the troops that an army may have, and how many of each for its points (docs/lists.md).
 * It is not the pasted text of one army, which formats/import/list.c reads. */
#pragma once

#include "engine/battle/ruleset.h"
#include "formats/json.h"

enum { MAX_LIST_ENTRIES = 50, MAX_ENTRY_OPTIONS = 8, MAX_ENTRY_MODELS = 200, MAX_PICKS = 200 };
/* An entry's least and most are for each QUOTA_POINTS of an army. */
enum { QUOTA_POINTS = 1000, MAX_ARMY_POINTS = 100000 };
enum { NO_ENTRY = -1, NO_MOST = INT32_MAX };

/* An id is the name as it was written, folded, and so is the same in every language. A name is in the language that the
 * thread spoke when the list was read. */
typedef struct EntryOption {
    const char *id, *name;
    uint32_t excludes; /* a BIT for each option of the entry that cannot go with it */
    json_t *keys;
} EntryOption;

typedef struct ArmyEntry {
    const char *id, *name, *written_name;
    int32_t fewest_models, most_models;
    Decimal least, most; /* units. `most` is 0 for no limit */
    int32_t from_points;
    bool unique, is_general;
    EntryOption options[MAX_ENTRY_OPTIONS];
    int32_t option_count;
    json_t *keys;     /* of its units, but for their size */
    GArray *variants; /* NULL until a unit is compared with it */
} ArmyEntry;

/* It keeps the prices and variants that it has worked out, so it is for one thread at a time. Open it once, and fill it
 * often. */
typedef struct ArmyList {
    const char *id; /* such as "teutonic-order"; NULL for a user's own */
    const char *name, *about;
    const Ruleset *ruleset;
    ArmyEntry entries[MAX_LIST_ENTRIES];
    int32_t entry_count;
    GPtrArray *warnings; /* of strings */

    Document *document;
    const Node *root, *traits;
    struct Pricer *pricer;
    GHashTable *prices;
} ArmyList;

/* One unit that is taken from a list. */
typedef struct Pick {
    int32_t entry, models;
    uint32_t options;     /* a BIT for each */
    char name[NAME_SIZE]; /* if empty, it is called after its entry */
} Pick;

static inline GArray *picks_new(void)
{
    return g_array_new(false, true, sizeof(Pick));
}

#define for_each_pick(pick, picks) \
    for (Pick * (pick) = (Pick *)(void *)(picks)->data; \
         (pick) && (pick) < (Pick *)(void *)(picks)->data + (picks)->len; (pick)++)

/* formats/army_list/bundled.c */

/* The ids of a ruleset's bundled lists, or with NULL of all, in order. */
GStrv army_list_ids(const Ruleset *ruleset);
/* The id of the bundled list that is called so, in any usual way or language; or NULL. The caller frees it. */
char *army_list_called(const char *name);
/* By its id; or NULL. */
GBytes *army_list_file(const char *id);
/* {id, name, rules, about} for each of those. */
json_t *army_list_catalogue(const Ruleset *ruleset);
/* Names those that there are. Returns false. */
bool refuse_unknown_list(const char *name, Place place, GError **error);

/* formats/army_list/read.c. Prices follow `house_rules`, a map as in a scenario, which may be NULL. */

/* A file, or else a bundled list by any of its names. */
ArmyList *army_list_open(const char *name, const Node *house_rules, GError **error);
/* `name` is what errors call the text. */
ArmyList *army_list_parse(GBytes *bytes, const char *name, const Node *house_rules, GError **error);
/* From the `list` of an army file or a side: a bundled list's name, or a whole list. It never reads a file. */
ArmyList *army_list_recall(const Node *named, const Node *house_rules, GError **error);
/* That value. */
json_t *army_list_reference(const ArmyList *list);
/* Whether a file holds a list, even one with mistakes, and so is neither an army nor a scenario. */
bool is_army_list(GBytes *bytes);
static inline bool is_army_list_tree(const Node *root)
{
    return node_entry(root, "entries") && !node_entry(root, "units") && !node_entry(root, "sides");
}
/* Says how to make an army of one. Returns false. */
bool refuse_list_for_army(Place place, GError **error);
/* The same for a path that leads to no file, if it ends in the name of a bundled list. */
bool names_no_list(const char *path, GError **error);
void army_list_free(ArmyList *list);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ArmyList, army_list_free)

/* formats/army_list/units.c. `picks` is an array of Pick. Points are whole. */

int32_t pick_price(ArmyList *list, const Pick *pick);
int32_t picks_price(ArmyList *list, const GArray *picks);
/* A unit as a draft has it, with no `points`, so that it takes its price. */
json_t *pick_unit(const ArmyList *list, const Pick *pick);
/* The same but for its size, as the ruleset holds it. The caller frees it. */
void *pick_sheet(const ArmyList *list, const Pick *pick);
/* Names each pick that has none, unlike the others and the units in `taken`, a JSON array that may be NULL. */
void name_picks(const ArmyList *list, GArray *picks, const json_t *taken);
/* An army file: {name, list, points_limit, traits?, units}. In a draft, `list` and `units` go to the side, and `traits`
 * to the house rules. */
json_t *army_of_picks(const ArmyList *list, const GArray *picks, int32_t points_limit);
/* As YAML with a line for each unit. The caller frees it. */
char *army_write(const json_t *army);

/* formats/army_list/picks.c */

/* By its id, or its name in any language. NO_ENTRY on error. */
int32_t entry_named(const ArmyList *list, const char *name, GError **error);
/* Adds a list of {entry, models?, options?, name?}. */
bool picks_read(const ArmyList *list, const Node *named, GArray *picks, GError **error);
/* Finds the entry that a unit is of, by its keys or else by its name, and gives NO_ENTRY if there is none. Returns
 * whether the unit has just the keys that the pick would give it. */
bool recognise_unit(ArmyList *list, const json_t *unit, Pick *pick);
/* Adds a pick for each unit of an army file that has an entry, and a sentence for whatever is not as in the list. */
bool recognise_army(ArmyList *list, const Node *army, GArray *picks, GPtrArray *problems, GError **error);

/* formats/army_list/limits.c */

/* How many units of an entry an army of so many points may have. */
typedef struct Quota {
    int32_t least, most; /* or NO_MOST */
} Quota;

bool expect_army_points(int32_t points, GError **error);
Quota entry_quota(const ArmyEntry *entry, int32_t points);
int32_t picks_of_entry(const GArray *picks, int32_t entry);
int32_t generals_among(const ArmyList *list, const GArray *picks);
/* Whether the army's quotas, and its one general, leave room for another unit of the entry. Cost is not counted. */
bool may_add_pick(const ArmyList *list, const GArray *picks, int32_t entry, int32_t points);
/* A sentence for each thing that makes the army illegal, in an array that frees them. */
GPtrArray *picks_problems(ArmyList *list, const GArray *picks, int32_t points);

/* formats/army_list/fill.c */

/* Adds to `picks`, whose own stay as they are, until the army is just under `points`. One seed gives much the same army
 * for much the same points. On error, which says why no such army can be made, `picks` is unchanged. */
bool army_list_fill(ArmyList *list, GArray *picks, int32_t points, uint64_t seed, GError **error);
/* The same from nothing, as an army file. NULL on error. */
json_t *army_list_army(ArmyList *list, int32_t points, uint64_t seed, GError **error);
