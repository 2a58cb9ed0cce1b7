/* `rules: cards`: the opponent alone, beside a game of miniatures that is played by other rules (K9). It keeps the
 * turn, and of each unit only what the deal and the plans go by. */
#include "engine/battle/presence.h"
#include "engine/battle/score.h"
#include "engine/battle/wings.h"
#include "engine/miniatures/staging.h"
#include "systems/cards/cards.h"

typedef struct CardSheet {
    bool shoots, mounted;
    Worth worth;
} CardSheet;

static const Key SHEET_KEYS[] = {
    {"shoots", KEY_FLAG, offsetof(CardSheet, shoots),
     .help = N_("It has a missile weapon, so it may keep a Spade (K7)")},
    {"mounted", KEY_FLAG, offsetof(CardSheet, mounted), .help = N_("It is horse, which Diamonds suit (K1)")},
    {"worth", KEY_CHOICE, offsetof(CardSheet, worth), .choices = WORTH_NAMES,
     .help = N_("Clubs guard all but the common, the worthiest first (K3)")},
    {0},
};

/* Nothing is measured, so these need only tell foot from horse and shooters from the rest. */
enum { WIDTH = ONE, DEPTH = ONE, FOOT_MARCH = WHOLE(4), HORSE_MARCH = WHOLE(8), RANGE = WHOLE(24) };

static Length usual_pace(const Battle *battle, UnitId id, Pace pace)
{
    return (Length)pace * (battle->units[id].build.wheels ? HORSE_MARCH : FOOT_MARCH);
}

static void muster_troops(Battle *battle, UnitId id, const Reviewer *reviewer)
{
    (void)reviewer;
    const CardSheet *troops = unit_sheet(battle, id);
    Unit *unit = &battle->units[id];
    unit->models = unit->mustered = 1;
    unit->build = (Build){WIDTH,
                          DEPTH,
                          .range = troops->shoots ? RANGE : 0,
                          .figure = troops->mounted ? FIGURE_HORSE : FIGURE_FOOT,
                          .worth = troops->worth,
                          .wheels = troops->mounted};
}

/* K9: the wings are those that the units would form if they stood side by side as they are listed. */
static void form_wings_as_listed(Battle *battle, const Reviewer *reviewer)
{
    (void)reviewer;
    Ruleset with_ground = *battle->ruleset;
    Battle line = *battle;
    with_ground.on_table = false;
    line.ruleset = &with_ground;
    for_each_unit (id, battle) {
        Unit *unit = &battle->units[id];
        int32_t place = unit->side == 0 ? id : battle->state->unit_count - 1 - id;
        unit->box = box_at((Point){place * WIDTH, 0}, unit->side == 0 ? 0 : 180, WIDTH, DEPTH);
        if (unit->arrives.turn == 0)
            set_status(battle, id, STATUS_STEADY);
    }
    for (int32_t side = 0; side < SIDES; side++)
        form_wings(&line, side);
}

#define TURN_STEPS(X) X(begin_tracked_turn) X(end_tracked_turn, PENDING_OFF_GROUND | PENDING_LAST)

enum { BEFORE_TURN_STEPS = ENGINE_STEP_COUNT - 1, TURN_STEPS(STEP_ENUMERATOR) };

static void step_begin_tracked_turn(Battle *battle, Step step)
{
    (void)step;
    int32_t side = begin_next_turn(battle);
    DO_NEXT(battle, TABLE_STEP(battle, step_table_arrivals, .a = side), STEP(ask_phase, .a = PROMPT_MOVES, .b = side),
            STEP(end_tracked_turn, 0));
}

/* The real game has its own scoring. */
static void end_undecided(Battle *battle)
{
    battle->state->active_side = NO_SIDE;
    tell(battle, NOTE(BATTLE_ENDED, NO_UNIT, NO_UNIT));
    battle_finish(battle, NO_SIDE);
}

static void step_end_tracked_turn(Battle *battle, Step step)
{
    (void)step;
    const State *state = battle->state;
    if (state->turn == battle->scenario->turns && state->active_side != state->first_side)
        end_undecided(battle);
    else
        battle_push(battle, STEP(begin_tracked_turn, 0));
}

static void obey_nothing(Battle *battle, const Order *order)
{
    (void)battle;
    (void)order;
}

static void lose_troops(Battle *battle, UnitId id, int32_t models)
{
    (void)models;
    battle->units[id].models = 0;
    set_status(battle, id, STATUS_DESTROYED);
}

static const Key SIDE_KEYS[] = {{"", KEY_GROUP, 0, .keys = DISPOSITIONS_KEYS}, {0}};

static const StepKind STEPS[] = {TURN_STEPS(STEP_ENTRY)};

extern const struct PaperHooks CARDS_PAPER;

const Ruleset cards_ruleset = {
    .rulebooks = {&cards_rulebook, &field_rulebook},
    .field = &(const FieldRuleset){.inch = ONE, .pace_length = usual_pace},
    .board = &(const BoardRuleset){.name = "troops", .is_tracker = true, .no_winner = N_("The game ended in turn %d")},
    .players = &cards_players,
    .dealer = &cards_dealer,
    .usual_turns = MAX_TURNS,
    .unit_keys = SHEET_KEYS,
    .sheet_size = sizeof(CardSheet),
    .side_keys = SIDE_KEYS,
    .side_size = sizeof(Dispositions),
    .paper = &CARDS_PAPER,
    .muster_unit = muster_troops,
    .muster_armies = form_wings_as_listed,
    .steps = STEPS,
    .step_count = COUNT_OF(STEPS),
    .table_steps = (const StepKind[]){{0}},
    .on_table = true,
    .obey = obey_nothing,
    .take_losses = lose_troops,
};

bool is_only_names(const Battle *battle, int32_t side)
{
    if (battle->ruleset->unit_keys != SHEET_KEYS)
        return false;
    for_each_of_side (id, battle, side) {
        const CardSheet *troops = unit_sheet(battle, id);
        if (troops->shoots || troops->mounted || troops->worth != WORTH_COMMON)
            return false;
    }
    return true;
}

const Miniatures cards_miniatures = {{"unit"}, (const GameQuestion[]){{0}}, .conclude = end_undecided};
