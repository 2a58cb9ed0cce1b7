/* What every reader of armies works with. */
#pragma once

#include "formats/json.h"

enum { MAX_ARMY_UNITS = 2000 };

typedef struct Intake {
    Document *document;
    const char *path;    /* kept in the document */
    GPtrArray *warnings; /* safe to print, and free of the path */
    GError **error;

    /* The rest may be left zero. */
    const struct Mapping *mapping; /* the user's, which outranks ours */
    const Node *lender;            /* an army whose profiles go to units that have none */
    bool stock_profiles;           /* so do those of data/import/profiles.yaml */
    json_t *inventories;           /* a list, which gets each converted unit's inventory */

    /* Set in reading. The tables last as long as army_take(). */
    Node *traits;                     /* definitions that the units need, or NULL */
    GHashTable *names;                /* how many units have had each */
    GHashTable *lender_names;         /* to the lender's units */
    bool lacks_profiles, is_printout; /* why it was refused */
} Intake;

static inline Place whole_file(const Intake *intake)
{
    return (Place){.file = intake->path};
}

void intake_warn(Intake *intake, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* As UTF-8 with no byte-order mark, or NULL on error. `encoding` may be NULL for UTF-8. The caller frees it. */
char *intake_text(Intake *intake, GBytes *bytes, const char *encoding);
/* Adds a unit to a list that has `count` already, unless that is the limit. */
bool intake_add_unit(Intake *intake, Node *units, int32_t count, Node *unit);
/* Numbers a unit whose name is taken, as a scenario would. */
void intake_number_unit(Intake *intake, Node *unit);
/* Gives the army a definition of a trait, unless it has one. */
void intake_define_trait(Intake *intake, const char *name, const Node *effects);
/* Warns if the units' points are not the total that their list states, in thousandths. */
void intake_check_total(Intake *intake, const Node *units, int64_t stated);

/* The text of a map's entry, or "" if it has no such scalar. */
const char *entry_text(const Node *map, const char *key);
/* A map's entry, or else an empty list. */
const Node *entry_list(const Node *map, const char *key);

/* These give a map's entry the map's own place. */
void put_text(Document *document, Node *map, const char *key, const char *text);
void put_decimal(Document *document, Node *map, const char *key, int64_t thousandths);
/* The list or map under a key, which is made if need be. */
Node *put_branch(Document *document, Node *map, const char *key, NodeKind kind);
/* Adds a word to the list under a key, unless it is there. */
void put_member(Document *document, Node *map, const char *key, const char *word);
bool has_member(const Node *map, const char *key, const char *word);
/* Gives a map what it lacks of another, at any depth. Lists are joined. */
void fill_gaps(Document *document, Node *map, const Node *other);
/* A deep copy in which everything is at `place`. */
Node *copy_to_place(Document *document, const Node *node, Place place);

/* What lists put for "none". */
bool is_dash(const char *text);
/* In thousandths. False unless the whole text is a number, perhaps of inches. */
bool read_decimal(const char *text, int64_t *thousandths);
/* In thousandths. */
int64_t total_points(const Node *units);
/* With one space for each run of white space, and none at the ends. The caller frees it. */
char *squeeze_spaces(const char *text);

/* Compiles a pattern on first use, and keeps it in `kept`, which is static. Case is ignored. */
const GRegex *kept_pattern(GRegex **kept, const char *pattern);
/* The first group of a pattern's first match, or NULL. The caller frees it. */
char *first_group(const GRegex *pattern, const char *text);
/* The whole number that a text starts with, within reason; 0 if there is none. */
int32_t whole_number(const char *text);
