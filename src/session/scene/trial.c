/* One order, tried out on what its side knows. */
#include "session/scene/scene.h"

#include "engine/battle/charge.h"
#include "engine/extras/notes.h"
#include "engine/miniatures/staging.h"
#include "engine/wording/phrase.h"
#include "engine/wording/text.h"
#include "engine/wording/translate.h"
#include "session/game/piece_id.h"
#include "session/game/rehearsal.h"
#include "session/game/solo.h"
#include "session/game/typed_orders.h"
#include "session/miniatures/table.h"

static void add_note(json_t *trial, const char *text)
{
    json_array_append_new(json_object_get(trial, "notes"), json_string(text));
}

static void add_place(json_t *trial, const Unit *unit, Point at, Angle facing)
{
    json_object_set_new(trial, "place", place_json(at, facing, unit->build.width, unit->build.depth));
}

/* The cost is the distance, with what the ground and the turns take from the allowance. */
static void add_move(json_t *trial, const Battle *battle, UnitId id, const Move *move, Length allowance)
{
    const Unit *unit = &battle->units[id];
    json_t *path = move->flown ? json_pack("[o]", json_of_point(unit->box.centre)) : json_array();
    for (int32_t index = 0; index < move->route.count; index++)
        json_array_append_new(path, json_of_point(move->route.points[index]));
    Length cost = move->flown ? move->distance : move_goes_nowhere(move) ? 0 : allowance - move->left;
    allowance = move->flown ? unit->build.fly : allowance;
    json_object_update_new(trial, json_pack("{sososo}", "path", path, "cost", json_of_decimal(lesser(cost, allowance)),
                                            "allowance", json_of_decimal(allowance)));
    add_place(trial, unit, move->end.centre, move->end.facing);
    if (move->flown)
        add_note(trial, _("It flies."));
    else if (battle->ruleset->field->allowance(battle, id, allowance, move->going, 0) < allowance)
        add_note(trial, move->going == GOING_ROUGH ? _("Rough ground slows it.") : _("Difficult ground slows it."));
}

static void try_move(json_t *trial, View view, const Order *order)
{
    const Unit *unit = &view.battle->units[order->unit];
    bool joins = order->kind == ORDER_JOIN;
    Order march = {ORDER_MOVE, order->unit, NO_UNIT, joins ? view.battle->units[order->target].box.centre : order->to,
                   .pace = PACE_MARCH};
    Errand errand = errand_of(view.battle, joins ? &march : order);
    errand.flies &= !joins;
    Move move;
    plan_move(view, order->unit, &errand, &move);
    add_move(trial, view.battle, order->unit, &move, errand.length);
    if (joins)
        return;
    if (move_goes_nowhere(&move))
        add_note(trial, _("It would stay where it is."));
    else if (move.distance > 0 && !points_within(move.end.centre, order->to, unit->box.half_depth / 2))
        add_note(trial, _("It stops short of that place."));
    else if (order->turns && move.end.facing != errand.facing)
        add_note(trial, _("It cannot turn all the way."));
    if (unit->hidden && !move_goes_nowhere(&move))
        add_note(trial, _("It comes out of hiding."));
}

static void try_charge(json_t *trial, View view, const Order *order)
{
    static const char *const FACES[] = {N_("It strikes the enemy's front."), N_("It strikes the enemy's flank."),
                                        N_("It strikes the enemy's rear."), N_("It strikes the enemy's flank.")};
    const Battle *battle = view.battle;
    Length length = charge_length(battle, order->unit);
    Charge charge;
    if (plan_charge(view, order->unit, order->target, length, &charge).id != NO_NOTE)
        return;
    add_move(trial, battle, order->unit, &charge.move,
             lesser(length, battle->ruleset->field->pace_length(battle, order->unit, PACE_RUN)));
    add_note(trial, translate(FACES[charge.face]));
}

