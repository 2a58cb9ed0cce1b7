/* Who is who in a roster's unit. Rosters seldom say which profile is the rider, the mount or the machine. */
#pragma once

#include "formats/import/intake.h"

typedef enum Stat { MOVE, MELEE, SHOOTING, STRENGTH, TOUGHNESS, WOUNDS, INITIATIVE, ATTACKS, MORALE, STAT_COUNT } Stat;
/* Our key for each. */
extern const char *const STAT_KEYS[];

typedef struct Statline {
    const Node *profile, *owner;    /* the owner is the selection that it stands on */
    const char *values[STAT_COUNT]; /* as written; "" if not given */
} Statline;

typedef struct Lineup {
    GArray *statlines;
    GHashTable *by_name;   /* of the statlines */
    const Statline *body;  /* what the enemy must wound; NULL if the unit has no profile */
    const Statline *crew;  /* who works the body, if that is a machine or chariot */
    const Statline *mount; /* what carries or draws it, if anything */
    const Node *troops;    /* the option that counts the models, if one does */
    int32_t models;
} Lineup;

/* All of the unit's, ending with one that has no profile. */
static inline const Statline *lineup_statlines(const Lineup *lineup)
{
    return &g_array_index(lineup->statlines, Statline, 0);
}

Lineup lineup_read(const Node *unit, bool is_character);
void lineup_clear(Lineup *lineup);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Lineup, lineup_clear)

/* False if the profile is of something else, such as a weapon. */
bool statline_read(const Node *profile, const Node *owner, Statline *line);
/* The first that stands on the selection itself; false if it has none. */
bool first_statline(const Node *selection, Statline *line);
/* A plain number, or -1. */
int32_t stat_number(const Statline *line, Stat stat);
/* A machine or chariot: it can be wounded, but has no skill of its own. */
bool is_hull(const Statline *line);
/* His title varies by army, but a leader is one of the troops with a better arm or eye. */
bool is_leaders_statline(const Lineup *lineup, const Statline *line);
/* "leader", "standard" or "musician" if that is what the selection adds to the unit, or else NULL. */
const char *lineup_officer(const Lineup *lineup, const Node *selection);

bool is_of_type(const Node *selection, const char *type);
/* Neither troops, mount nor crew: an upgrade, whatever it is called. */
bool is_option(const Node *selection);
/* How many of a selection there are in the whole unit. */
int32_t number_of(const Node *selection);
/* The largest number among the models directly under a selection, or 0. */
int32_t most_alike(const Node *selection);
/* Older rosters keep a characteristic's text, and a profile's type, under other names. */
const char *characteristic_text(const Node *characteristic);
const char *profile_type(const Node *profile);
/* The text of a profile's characteristic for one of our keys, or "". */
const char *profile_gives(const Node *profile, const char *key);
/* A roster keeps the rules and profiles that its options have switched off, and marks them. */
bool is_hidden(const Node *node);
