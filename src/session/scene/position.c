#include "session/scene/position.h"

#include "engine/battle/presence.h"
#include "engine/battle/score.h"
#include "engine/field/sight.h"
#include "render/plan.h"

SpectatorSight *spectator_new(const Battle *battle)
{
    SpectatorSight *spectator = g_new(SpectatorSight, 1);
    *spectator = (SpectatorSight){battle_clone(battle), snapshot_new(battle)};
    memset(spectator->posed->units, 0, (size_t)spectator->posed->count * sizeof(UnitSnapshot));
    for (UnitId id = 0; id < battle->state->capacity; id++)
        spectator->counterparts[id] = NO_UNIT;
    for_each_unit (id, battle)
        spectator->stage.units[id].status = STATUS_RESERVE;
    return spectator;
}

void spectator_free(SpectatorSight *spectator)
{
    if (!spectator)
        return;
    g_free(spectator->stage.state);
    g_free(spectator->posed);
    g_free(spectator);
}

/* A character inside a regiment sees, and is seen, as the whole of it. */
static void pose(Battle *stage, const Snapshot *whole, UnitId id)
{
    const UnitSnapshot *shown = &whole->units[id];
    const UnitSnapshot *body = shown->host >= 0 && shown->host < whole->count ? &whole->units[shown->host] : shown;
    Unit *unit = &stage->units[id];
    unit->status = shown->exists ? shown->condition.status : STATUS_RESERVE;
    unit->hidden = shown->hidden;
    unit->box = box_at(shown->at, shown->facing, body->width, body->depth);
    unit->elevation = elevation_at(&stage->scenario->field, shown->at);
    stage->sightings[id].seen = shown->seen;
}

void spectator_follow(SpectatorSight *spectator, const Snapshot *whole)
{
    Battle *stage = &spectator->stage;
    bool changed[MAX_UNITS] = {0};
    bool any = false;
    bool battered = !same_damage(whole, spectator->posed);
    for (int32_t index = 0; index < stage->field.barrier_count; index++)
        stage->state->damage[index] = (uint8_t)whole->damage[index];
    for_each_unit (id, stage) {
        any |= changed[id] = battered || !same_unit_snapshot(&whole->units[id], &spectator->posed->units[id]);
        if (changed[id])
            pose(stage, whole, id);
    }
    snapshot_copy(spectator->posed, whole);
    for (UnitId id = 0; any && id < stage->state->unit_count; id++) {
        UnitId *counterpart = &spectator->counterparts[id];
        bool has_left = !is_on_field(&stage->units[id]) && stage->units[id].status != STATUS_RESERVE;
        if (!has_left && (changed[id] || *counterpart == NO_UNIT || changed[*counterpart]))
            *counterpart = find_counterpart(stage, id, *counterpart);
    }
}

bool is_in_the_open(const SpectatorSight *spectator, UnitId id)
{
    return id == NO_UNIT || spectator->posed->over ||
           (id >= 0 && id < spectator->posed->count && spectator->counterparts[id] != NO_UNIT);
}

typedef struct Censor {
    const Snapshot *whole;
    View view;
    const SpectatorSight *spectator;
} Censor;

static bool is_known(const Censor *censor, UnitId id)
{
    if (id == NO_UNIT || id >= censor->view.battle->state->unit_count || !censor->whole->units[id].exists)
        return false;
    if (censor->spectator)
        return is_in_the_open(censor->spectator, id);
    return censor->whole->over || censor->whole->units[id].seen || view_owns(censor->view, id);
}

static bool stands(const UnitSnapshot *shown)
{
    return shown->condition.status == STATUS_STEADY || shown->condition.status == STATUS_FLEEING;
}

static void forget_plan(UnitSnapshot *known)
{
    memset(&known->plan, 0, sizeof known->plan);
    known->author = AUTHOR_SCENARIO;
}

static void censor_unit(UnitSnapshot *known, const Censor *censor, UnitId id)
{
    const UnitSnapshot *shown = &censor->whole->units[id];
    memcpy(known, shown, sizeof *known);
    known->seen = known->lost_from_sight = known->card_shown = false;
    known->last_seen = (Point){0};
    if (!view_owns(censor->view, id) && !censor->whole->over) {
        known->condition = outward_condition(shown->condition);
        /* That a card has been shown would tell its owner that he was seen. */
        known->card = shown->card_shown && !censor->spectator ? shown->card : NO_CARD;
        known->wing = NO_WING;
        forget_plan(known);
    }
    if (!is_in_play(shown->condition.status))
        forget_plan(known);
    if (!is_known(censor, shown->host))
        known->host = NO_UNIT;
    memset(known->enemies, 0, sizeof known->enemies);
    known->enemy_count = 0;
    for (int32_t index = 0; index < shown->enemy_count; index++)
        if (is_known(censor, shown->enemies[index]))
            known->enemies[known->enemy_count++] = shown->enemies[index];
    if (!stands(shown)) {
        known->at = (Point){0};
        known->facing = 0;
    }
}

