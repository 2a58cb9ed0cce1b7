/* A log as one seat reads it, in which each entry says how the position shifted.
 *
 * The position is sampled only at the seat's own entries and at checkpoints, so that nothing shows when an event
 * that it did not hear of took place. */
#pragma once

#include "session/scene/position.h"

typedef struct Story {
    View view;
    Snapshot *whole;           /* the teller keeps this up to date */
    Snapshot *shown, *latest;  /* censored: before the open entry, and after it */
    SpectatorSight *spectator; /* for a spectator at a field, and otherwise NULL */
    json_t *open;              /* the last entry, while it may yet gain a shift */
    bool is_open;
    size_t from, count; /* entries before `from` are only counted */
    json_t *log, *opening;
    bool centimetres;
    bool met[MAX_UNITS]; /* for each unit, whether it has ever been shown */
} Story;

void story_start(Story *story, View view, const Battle *opening, size_t from);
void story_clear(Story *story);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Story, story_clear)

/* These end with a checkpoint at the view's present position. */
void tell_game(Story *story, const Game *game);
void story_finish(Story *story);
/* Of the units that are shown at its end. */
json_t *story_profiles(const Story *story);
/* Makes the story the battle's listener. */
void story_listen(Story *story, Battle *battle, bool centimetres);

/* A test, or a single die that needs a number. Any other roll comes to a count or a total. */
bool is_passed_or_failed(const Check *check);
