/* The order of a turn (H6), and what a player's or an umpire's orders do in it. */
#include "engine/battle/score.h"
#include "systems/fantasy/play/play.h"

void step_begin_battle(Battle *battle, Step step)
{
    (void)step;
    DO_NEXT(battle, STEP(ask_deployment, .a = 0), STEP(ask_deployment, .a = 1), STEP(settle_hiders, 0),
            STEP(take_the_field, 0), STEP(introductions, 0), STEP(roll_for_first_turn, 0), STEP(begin_turn, 0));
}

static void forget_last_turn(Battle *battle)
{
    state_of(battle)->panics_due = 0;
    for_each_unit (id, battle) {
        FantasySheet *sheet = sheet_of(battle, id);
        if (!is_active(battle, id) && !sheet->passing.pursued)
            sheet->chased = NO_UNIT;
        sheet->passing = (ThisTurn){0};
        if (sheet->charm_count > 0)
            wear_off_charms(battle, id);
        if (!is_active(battle, id))
            continue;
        /* An umpire may have given it some. */
        state_of(battle)->extras |= has_extras(&sheet->profile);
        battle->units[id].activity = (Activity){0};
        sheet->ran = false;
        sheet->stunned = STUPOR_NONE;
        sheet->dreaded = NO_UNIT;
    }
}

void step_begin_turn(Battle *battle, Step step)
{
    (void)step;
    State *state = battle->state;
    int32_t side = state->active_side == state->first_side ? !state->first_side : state->first_side;
    state->active_side = side;
    state->turn += side == state->first_side;
    announce_turn(battle, side);
    forget_last_turn(battle);
    DO_NEXT(battle, STEP(company_morale, .a = side), STEP(bring_on_reserves, .a = side), STEP(rallies, 0),
            STEP(review_plans, .a = side), STEP(terrors, 0), STEP(whims, 0), STEP(searches, 0), STEP(chases, 0),
            STEP(ask_phase, .a = PROMPT_CHARGES, .b = side), STEP(compulsions, 0), STEP(panics, 0),
            STEP(ask_phase, .a = PROMPT_MOVES, .b = side), STEP(ask_phase, .a = PROMPT_SHOOTING, .b = side),
            STEP(panics, 0), STEP(next_melee, 0), STEP(end_turn, 0));
}

void step_end_turn(Battle *battle, Step step)
{
    (void)step;
    const State *state = battle->state;
    bool both_have_moved = state->active_side != state->first_side;
    if (end_if_won(battle, both_have_moved) || end_if_wiped_out(battle))
        return;
    if (state->turn == battle->scenario->turns && both_have_moved)
        end_battle(battle, NO_SIDE);
    else
        battle_push(battle, STEP(begin_turn, 0));
}

static bool answers(PromptKind prompt, OrderKind order)
{
    static const uint32_t ANSWERS[] = {
        [PROMPT_CHARGES] = BIT(ORDER_CHARGE),
        [PROMPT_MOVES] =
            BIT(ORDER_MOVE) | BIT(ORDER_RETREAT) | BIT(ORDER_JOIN) | BIT(ORDER_HIDE) | BIT(ORDER_SEND_TO_REAR),
        [PROMPT_SHOOTING] = BIT(ORDER_SHOOT) | BIT(ORDER_CAST),
        [PROMPT_CHARGED] = BIT(ORDER_RETREAT),
        [PROMPT_PURSUIT] = BIT(ORDER_PURSUE),
        [PROMPT_BREAKTHROUGH] = BIT(ORDER_MOVE) | BIT(ORDER_CHARGE),
    };
    return (int)prompt < COUNT_OF(ANSWERS) && (uint32_t)order < 32 && ANSWERS[prompt] & BIT(order);
}

