/* The offline page of 0.2.0 kept games of its own, each kind in a shape of its own. A system's Heir makes an ordinary
 * game of one: it dictates a scenario, and then brings the new battle to where the old game stood. */
#pragma once

#include "engine/battle/ruleset.h"

/* A line for the game's log. */
typedef struct Recollection {
    const char *phrase; /* with up to two %s; or NULL, if the first of `words` is the whole line */
    const char *words[2];
    const char *rule;     /* optional */
    uint32_t hidden_from; /* a BIT for each side that may not read it */
} Recollection;

/* Writes a scenario down from top to bottom, and then its log. A name or a fact that a scenario cannot hold never stops
 * it: the name is mended or the fact left out, and the log says so. */
typedef struct Scribe Scribe;
struct Scribe {
    /* With no name, it has the game's. A side that is given no unit is left out of the game. */
    void (*add_side)(Scribe *scribe, const char *name);
    /* Adds a unit with these `facts`, and `tag`, unless NULL, after its name. Gives the sheet that they make, which
     * lasts until the next. */
    const void *(*add_unit)(Scribe *scribe, const Node *old, const Node *facts, const char *tag);
    /* These are for the latest unit or side, or before any for the scenario. The first takes a value that is sound. */
    void (*put)(Scribe *scribe, const char *key, const char *value);
    /* A user's fact, as one of `keys`, which describe so many bytes. It goes `under` a key, unless that is NULL. */
    void (*adopt)(Scribe *scribe, const Node *fact, const char *under, const Key *keys, size_t size);

    void (*recall)(Scribe *scribe, UnitId unit, Recollection line);
    /* What its role has had the unit do in this turn. */
    void (*recall_order)(Scribe *scribe, UnitId unit, const char *words);
    /* Has the latest line of the log hold a question that was being put about two units, with the facts of each. */
    void (*leave_in_hand)(Scribe *scribe, const UnitId parties[2], const Node *const facts[2]);
    /* Any value on one line, for `words`. It lasts until the game is made. */
    const char *(*spell)(Scribe *scribe, const Node *value);
    const char *(*translate)(const char *text);
};

typedef struct Heir {
    const char *part;  /* the key in an export of its game, or of a list of them */
    const char *title; /* of a game that has no `name` */
    const Key *keys;   /* of one game, which both functions are given as a struct of `size` bytes */
    size_t size;
    void (*dictate)(const void *old, Scribe *scribe);
    /* The battle has just begun. `units` has each one's `old` from add_unit(). */
    void (*resume)(const void *old, const Node *const *units, Battle *battle, Scribe *scribe);
} Heir;

/* The rest of a key whose value is left as a node: text of any length, a map of facts, a story, or a list that `check`
 * judges. */
#define OLD_TEXT(offset) KEY_NODE, (offset), .verify = is_old_text
#define OLD_FACTS(offset) KEY_NODE, (offset), .required = true, .verify = is_old_map
#define OLD_STORY(offset) KEY_NODE, (offset), .required = true, .verify = is_old_story
#define OLD_LIST(offset, check) KEY_NODE, (offset), .required = true, .verify = (check)

bool is_old_text(const Node *node, const void *record, Fault *fault);
bool is_old_map(const Node *node, const void *record, Fault *fault);
bool is_old_story(const Node *node, const void *record, Fault *fault);
/* For a `check`: whether it is a list, and `keys` can read each of its items into `item`. */
bool is_old_list(const Node *node, const Key *keys, void *item, Fault *fault);
/* Fills a zeroed `item` from one that has passed. NULL, for a unit that stands in, fills nothing. */
void read_old_item(const Node *node, const Key *keys, void *item);

/* Its sentences go into the log as they were worded. */
void retell_story(Scribe *scribe, const Node *story, uint32_t hidden_from);
/* The unit whose `old` has that id, or NO_UNIT. `id` may be NULL. */
UnitId unit_with_old_id(const Battle *battle, const Node *const *units, const Node *id);
