/* What a player asks of a generated battle. Whatever is left zero is drawn. */
#pragma once

#include "formats/json.h"

enum { USUAL_POINTS = 1000, LEAST_POINTS = 100, MOST_POINTS = 10000, MOST_OWN_UNITS = 150 };
/* The first side's share of the wins, in a hundred. */
enum { EVEN_SHARE = 50, LEAST_SHARE = 10, MOST_SHARE = 90, SHARE_LEEWAY = 7 };
/* In inches. */
enum { LEAST_FIELD_WIDTH = 30, LEAST_FIELD_DEPTH = 24, MOST_FIELD_LENGTH = 360 };

/* An army list, or a player's own army in any format. */
typedef struct ArmyRequest {
    const char *name;   /* a file's or a bundled list's; or what errors call `bytes` */
    GBytes *bytes;      /* in place of the file */
    const json_t *side; /* in place of both: an own army as a draft's side, with its `name` and `units` */
} ArmyRequest;

typedef struct BattleRequest {
    uint64_t seed;
    const char *rules, *ground, *mission; /* as typed */
    const char *attacker;                 /* a side's name, or 1 or 2 */
    ArmyRequest armies[SIDES];
    bool reads_no_file;
    int32_t points;
    Length width, depth;
    int32_t share;                  /* to aim for, if not EVEN_SHARE */
    bool is_left_uneven;            /* the first battle that is drawn is only measured */
    const json_t *house_rules;      /* as a draft has them */
    const char *const *assignments; /* "NAME=VALUE" on top of those */
} BattleRequest;
