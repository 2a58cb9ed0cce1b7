/* What every reader of armies works with. */
#pragma once

#include "engine/battle/ruleset.h"
#include "formats/json.h"

enum { MAX_ARMY_UNITS = 2000 };

typedef struct Importer {
    Document *document;
    const char *path;    /* kept in the document */
    GPtrArray *warnings; /* safe to print, and free of the path */
    GError **error;

    /* The rest may be left zero. */
    const struct Mapping *mapping; /* the user's, which outranks ours */
    const Node *lender;            /* an army whose profiles go to units that have none */
    bool stock_profiles;           /* so do those of import_profiles.yaml */
    json_t *inventories;           /* a list, which gets each converted unit's inventory */

    /* Set in reading. The indexes last as long as army_take(). */
    Node *traits;                     /* definitions that the units need, or NULL */
    GHashTable *names;                /* how many units have had each */
    GHashTable *lender_names;         /* to the lender's units */
    bool lacks_profiles, is_printout; /* why it was refused */
} Importer;

static inline Place whole_file(const Importer *importer)
{
    return (Place){.file = importer->path};
}

/* These take a format and its arguments. */
#define importer_warn(importer, ...) warn_at((importer)->warnings, NOWHERE, __VA_ARGS__)
#define refuse_file(importer, ...) refuse_at((importer)->error, whole_file(importer), __VA_ARGS__)

/* As UTF-8 with no byte-order mark, or NULL on error. `encoding` may be NULL for UTF-8. The caller frees it. */
char *importer_text(Importer *importer, GBytes *bytes, const char *encoding);
/* Adds a unit to a list that has `count` already, unless that is the limit. */
bool importer_add_unit(Importer *importer, Node *units, int32_t count, Node *unit);
/* Numbers a unit whose name is taken, as a scenario would. */
void importer_number_unit(Importer *importer, Node *unit);
/* Gives the army a definition of a trait, unless it has one. */
void importer_define_trait(Importer *importer, const char *name, const Node *effects);
/* Warns if the units' points are not the total that their list states, in thousandths. */
void importer_check_total(Importer *importer, const Node *units, int64_t stated);

/* What lists put for "none". */
bool is_dash(const char *text);
/* In thousandths. False unless the whole text is a number, perhaps of inches. */
bool read_decimal(const char *text, int64_t *thousandths);
/* In thousandths. */
int64_t total_points(const Node *units);
/* With one space for each run of white space, and none at the ends. The caller frees it. */
char *squeeze_spaces(const char *text);

/* The whole number that a text starts with, within reason; 0 if there is none. */
int32_t whole_number(const char *text);
/* These two read a map's entry, and give 0 for what is no number. The second is in thousandths. */
int32_t entry_number(const Node *map, const char *key);
int64_t entry_decimal(const Node *map, const char *key);

/* A pattern is a constant, which is compiled on first use. Case is ignored. The caller frees the texts. */
const GRegex *compiled(const char *pattern);
bool has_match(const char *pattern, const char *text);
/* Of the first match, or NULL. */
char *first_group(const char *pattern, const char *text);
char *replace_matches(const char *pattern, const char *text, const char *with);

typedef enum ListedStat {
    MOVE,
    MELEE,
    SHOOTING,
    STRENGTH,
    TOUGHNESS,
    WOUNDS,
    INITIATIVE,
    ATTACKS,
    MORALE,
    STAT_COUNT
} ListedStat;
/* Our key for each. */
extern const char *const STAT_KEYS[];

typedef struct Statline {
    const char *name;
    const char *values[STAT_COUNT]; /* as written; "" if not given */
    const Node *profile, *owner;    /* in a roster: the owner is the selection that it stands on */
} Statline;

/* A plain number, or -1. */
int32_t stat_number(const Statline *line, ListedStat stat);
bool stat_is_blank(const Statline *line, ListedStat stat);
/* The mean of dice such as "2D6+1", rounded up, or the first number of "3(5)" or "3/4". -1 for anything else. */
int32_t rating_estimate(const char *text);
/* What "(+3)" or "+3" adds, or 0. */
int32_t rating_bonus(const char *text);

/* A machine or chariot: it can be wounded, but has no skill of its own. */
bool is_hull(const Statline *line);
/* His title varies by army, but a leader is one of the troops with a better arm or eye. */
bool is_leader_of(const Statline *line, const Statline *troops);

/* An army file does not name its ruleset, so each ruleset's keys for a unit are tried in turn. */

/* Every ruleset, the usual one first, and NULL past the last. */
const Ruleset *ruleset_to_try(int index);
/* The one that rosters, special rules and equipment are read into, or NULL if this build has none. */
const Ruleset *roster_ruleset(void);
bool require_roster_ruleset(Place place, GError **error);
/* One of the files in its system's folder, such as "import_rules.yaml"; or else an empty list. */
const Node *roster_data(Document *document, const char *name);

/* The key at a path such as "melee" or "weapon.range", or NULL. */
const Key *army_key(const Ruleset *ruleset, const char *path);
bool army_key_accepts(const Ruleset *ruleset, const char *path, const char *text);
/* Gives a key of a map, whose path is such as "" or "mount.", a text that it takes in the roster ruleset. */
bool put_if_accepted(Document *document, Node *map, const char *prefix, const char *key, const char *text);

/* How many of the keys that the units give are the ruleset's. */
int32_t keys_known(const Ruleset *ruleset, const Node *units);
/* The keys that each of an army's units gives, in their usual form. NULL unless it takes all their keys and traits. */
json_t *units_under(const Ruleset *ruleset, const Node *army, GError **error);
/* The first ruleset that does, or else the one that knows most of the keys. */
const Ruleset *ruleset_of_army(const Node *army);
/* Adds the unit's name to an error, if it has no line to be found by. */
void name_the_unit(const Node *unit, GError **error);
