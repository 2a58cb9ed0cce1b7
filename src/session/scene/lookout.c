#include "session/scene/lookout.h"

#include "engine/field/sight.h"
#include "formats/scenario.h"
#include "session/game/seat.h"

Lookout *lookout_new(const Battle *battle)
{
    Lookout *lookout = g_new(Lookout, 1);
    *lookout = (Lookout){battle_clone(battle), snapshot_new(battle), g_new(UnitId, battle->state->capacity)};
    memset(lookout->posed->units, 0, (size_t)lookout->posed->count * sizeof(UnitSnapshot));
    for (UnitId id = 0; id < battle->state->capacity; id++)
        lookout->counterparts[id] = NO_UNIT;
    for_each_unit (id, battle)
        lookout->stage.units[id].status = STATUS_RESERVE;
    return lookout;
}

void lookout_free(Lookout *lookout)
{
    if (!lookout)
        return;
    g_free(lookout->stage.state);
    g_free(lookout->posed);
    g_free(lookout->counterparts);
    g_free(lookout);
}

/* A character inside a regiment sees, and is seen, as the whole of it. */
static void pose(Battle *stage, const Snapshot *whole, UnitId id)
{
    const UnitSnapshot *glimpse = &whole->units[id];
    const UnitSnapshot *body =
        glimpse->host >= 0 && glimpse->host < whole->count ? &whole->units[glimpse->host] : glimpse;
    Unit *unit = &stage->units[id];
    unit->status = glimpse->exists ? glimpse->condition.status : STATUS_RESERVE;
    unit->hidden = glimpse->hidden;
    unit->box = box_at(glimpse->at, glimpse->facing, body->width, body->depth);
    unit->elevation = elevation_at(&stage->scenario->field, glimpse->at);
    stage->sightings[id].seen = glimpse->seen;
}

void lookout_follow(Lookout *lookout, const Snapshot *whole)
{
    Battle *stage = &lookout->stage;
    bool changed[MAX_UNITS] = {0};
    bool any = false;
    for_each_unit (id, stage) {
        any |= changed[id] = !same_glimpse(&whole->units[id], &lookout->posed->units[id]);
        if (changed[id])
            pose(stage, whole, id);
    }
    snapshot_copy(lookout->posed, whole);
    for (UnitId id = 0; any && id < stage->state->unit_count; id++) {
        UnitId *counterpart = &lookout->counterparts[id];
        bool has_left = !is_on_field(&stage->units[id]) && stage->units[id].status != STATUS_RESERVE;
        if (!has_left && (changed[id] || *counterpart == NO_UNIT || changed[*counterpart]))
            *counterpart = find_counterpart(stage, id, *counterpart);
    }
}

bool is_in_the_open(const Lookout *lookout, UnitId id)
{
    return id == NO_UNIT || lookout->posed->over ||
           (id >= 0 && id < lookout->posed->count && lookout->counterparts[id] != NO_UNIT);
}
