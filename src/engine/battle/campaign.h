/* What a ruleset's battles do to the units of a campaign, beyond their losses. Every part is optional. */
#pragma once

#include "engine/battle/ruleset.h"

/* What fills a %s in an event's text. One of the three is given. */
typedef struct EventBlank {
    Note note;
    const char *name;   /* the user's own */
    const char *choice; /* one of a key's, which is translated */
} EventBlank;

/* A line of a unit's history. */
typedef struct CampaignEvent {
    const char *type;
    const char *text; /* marked with N_() */
    EventBlank blanks[2];
} CampaignEvent;

/* A unit as a campaign lends it to a hook. What is changed in its sheet lasts only once that key is kept. */
typedef struct CampaignUnit {
    void *sheet;
    void (*keep)(const struct CampaignUnit *unit, const char *key);
    void (*tell)(const struct CampaignUnit *unit, CampaignEvent event); /* not for `resize` */
    void *context;
} CampaignUnit;

typedef struct CampaignHooks {
    /* A ruleset counts each unit's fights won itself, or else names the notes in the log that tell of them. */
    int32_t (*fights_won)(const Battle *battle, UnitId id);
    NoteId won;              /* a win for its unit */
    NoteId broke, destroyed; /* a win for each enemy in contact; only one, if a unit breaks and is then destroyed */
    bool fleeing_stay;       /* a unit that is still fleeing at the end has not gone missing */

    /* In these two, the sheet is the one that it ended the battle with, under the keys that were kept before. */
    /* For units that split and merge, whose full strength then follows what they mustered. Before losses are taken. */
    void (*regroup)(const CampaignUnit *unit, const Battle *battle, UnitId id);
    /* Once losses are taken, if any of it is left. */
    void (*reward)(const CampaignUnit *unit, const Battle *battle, UnitId id);
    const char *const *earned_keys; /* what `reward` keeps, which dies with the unit's last model; ends with NULL */
    const char *grade_key;          /* the KEY_CHOICE that is shown as a unit's grade */

    /* W5: those that a war's veterans may earn, by the settings of the ruleset's own rulebook. */
    const struct TraitNames *(*veteran_traits)(const void *rules, bool fights_from_afar);

    /* Gives the campaign's own sheet so many models, where that takes more than setting its size key. */
    void (*resize)(const CampaignUnit *unit, int32_t models);
} CampaignHooks;
