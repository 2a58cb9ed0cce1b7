/* Who is who in a roster's unit. Rosters seldom say which profile is the rider, the mount or the machine. */
#pragma once

#include "formats/import/selection.h"

typedef struct Lineup {
    GArray *statlines;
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

Lineup lineup_read(const Node *unit);
void lineup_clear(Lineup *lineup);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Lineup, lineup_clear)

/* The profile that stands on a selection, or elsewhere in the unit under its name; or NULL. */
const Statline *lineup_statline_of(const Lineup *lineup, const Node *selection);
/* "leader", "standard" or "musician" if that is what the selection adds to the unit, or else NULL. */
const char *lineup_officer(const Lineup *lineup, const Node *selection);
/* The largest number among the models directly under a selection, or 0. */
int32_t most_alike(const Node *selection);
