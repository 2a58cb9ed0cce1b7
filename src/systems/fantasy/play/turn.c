/* The order of a battle and of a turn (H6). */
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
        sheet->passing = (Passing){0};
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
    tell(battle, NOTE(TURN_BEGAN, NO_UNIT, NO_UNIT, state->turn, side));
    forget_last_turn(battle);
    DO_NEXT(battle, STEP(company_morale, .a = side), STEP(bring_on_reserves, .a = side), STEP(rallies, 0),
            STEP(terrors, 0), STEP(whims, 0), STEP(searches, 0), STEP(chases, 0),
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
