/* Where a unit can go and what it bears on, as outlines round it. */
#include "session/scene/scene.h"

#include "engine/battle/charge.h"
#include "engine/wording/translate.h"
#include "session/game/options.h"
#include "session/game/rehearsal.h"
#include "session/game/words.h"
#include "session/miniatures/table.h"

#include <stdlib.h>

enum { DEGREES_A_STEP = 3, STEPS = 360 / DEGREES_A_STEP, FINENESS = ONE / 100 };

static Point point_off(const Box *box, int32_t degrees, Length length)
{
    return point_along(box->centre, direction_of(angle_normal(box->facing + degrees)), length);
}

static void add_corner(json_t *outline, Point point)
{
    json_t *corner = json_of_point(point);
    if (!json_equal(corner, json_array_get(outline, json_array_size(outline) - 1)))
        json_array_append(outline, corner);
    json_decref(corner);
}

typedef struct Halt {
    Point at;
    Angle bearing;
    int step;
} Halt;

static int by_bearing(const void *one, const void *other)
{
    const Halt *a = one;
    const Halt *b = other;
    return a->bearing != b->bearing ? a->bearing - b->bearing : a->step - b->step;
}

/* Each corner is where a real order would end. One that goes round something ends off its bearing, so they are
 * sorted. */
static json_t *move_outline(View view, UnitId id, Pace pace, Length length)
{
    const Box *box = &view.battle->units[id].box;
    Halt halts[STEPS];
    for (int step = 0; step < STEPS; step++) {
        Point goal = point_off(box, step * DEGREES_A_STEP, length);
        Order order = {ORDER_MOVE, id, NO_UNIT, nearest_on_field(&view.battle->scenario->field, goal), .pace = pace};
        Errand errand = errand_of(view.battle, &order);
        Move move;
        plan_move(view, id, &errand, &move);
        bool goes = move.distance > 0 && refusal_ahead(view, &order).id == NO_NOTE;
        Point at = goes ? move.end.centre : box->centre;
        halts[step] = (Halt){at, bearing(box->centre, goes ? at : goal), step};
    }
    qsort(halts, STEPS, sizeof *halts, by_bearing);
    json_t *outline = json_array();
    for (int step = 0; step < STEPS; step++)
        add_corner(outline, halts[step].at);
    return outline;
}

static json_t *moves_json(View view, UnitId id)
{
    json_t *moves = json_array();
    for (Pace pace = PACE_MARCH; pace <= (gains_by_running(view.battle, id) ? PACE_RUN : PACE_MARCH); pace++) {
        Length length = move_allowed(view, id, pace);
        if (length == 0)
            continue;
        length = greater(length, flight_allowed(view.battle, id));
        json_array_append_new(moves,
                              json_pack("{sssoso}", "order", pace == PACE_RUN ? "run" : "march", "distance",
                                        json_of_decimal(length), "outline", move_outline(view, id, pace, length)));
    }
    return moves;
}

/* The point on that bearing which is `range` from the unit's edge. */
static Point point_at_range(const Box *box, int32_t degrees, Length range)
{
    Length near = 0;
    for (Length far = box->radius + range + FINENESS; far - near > FINENESS;) {
        Length middle = (near + far) / 2;
        *(box_distance_to(box, point_off(box, degrees, middle)) <= range ? &near : &far) = middle;
    }
    return point_off(box, degrees, near);
}

static json_t *arc_json(const Box *box, Arc arc)
{
    static const char *const KINDS[][2] = {[ARC_SHOT] = {"shoot", N_("Shooting")},
                                           [ARC_FLANK_SHOT] = {"flank_shoot", N_("Shooting to the flank")},
                                           [ARC_COMMAND] = {"command", N_("Reach of the voice")}};
    json_t *outline = json_array();
    if (arc.to - arc.from < 360)
        add_corner(outline, box->centre);
    for (int32_t degrees = arc.from; degrees < arc.to + DEGREES_A_STEP; degrees += DEGREES_A_STEP)
        add_corner(outline, point_at_range(box, lesser(degrees, arc.to), arc.range));
    return json_pack("{ssssso}", "kind", KINDS[arc.kind][0], "label", translate(KINDS[arc.kind][1]), "outline",
                     outline);
}

/* H4: how near an enemy on that bearing must come, over open ground. */
static Length charge_range(const Battle *battle, UnitId id, int32_t degrees)
{
    const FieldRuleset *rules = battle->ruleset->field;
    const Box *box = &battle->units[id].box;
    Length length = lesser(charge_length(battle, id), rules->pace_length(battle, id, PACE_RUN));
    Box enemy = box_at(point_at_range(box, degrees, length), 0, 0, 0);
    return greater(rules->allowance(battle, id, length, GOING_OPEN, charge_turn(box, &enemy)),
                   flight_allowed(battle, id));
}

/* Turning is paid for in steps, so the outline has steps too, each straight out from the unit. */
static json_t *charge_json(const Battle *battle, UnitId id)
{
    const Box *box = &battle->units[id].box;
    json_t *outline = json_array();
    Length before = charge_range(battle, id, 0);
    for (int32_t degrees = 0; degrees < 360; degrees++) {
        Length range = charge_range(battle, id, degrees);
        int32_t edge = range < before ? degrees - 1 : degrees;
        if (range != before)
            add_corner(outline, point_at_range(box, edge, before));
        if (range != before || degrees % DEGREES_A_STEP == 0)
            add_corner(outline, point_at_range(box, edge, range));
        before = range;
    }
    return json_pack("{ssssso}", "kind", "charge", "label", _("Charge"), "outline", outline);
}

/* With no target, a charge that is refused for that alone. */
static bool may_charge(View view, UnitId id)
{
    return refusal_ahead(view, &(Order){ORDER_CHARGE, id, NO_UNIT}).id == H2_UNKNOWN_TARGET;
}

static json_t *arcs_json(View view, UnitId id)
{
    json_t *json = json_array();
    Arc arcs[MAX_ARCS];
    const FieldRuleset *rules = view.battle->ruleset->field;
    int32_t count = rules->arcs ? rules->arcs(view.battle, id, arcs) : 0;
    if (may_charge(view, id))
        json_array_append_new(json, charge_json(view.battle, id));
    for (int32_t index = 0; index < count; index++)
        json_array_append_new(json, arc_json(&view.battle->units[id].box, arcs[index]));
    return json;
}

json_t *unit_reach(const Game *game, int32_t side, const char *name, GError **error)
{
    g_auto(Reader) reader = reader_new(game, side);
    g_auto(GStrv) lines = typed_lines(name, error);
    if (!lines)
        return NULL;
    g_autoptr(GArray) words = words_of(lines[0] ? lines[0] : "");
    UnitId id = NO_UNIT;
    if (!find_name(&reader, span_of(words), AMONG_OWN, AT_UNIT, &id)) {
        refuse_at(error, NOWHERE, "%s", reader.complaint);
        return NULL;
    }
    if (!has_field(game) || game->battle.units[id].status != STATUS_STEADY)
        return json_pack("{s[]s[]}", "moves", "arcs");
    return json_pack("{soso}", "moves", moves_json(reader.view, id), "arcs", arcs_json(reader.view, id));
}