void snapshot_censor(Snapshot *known, const Snapshot *whole, View view, const SpectatorSight *spectator)
{
    const Censor censor = {whole, view, spectator};
    *known = *whole;
    memset(known->units, 0, (size_t)known->count * sizeof(UnitSnapshot));
    for_each_unit (id, view.battle) {
        if (is_known(&censor, id)) {
            censor_unit(&known->units[id], &censor, id);
        } else if (whole->units[id].lost_from_sight && !spectator) {
            known->units[id].lost_from_sight = true;
            known->units[id].last_seen = whole->units[id].last_seen;
        }
    }
}

json_t *id_json(const Battle *battle, UnitId id)
{
    return json_string(piece_id(battle, id).text);
}

json_t *side_json(int32_t side)
{
    return side == NO_SIDE ? json_null() : json_integer(side);
}

json_t *place_json(Point at, Angle facing, Length width, Length depth)
{
    return json_pack("{sosisoso}", "at", json_of_point(at), "facing", facing, "width", json_of_decimal(width), "depth",
                     json_of_decimal(depth));
}

static json_t *if_true(bool flag)
{
    return flag ? json_true() : NULL;
}

static json_t *states_json(const UnitSnapshot *shown, const Battle *battle, UnitId id)
{
    char *words = condition_text(battle, id, shown->condition);
    return words ? json_pack("[o]", json_of_text(words)) : NULL;
}

static json_t *enemies_json(const UnitSnapshot *shown, const Battle *battle)
{
    json_t *enemies = shown->enemy_count > 0 ? json_array() : NULL;
    for (int32_t index = 0; index < shown->enemy_count; index++)
        json_array_append_new(enemies, id_json(battle, shown->enemies[index]));
    return enemies;
}

json_t *description_json(const Description *description, const Battle *battle, UnitId id)
{
    g_autofree void *record = g_malloc0(description->size);
    if (description->fill)
        description->fill(battle, id, record);
    return record_save(description->keys, record);
}

static json_t *piece_json(const UnitSnapshot *shown, const Battle *battle, UnitId id)
{
    bool placed = has_ground(battle->ruleset) && stands(shown);
    json_t *piece = json_pack("{so ss si ss ss si si}", "id", id_json(battle, id), "name", battle->units[id].name,
                              "side", battle->units[id].side, "status", STATUS_NAMES[shown->condition.status], "emblem",
                              FIGURE_NAMES[shown->figure], "models", shown->models, "mustered", shown->mustered);
    const struct {
        const char *name;
        json_t *value; /* or NULL, to leave it out */
    } extras[] = {
        {"place", placed ? place_json(shown->at, shown->facing, shown->width, shown->depth) : NULL},
        {"states", states_json(shown, battle, id)},
        {"shoots", if_true(shown->shoots)},
        {"general", if_true(shown->general)},
        {"hidden", if_true(shown->hidden)},
        {"host", shown->host == NO_UNIT ? NULL : id_json(battle, shown->host)},
        {"fighting", enemies_json(shown, battle)},
        {"card", card_json(shown->card)},
        {"wing", wing_json(battle->scenario, battle->units[id].side, shown->wing)},
        {"plan", plan_json(battle, &shown->plan, shown->author)},
    };
    for (int index = 0; index < COUNT_OF(extras); index++)
        json_object_set_new(piece, extras[index].name, extras[index].value);
    const Key *gauges = gauges_of(battle->ruleset);
    for (int index = 0; gauges[index].name; index++)
        if (shown->gauges[index] != 0)
            json_object_set_new(piece, gauges[index].name, json_integer(shown->gauges[index]));
    if (battle->ruleset->board)
        json_object_update_new(piece, description_json(&battle->ruleset->board->piece, battle, id));
    return piece;
}

