/* A battle as one view shows it: as a story, as JSON, or as a map. */
#pragma once

#include "render/chronicle.h"
#include "render/map/picture.h"

char *battle_text(View view, const Chronicle *chronicle, Seed seed);
json_t *battle_json(View view, const Chronicle *chronicle, Seed seed);
/* "Crown wins, 640 points to 385", or where the battle has got to. The caller frees it. */
char *battle_verdict(const Battle *battle);
/* "10♣", or NULL for no card. */
json_t *card_json(Card card);
/* Sixteen hexadecimal digits, which the caller frees. */
char *digest_text(Digest digest);

GBytes *battle_map(View view, bool centimetres, ImageFormat format, GError **error);
/* A game with no field and no stated length runs on until something breaks. */
bool has_turn_limit(const Scenario *scenario);
/* "steady", or the ruleset's own words. The caller frees it. */
char *status_text(const Battle *battle, UnitId id);

/* Those of its board, or no keys. */
const Key *gauges_of(const Ruleset *ruleset);

/* How a unit fares. */
typedef struct Condition {
    Status status;
    int32_t arrives; /* the turn, for a reserve */
    NoteId note;     /* the ruleset's, or NO_NOTE */
} Condition;

Condition condition_of(const Battle *battle, UnitId id);
/* Without what only the unit's own side knows. */
Condition outward_condition(Condition condition);
/* "demoralised" or "arrives on turn 3", which the caller frees; NULL if its status says it all. */
char *condition_text(const Battle *battle, UnitId id, Condition condition);