/* X7 */
static void try_cast(json_t *trial, View view, const Order *order)
{
    Battle imagined = imagine(view);
    State *state = imagined.state;
    state->prompt.kind = PROMPT_SHOOTING;
    battle_order(&imagined, order);
    if (state->waiting == WAITING_FOR_ROLL && state->check.subject == X7_CASTING_ROLL) {
        g_autofree char *chance = percent_text(check_chance(&state->check));
        g_autofree char *note = g_strdup_printf(_("The chance to cast it is %s."), chance);
        add_note(trial, note);
    }
    g_free(imagined.state);
}

/* With no field nothing is hidden, so either side may have the odds of the order's question. */
static void try_on_board(json_t *trial, const Game *game, const Order *order)
{
    const Battle *battle = &game->battle;
    for_each_board_order(offered, battle->ruleset)
    {
        if (offered->kind != order->kind || !offered->question)
            continue;
        const char *const *parties = miniatures_of(battle)->parties;
        g_autofree char *unit = g_strconcat(parties[THE_UNIT], "=", piece_id(battle, order->unit).text, NULL);
        g_autofree char *target = g_strconcat(parties[THE_ENEMY], "=", piece_id(battle, order->target).text, NULL);
        g_auto(TableReply) reply = {json_object()};
        if (table_odds(game, offered->question, (const char *[]){unit, target, NULL}, &reply, NULL))
            json_object_set(trial, "odds", reply.json);
    }
}

static void add_caution(json_t *trial, const Battle *battle, const Order *order)
{
    const FieldRuleset *field = battle->ruleset->field;
    NoteId caution = field->caution ? field->caution(battle, order) : NO_NOTE;
    if (caution != NO_NOTE)
        add_note(trial, translate(phrase_of(caution)->text));
}

/* Even an order that is refused shows where it was meant to go. */
static void try_on_field(json_t *trial, View view, const Order *order)
{
    const Unit *unit = &view.battle->units[order->unit];
    if (order->kind == ORDER_DEPLOY)
        add_place(trial, unit, order->to, angle_normal(order->facing));
    else if (is_on_field(unit) && order->kind == ORDER_CHARGE)
        try_charge(trial, view, order);
    else if (is_on_field(unit) && (order->kind == ORDER_MOVE ||
                                   (order->kind == ORDER_JOIN && is_on_field(&view.battle->units[order->target]))))
        try_move(trial, view, order);
    if (json_object_get(trial, "refusal"))
        return;
    if (order->kind == ORDER_CAST)
        try_cast(trial, view, order);
    add_caution(trial, view.battle, order);
}

static void add_warnings(json_t *trial, const Game *game, int32_t side, const Directive *directive)
{
    g_autoptr(GString) text = g_string_new(NULL);
    warn_of_lost_chances(text, game, side, directive);
    g_auto(GStrv) lines = g_strsplit(text->str, "\n", 0);
    json_t *warnings = json_array();
    for (char **line = lines; *line && **line; line++)
        json_array_append_new(warnings, json_string(*line));
    json_object_set_new(trial, "warnings", warnings);
}

json_t *order_trial(const Game *game, int32_t side, const char *text)
{
    const Battle *battle = &game->battle;
    g_auto(TypedOrders) draft = {0};
    g_autoptr(GError) refusal = NULL;
    draft_preview(&draft, game, side, text, &refusal);
    json_t *trial = json_pack("{s[]ss*}", "notes", "refusal", refusal ? refusal->message : NULL);
    if (draft.directives->len == 0)
        return trial;
    const Directive *first = &g_array_index(draft.directives, Directive, 0);
    const Order *order = &first->order;
    if (first->kind == DO_ORDER && order->kind != ORDER_DONE && order->unit != EVERY_UNIT) {
        json_object_update_new(trial, json_pack("{soso*}", "unit", id_json(battle, order->unit), "target",
                                                order->target == NO_UNIT ? NULL : id_json(battle, order->target)));
        if (has_field(game) && view_prompt((View){battle, side}))
            try_on_field(trial, (View){battle, side}, order);
        if (!refusal)
            try_on_board(trial, game, order);
    }
    if (!refusal)
        add_warnings(trial, game, side, first);
    return trial;
}
