/* A bare medieval field. Red faces north and moves first in odd cycles. Each side has a costly unit far off in a
 * corner, so that the battle outlasts whatever a test does to the others. */
#pragma once

#include "support/rig.h"
#include "systems/medieval/play/play.h"

enum { RED, BLUE };

/* Each part is YAML, and may be left out: keys of the scenario, and for each side its keys and its units. */
typedef struct Arena {
    const char *red, *blue, *keys, *red_keys, *blue_keys;
} Arena;

static inline Rig *open_arena(Arena arena)
{
    return rig_new("rules: medieval\nturns: 12\nfirst_turn: Red\nfield: {width: 300, depth: 300}\n%s\nsides:\n"
                   "- {name: Red, units: [%s, {name: Red Spare, at: [10, 10], points: 5000}], %s}\n"
                   "- {name: Blue, units: [%s, {name: Blue Spare, at: [290, 290], points: 5000}], %s}\n",
                   arena.keys ? arena.keys : "", arena.red, arena.red_keys ? arena.red_keys : "", arena.blue,
                   arena.blue_keys ? arena.blue_keys : "");
}

#define ARENA(...) g_autoptr(Rig) rig = open_arena((Arena){__VA_ARGS__})

/* Plays on until that side may charge in that cycle. */
static inline void until_cycle(Rig *rig, int32_t cycle, int32_t side)
{
    rig_until(rig, side, PROMPT_CHARGES);
    while (rig->battle.state->turn < cycle)
        rig_until_next(rig, side, PROMPT_CHARGES);
}

static inline void charge(Rig *rig, const char *unit, const char *target)
{
    rig_until(rig, rig_unit(rig, unit)->side, PROMPT_CHARGES);
    rig_order(rig, aimed(rig, ORDER_CHARGE, unit, target));
}

static inline void shoot(Rig *rig, const char *unit, const char *target, int32_t kills)
{
    rig_load_dice(rig, M43_VOLLEY, unit, kills);
    rig_until(rig, rig_unit(rig, unit)->side, PROMPT_SHOOTING);
    rig_order(rig, aimed(rig, ORDER_SHOOT, unit, target));
}

/* From now on its melee rolls come to that total, as near as they can. */
static inline void fights_at(Rig *rig, const char *unit, int32_t total)
{
    rig_load_dice(rig, M42_MELEE_ROLL, unit, total);
}

static inline const MedievalSheet *sheet(const Rig *rig, const char *unit)
{
    return sheet_of(&rig->battle, rig_id(rig, unit));
}

static inline const Check *first_check(const Rig *rig, NoteId subject, const char *unit)
{
    return &rig_heard(rig, subject, unit, 0)->check;
}

/* What the map says of it. */
static inline NoteId shown_as(const Rig *rig, const char *unit)
{
    return rig->battle.ruleset->condition(&rig->battle, rig_id(rig, unit));
}