/* Why a unit takes no order of that kind at all. */
static Note unit_refusal(const Battle *battle, const Order *order)
{
    static const NoteId STUPORS[] = {NO_NOTE, F15_REFORMING, F23_SENSELESS, F28_OUT_OF_HAND};
    const Unit *unit = &battle->units[order->unit];
    bool joined = unit->host != NO_UNIT;
    Stupor stunned = sheet_of(battle, unit_body(battle, order->unit))->stunned;
    if (!is_on_field(unit))
        return NOTE(H6_NOT_ON_FIELD, order->unit, NO_UNIT);
    if (unit->status == STATUS_FLEEING)
        return NOTE(F14_IS_FLEEING, order->unit, NO_UNIT);
    if (stunned && battle->state->prompt.kind != PROMPT_BREAKTHROUGH)
        return NOTE(STUPORS[stunned], order->unit, NO_UNIT);
    if (joined && order->kind != ORDER_MOVE && order->kind != ORDER_JOIN && order->kind != ORDER_SHOOT &&
        order->kind != ORDER_CAST)
        return NOTE(F8_GOES_WITH_REGIMENT, order->unit, NO_UNIT);
    return NOTHING_TO_NOTE;
}

bool fantasy_can_work(const Battle *battle, UnitId id)
{
    return !sheet_of(battle, id)->stunned;
}

static Note retreat_refusal(const Battle *battle, UnitId id)
{
    Fighter unit = fighter_of(battle, id);
    return may_retreat(&unit) ? NOTHING_TO_NOTE : NOTE(F16_NEVER_RETREATS, id, NO_UNIT);
}

Note fantasy_refusal(View view, const Order *order)
{
    PromptKind prompt = view.battle->state->prompt.kind;
    if (!answers(prompt, order->kind))
        return NOTE(H6_WRONG_ORDER, NO_UNIT, NO_UNIT);
    if (prompt == PROMPT_CHARGED || prompt == PROMPT_PURSUIT)
        return NOTHING_TO_NOTE;
    Note refusal = unit_refusal(view.battle, order);
    if (refusal.id == NO_NOTE && prompt == PROMPT_SHOOTING)
        return (order->kind == ORDER_SHOOT ? shot_refusal : cast_refusal)(view, order);
    if (refusal.id == NO_NOTE)
        refusal = movement_refusal(view, order);
    if (refusal.id != NO_NOTE)
        return refusal;

    switch (order->kind) {
    case ORDER_MOVE:
        return move_refusal(view, order);
    case ORDER_CHARGE:
        return charge_refusal(view, order);
    case ORDER_JOIN:
        return join_refusal(view, order);
    case ORDER_HIDE:
        return hide_refusal(view, order);
    case ORDER_RETREAT:
        return retreat_refusal(view.battle, order->unit);
    case ORDER_SEND_TO_REAR:
        return withdrawal_refusal(view, order->unit);
    default:
        return NOTHING_TO_NOTE;
    }
}

/* F16 */
static void retreat(Battle *battle, UnitId id, const Prompt *prompt)
{
    UnitId threat = prompt->kind == PROMPT_CHARGED ? prompt->other : nearest_enemy_of(battle, id);
    tell(battle, NOTE(F16_RETREATED, id, NO_UNIT));
    put_to_flight(battle, id, threat);
    battle->units[id].ordered_away = true;
    for_each_guest (guest, battle, id)
        battle->units[guest].ordered_away = true;
}

