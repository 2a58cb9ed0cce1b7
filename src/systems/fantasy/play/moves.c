/* Ordinary moves, and blundering into the unseen (F63). */
#include "systems/fantasy/play/play.h"

static UnitId dreaded_by(const Battle *battle, UnitId id)
{
    return sheet_of(battle, unit_body(battle, id))->dreaded;
}

/* F21 */
Note dread_refusal(View view, UnitId id, const Errand *errand)
{
    const Battle *battle = view.battle;
    UnitId dreaded = dreaded_by(battle, id);
    const Unit *terror = battle->state->prompt.kind == PROMPT_BREAKTHROUGH ? NULL : view_unit(view, dreaded);
    if (!terror || !is_on_field(terror))
        return NOTHING_TO_NOTE;
    Move move;
    plan_move(view, id, errand, &move);
    bool nearer = move.distance > 0 && distance(move.end.centre, terror->box.centre) + TOUCHING <
                                           distance(battle->units[id].box.centre, terror->box.centre);
    return nearer ? NOTE(F21_DARES_NOT, id, dreaded) : NOTHING_TO_NOTE;
}

Note move_refusal(View view, const Order *order)
{
    if (dreaded_by(view.battle, order->unit) == NO_UNIT)
        return NOTHING_TO_NOTE;
    Errand errand = errand_of(view.battle, order);
    return dread_refusal(view, order->unit, &errand);
}

/* F63 */
static void blunder(Battle *battle, UnitId id, Encounter met)
{
    reveal(battle, met.enemy);
    if (!met.contact) {
        tell(battle, NOTE(H3_STOPPED_BY, id, met.enemy));
        return;
    }
    make_contact(battle, id, met.enemy, met.face)->marks = MARK_BLUNDERED;
    contact_with(&battle->units[met.enemy], id)->marks = sheet_of(battle, met.enemy)->ran ? MARK_CAUGHT_RUNNING : 0;
    tell(battle, NOTE(F63_BLUNDERED, id, met.enemy, 0, face_note(met.face)));
}

bool go_unhindered(Battle *battle, UnitId id, Move *move, Pace pace)
{
    UnitId host = battle->units[id].host;
    Angle facing = battle->units[id].box.facing;
    Encounter met = make_move(battle, id, move);
    spend_move(battle, id, move->distance > 0 ? pace : PACE_NONE, move->left);
    sheet_of(battle, id)->passing.swing = turn_between(facing, battle->units[id].box.facing);
    if (host != battle->units[id].host) {
        share_traits(battle, host);
        tell(battle, NOTE(F8_LEFT, id, host));
    }
    if (met.enemy != NO_UNIT)
        blunder(battle, id, met);
    return met.enemy == NO_UNIT;
}

void move_unit(Battle *battle, UnitId id, const Errand *errand, Pace pace)
{
    Move move;
    plan_move(view_from(battle, id), id, errand, &move);
    if (move_goes_nowhere(&move)) {
        tell_side(battle, battle->units[id].side, NOTE(H3_NO_WAY, id, NO_UNIT));
        return;
    }
    reveal(battle, id);
    sheet_of(battle, id)->ran = pace == PACE_RUN && move.distance > 0;
    if (state_of(battle)->extras && !move.flown) {
        Fighter unit = fighter_of(battle, id);
        tell_stat(battle, id, &unit, STAT_MOVE, 0);
    }
    if (go_unhindered(battle, id, &move, pace))
        tell_move(battle, id, pace, errand->length, &move);
}