static json_t *last_seen_json(const Snapshot *known, const Battle *battle)
{
    json_t *lost = json_array();
    for_each_unit (id, battle)
        if (known->units[id].lost_from_sight)
            json_array_append_new(lost, json_pack("{sosssiso}", "id", id_json(battle, id), "name",
                                                  battle->units[id].name, "side", battle->units[id].side, "at",
                                                  json_of_point(known->units[id].last_seen)));
    return lost;
}

static int32_t holder_of(const Snapshot *known, const Battle *battle, const Objective *objective)
{
    uint32_t present = 0;
    for_each_unit (id, battle) {
        const UnitSnapshot *shown = &known->units[id];
        if (shown->condition.status != STATUS_STEADY || shown->host != NO_UNIT)
            continue;
        Box box = box_at(shown->at, shown->facing, shown->width, shown->depth);
        if (is_at_objective(&box, objective, objective_range(battle)))
            present |= BIT(battle->units[id].side);
    }
    return sole_side(present);
}

static Decimal yield_of(const UnitSnapshot *shown, const Ruleset *ruleset)
{
    Unit unit = {.status = shown->condition.status,
                 .models = shown->models,
                 .mustered = shown->mustered,
                 .points = shown->points};
    if (ruleset->field)
        return points_yielded(&unit);
    return is_tracker(ruleset) ? 0 : ruleset->board->yield(&unit);
}

/* Those that have been hit; NULL on a field with no wall or gate. */
static json_t *barriers_json(const Snapshot *known, const Field *field)
{
    json_t *list = field->barrier_count > 0 ? json_array() : NULL;
    for_each_barrier (barrier, field) {
        int32_t hits = barrier->ground.hits;
        int32_t left = hits - clamped(known->damage[barrier - first_barrier(field)], 0, hits);
        if (left < hits || left == 0)
            json_array_append_new(
                list, json_pack("{sisisi}", "area", (int)(barrier - field->areas), "left", left, "hits", hits));
    }
    return list;
}

/* All but the pieces. Until the end, the scores count only what the seat knows of (H7). */
static json_t *surroundings_json(const Snapshot *known, const Battle *battle)
{
    const Scenario *scenario = battle->scenario;
    int64_t points[SIDES] = {scenario->sides[0].head_start, scenario->sides[1].head_start};
    json_t *holders = json_array();
    for (int32_t index = 0; has_ground(battle->ruleset) && index < scenario->objective_count; index++) {
        int32_t holder = holder_of(known, battle, &scenario->objectives[index]);
        json_array_append_new(holders, side_json(holder));
        if (holder != NO_SIDE)
            points[holder] += scenario->objectives[index].points;
    }
    for_each_unit (id, battle)
        points[!battle->units[id].side] += yield_of(&known->units[id], battle->ruleset);
    json_t *scores = json_array();
    for (int32_t side = 0; side < SIDES; side++)
        json_array_append_new(scores, json_of_decimal(known->over ? battle->state->sides[side].score : points[side]));
    return json_pack("{sisbsososo so*}", "turn", known->turn, "night", known->night, "last_seen",
                     last_seen_json(known, battle), "holders", holders, "scores", scores, "barriers",
                     barriers_json(known, &battle->field));
}

json_t *position_json(const Snapshot *known, View view)
{
    json_t *position = surroundings_json(known, view.battle);
    json_t *pieces = json_array();
    for_each_unit (id, view.battle)
        if (known->units[id].exists)
            json_array_append_new(pieces, piece_json(&known->units[id], view.battle, id));
    json_object_set_new(position, "pieces", pieces);
    return position;
}

static void append_under(json_t *object, const char *name, json_t *item)
{
    if (!json_object_get(object, name))
        json_object_set_new(object, name, json_array());
    json_array_append_new(json_object_get(object, name), item);
}

json_t *shift_json(const Snapshot *before, const Snapshot *after, View view)
{
    const Battle *battle = view.battle;
    if (same_snapshot(before, after))
        return NULL;
    g_autoptr(Json) shift = json_changes(surroundings_json(before, battle), surroundings_json(after, battle));
    for_each_unit (id, battle) {
        if (after->units[id].exists && !same_unit_snapshot(&before->units[id], &after->units[id]))
            append_under(shift, "pieces", piece_json(&after->units[id], battle, id));
        else if (before->units[id].exists && !after->units[id].exists)
            append_under(shift, "gone", id_json(battle, id));
    }
    return json_object_size(shift) > 0 ? g_steal_pointer(&shift) : NULL;
}