void obey_fantasy_order(Battle *battle, const Order *order)
{
    Prompt prompt = battle->state->prompt;
    bool breaks_through = prompt.kind == PROMPT_BREAKTHROUGH;
    MoveRequest request;
    if ((order->kind == ORDER_CHARGE || order->kind == ORDER_SHOOT) &&
        (order->choice == HALF_RIDER || order->choice == HALF_MOUNT))
        sheet_of(battle, order->unit)->aim = (Half)order->choice;
    if (breaks_through && order->kind != ORDER_HOLD)
        tell(battle, NOTE(F33_BROKE_THROUGH, order->unit, NO_UNIT));
    switch (order->kind) {
    case ORDER_MOVE:
        request = move_request_of(battle, order);
        move_unit(battle, order->unit, &request, breaks_through ? PACE_MARCH : order->pace);
        break;
    case ORDER_CHARGE:
        obey_charge(battle, order);
        break;
    case ORDER_SHOOT:
        obey_shoot(battle, order);
        break;
    case ORDER_CAST:
        obey_cast(battle, order);
        break;
    case ORDER_RETREAT:
        retreat(battle, order->unit, &prompt);
        break;
    case ORDER_PURSUE:
        battle_push(battle, STEP(pursue, order->unit, prompt.other));
        break;
    case ORDER_JOIN:
        obey_join(battle, order);
        break;
    case ORDER_HIDE:
        obey_hide(battle, order->unit);
        break;
    case ORDER_SEND_TO_REAR:
        withdraw_from_field(battle, order->unit);
        break;
    default:
        if (prompt.kind == PROMPT_CHARGED || prompt.kind == PROMPT_PURSUIT)
            tell(battle, NOTE(prompt.kind == PROMPT_CHARGED ? F32_HELD : F14_LET_GO, order->unit, prompt.other));
    }
}

/* What an umpire may do to a unit, with all that the rules then make of it. */

enum { CALL_PANIC, CALL_BREAK, CALL_RALLY };
const char *const FANTASY_TEST_NAMES[] = {"panic", "break", "rally", NULL};

void take_fantasy_losses(Battle *battle, UnitId id, int32_t models)
{
    const FantasySheet *sheet = sheet_of(battle, id);
    int32_t before = battle->units[id].models;
    int32_t left = before - models;
    lose_wounds(battle, id, HALF_RIDER, sheet->wounds - left * sheet->profile.wounds);
    lose_wounds(battle, id, HALF_MOUNT, sheet->mount_wounds - left * sheet->profile.mount.wounds);
    count_losses(battle, id, NO_UNIT, before);
    battle_push(battle, STEP(panics, 0));
}

void take_fantasy_hits(Battle *battle, UnitId id, int32_t hits, int32_t strength)
{
    Victim victim = {id, fighter_of(battle, id)};
    choose_half(battle, NO_UNIT, strength, &victim);
    state_of(battle)->blow.attack = stray_attack(hits, strength, &victim.part);
    battle_push(battle, STEP(panics, 0));
    launch_attack(battle, NO_UNIT, &victim, true);
}

/* F8: a character's test is his regiment's. */
void call_fantasy_test(Battle *battle, UnitId id, int32_t test)
{
    const FantasyRules *rules = rules_of(battle);
    id = unit_body(battle, id);
    const Unit *body = &battle->units[id];
    Fighter unit = fighter_of(battle, id);
    UnitId enemy_id = is_engaged(body) ? body->contacts[0].enemy : NO_UNIT;
    if (test == CALL_PANIC) {
        Check check = panic_test(rules, &unit, PANIC_FRIEND);
        await_roll(battle, id, NO_UNIT, &check, STEP(panic_tested, id, enemy_id));
    } else if (test == CALL_BREAK) {
        static const Profile NOBODY;
        Fighter enemy = enemy_id != NO_UNIT ? with_its_terrors(battle, enemy_id) : (Fighter){&NOBODY};
        unit.near_banner = is_near_banner(battle, id);
        Check check = break_test(rules, &unit, &enemy, (Round){0});
        await_roll(battle, id, enemy_id, &check, STEP(called_break_tested, id, enemy_id));
    } else if (body->status == STATUS_FLEEING) {
        test_rally(battle, id);
    } else {
        tell_check(battle, id, NO_UNIT, (const Check[]){check_waived(F15_RALLY_TEST, F15_NOT_FLEEING)});
    }
}

void step_called_break_tested(Battle *battle, Step step)
{
    if (step.result)
        return;
    break_unit(battle, step.unit);
    battle_push(battle, STEP(panics, 0));
    put_to_flight(battle, step.unit, step.other);
}
