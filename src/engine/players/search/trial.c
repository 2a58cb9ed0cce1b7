#include "engine/players/search/trial.h"

#include "engine/battle/score.h"
#include "engine/players/search/tasks.h"

#include <math.h>
#include <string.h>

void add_option(Choice *choice, int32_t label, double prejudice)
{
    if (choice->count < MAX_OPTIONS)
        choice->options[choice->count++] = (Contender){label, .surplus = prejudice};
}

void add_usual_option(Choice *choice, int32_t label, double margin)
{
    choice->options[choice->count++] = (Contender){label, .margin = margin};
}

/* An option that has hardly been tried is taken to be nearly average. The best of many is often only the luckiest, so
 * the usual one is granted what luck could do. `spread` is the standard deviation of one trial. */
static double merit(const Contender *option, double spread)
{
    enum { DOUBT = 4 };
    double trials = option->trials + DOUBT;
    return option->surplus / trials + (option->margin > 0 ? option->margin + 1.5 * spread / sqrt(trials) : 0);
}

static void keep_the_best(Choice *choice, int32_t most, double spread)
{
    for (int32_t index = 1; index < choice->count; index++) {
        Contender option = choice->options[index];
        int32_t place = index;
        for (; place > 0 && merit(&choice->options[place - 1], spread) < merit(&option, spread); place--)
            choice->options[place] = choice->options[place - 1];
        choice->options[place] = option;
    }
    choice->count = lesser(choice->count, most);
}

static void shuffle(Choice *choice, Random *random)
{
    for (int32_t index = choice->count - 1; index > 0; index--) {
        int32_t other = random_below(random, index + 1);
        Contender option = choice->options[index];
        choice->options[index] = choice->options[other];
        choice->options[other] = option;
    }
}

static int32_t most_options(const Race *race)
{
    int32_t most = 0;
    for (int32_t index = 0; index < race->count; index++)
        most = greater(most, race->choices[index].count);
    return most;
}

typedef struct RaceCount {
    int64_t work;
    double squares; /* of each trial's surplus */
    int32_t trials, round_trials, round_ahead;
} RaceCount;

static void credit(const Race *race, const double *worths, int32_t length, RaceCount *tally)
{
    double mean = 0;
    for (int32_t trial = 0; trial < length; trial++)
        mean += worths[trial] / length;
    for (int32_t trial = 0; trial < length; trial++) {
        for (Choice *choice = race->choices; choice < race->choices + race->count; choice++) {
            Contender *option = &choice->options[trial % choice->count];
            option->trials++;
            option->trials_ahead += worths[trial] > 0;
            option->surplus += worths[trial] - mean;
        }
        tally->squares += (worths[trial] - mean) * (worths[trial] - mean);
        tally->round_ahead += worths[trial] > 0;
    }
    tally->trials += length;
    tally->round_trials += length;
}

/* The work past which a heat is given up. */
static int64_t race_limit(int64_t budget)
{
    return 2 * budget;
}

/* Every option runs at least once. A heat that would overrun the budget by far is given up. */
static void run_heat(const Race *race, Random *random, RaceCount *tally)
{
    int32_t length = most_options(race);
    int32_t labels[MAX_UNITS];
    double worths[MAX_OPTIONS];
    for (int32_t index = 0; index < race->count; index++)
        shuffle(&race->choices[index], random);
    race->begin_heat(race->context);
    for (int32_t trial = 0; trial < length; trial++) {
        for (int32_t index = 0; index < race->count; index++)
            labels[index] = race->choices[index].options[trial % race->choices[index].count].label;
        worths[trial] = race->try_out(race->context, labels, &tally->work);
        if (tally->work > race_limit(race->budget))
            return;
    }
    credit(race, worths, length, tally);
}

RaceResult run_race(const Race *race, Random *random)
{
    RaceCount tally = {0};
    int32_t rounds = 0;
    while (1 << rounds < most_options(race))
        rounds++;
    for (int32_t round = 1; round <= rounds; round++) {
        int64_t share = race->budget * round / rounds;
        if (tally.work < share)
            tally.round_trials = tally.round_ahead = 0;
        while (tally.work < share)
            run_heat(race, random, &tally);
        double spread = sqrt(tally.squares / greater(tally.trials, 1));
        for (int32_t index = 0; index < race->count; index++)
            keep_the_best(&race->choices[index], 1 << (rounds - round), spread);
    }
    return (RaceResult){tally.trials, 100 * tally.round_ahead / greater(tally.round_trials, 1)};
}

/* The trials that are raced. */

/* Counting the present one. Longer trials are fewer and noisier, and chose worse. */
enum { TURNS_AHEAD = 3 };

/* Imagining a battle asks of each pair of units whether one sees the other. */
enum { STEPS_A_PAIR = 2 };

static size_t choices_size(const Battle *battle)
{
    return aligned_size(sizeof(Choice) * ((size_t)battle->state->capacity + 1));
}

static size_t areas_size(const Battle *battle)
{
    return aligned_size(sizeof(Area) * (size_t)battle->scenario->field.area_count);
}

size_t player_workspace_size(const Battle *battle)
{
    return aligned_size(sizeof(Trials)) + choices_size(battle) + areas_size(battle) + 2 * imagined_size(battle);
}

Trials *trials_open(const Player *player, View view)
{
    Trials *trials = player->workspace;
    char *choices = (char *)trials + aligned_size(sizeof(Trials));
    char *areas = choices + choices_size(view.battle);
    trials->view = view;
    trials->random = player_random(player, view);
    trials->choices = (Choice *)choices;
    trials->choice_count = 0;
    trials->tasking = &player->tasking;
    trials->field = metered_field(&view.battle->scenario->field, &trials->meter, (Area *)areas);
    trials->world_memory = areas + areas_size(view.battle);
    trials->trial_memory = (char *)trials->world_memory + imagined_size(view.battle);
    trials->known_count = view_count(view);
    return trials;
}

/* An enemy whose units act with no card to show is taken to follow his plans alone. */
static bool seems_to_have_been_dealt(View view)
{
    for_each_enemy (id, view, view.side)
        if (view_role(view, id).shown)
            return view_role(view, id).card != NO_CARD;
    return true;
}

void imagine_anew(Trials *trials)
{
    trials->luck = (Seed){random_word(&trials->random)};
    trials->luck.battle = random_word(&trials->random);
    trials->world = imagine_world(trials->view, &trials->field, &trials->random, trials->world_memory);
}

static void begin_heat(void *context)
{
    Trials *trials = context;
    meter_charge(&trials->meter, (int64_t)STEPS_A_PAIR * trials->known_count * trials->known_count);
    if (meter_has_run_out(&trials->meter))
        return;
    imagine_anew(trials);
    trials->enemy_was_dealt = seems_to_have_been_dealt(trials->view);
    guess_plans(trials->view, &trials->world, &trials->random);
}

/* What the enemy may expect to have scored for it by the end. The score itself moves in steps, and knows nothing of a
 * unit that is about to break. */
static int64_t expected_yield(const Battle *battle, UnitId id)
{
    enum { USUAL_PERIL_OF_FLIGHT = 40 };
    const Unit *unit = &battle->units[id];
    const FieldRuleset *rules = battle->ruleset->field;
    if (!is_on_field(unit) || unit->mustered == 0)
        return points_yielded(unit);
    int64_t worn = (int64_t)unit->points * (unit->mustered - unit->models) / unit->mustered;
    int64_t yield = worn * 2 / 3 + (2 * unit->models < unit->mustered ? unit->points / 5 : 0);
    int32_t peril = rules && rules->peril            ? rules->peril(battle, id)
                    : unit->status == STATUS_FLEEING ? USUAL_PERIL_OF_FLIGHT
                                                     : 0;
    return yield + (unit->points - yield) * peril / 100;
}

/* Objectives score only at the end, and the further off that is, the likelier they are to change hands first. */
static int64_t expected_lead(const Battle *battle, int32_t side)
{
    const Scenario *scenario = battle->scenario;
    int64_t lead = scenario->sides[side].head_start - scenario->sides[!side].head_start;
    for_each_unit (id, battle)
        lead += battle->units[id].side == side ? -expected_yield(battle, id) : expected_yield(battle, id);
    for (int32_t index = 0; index < scenario->objective_count; index++) {
        int32_t holder = objective_holder(umpire_view(battle), &scenario->objectives[index]);
        int64_t points = scenario->objectives[index].points / (turns_left(battle) + 2);
        lead += holder == NO_SIDE ? 0 : holder == side ? points : -points;
    }
    return lead;
}

/* From -1 to 1. A lead counts for less the greater it is, since a battle can only be won once. */
static double judge(const Battle *battle, int32_t side)
{
    const State *state = battle->state;
    int64_t points = ONE;
    for_each_unit (id, battle)
        points += battle->units[id].points;
    double lead = (double)expected_lead(battle, side);
    /* Even the real score is tempered, so that trials which end alike can be told apart. */
    if (state->waiting == BATTLE_OVER && turns_left(battle) == 0)
        lead = (lead + 3 * (double)(state->sides[side].score - state->sides[!side].score)) / 4;
    double worth = lead / ((lead < 0 ? -lead : lead) + (double)points / 8);
    if (state->waiting != BATTLE_OVER)
        return worth;
    /* The lead is the steadier guide, unless a goal can win the battle whatever the points (X8). */
    int fifths = side_goal(battle, 0, 0) || side_goal(battle, 1, 0) ? 4 : 1;
    return ((5 - fifths) * worth + fifths * (state->winner == NO_SIDE ? 0 : state->winner == side ? 1 : -1)) / 5;
}

static Order next_order(Trials *trials, const Battle *battle)
{
    View view = {battle, battle->state->prompt.side};
    bool own = view.side == trials->view.side;
    Player *player = own ? &trials->own : &trials->enemy;
    return battle->ruleset->field && (own || !trials->enemy_was_dealt) ? follow_tasks(player, view)
                                                                       : player_choose(player, view);
}

static void start_players(Trials *trials, const Battle *battle)
{
    player_start(&trials->own, PLAYER_USUAL, trials->luck, NULL);
    player_start(&trials->enemy, PLAYER_USUAL, trials->luck, NULL);
    trials->own.tasking = *trials->tasking;
    if (!trials->enemy_was_dealt) {
        give_usual_tasks((View){battle, !trials->view.side}, &trials->enemy.tasking);
        propose_for_wings(&trials->enemy.tasking, EVERY_WING, PROPOSE_USUAL);
    }
}

/* How often each kind of roll has come up in the present half of a turn. A few kinds may share a count. */
enum { KINDS_OF_ROLL = 251 };

typedef struct RollCounts {
    int32_t half_turn;
    uint8_t counts[KINDS_OF_ROLL];
    int16_t rollers[MAX_UNITS]; /* a number for each unit, which unlike its id tells nothing of those unseen */
} RollCounts;

/* A roll is numbered by who makes it, for what and when. So a fight that is the same in two trials of a heat has the
 * same dice in both, whatever else differs, and its luck cancels out. */
static uint32_t roll_number(const State *state, RollCounts *rolls)
{
    int32_t half_turn = SIDES * state->turn + (state->active_side == 1);
    if (half_turn != rolls->half_turn)
        memset(rolls->counts, 0, sizeof rolls->counts);
    rolls->half_turn = half_turn;
    int32_t roller = state->roller == NO_UNIT ? NO_UNIT : rolls->rollers[state->roller];
    Digest kind = digest_add(digest_add(DIGEST_START, roller), state->check.subject);
    return (uint32_t)digest_add(digest_add(kind, half_turn), rolls->counts[kind % KINDS_OF_ROLL]++);
}

static double play_trial(Trials *trials, const int32_t *labels)
{
    Battle battle = battle_copy(&trials->world, trials->trial_memory);
    if (battle.ruleset->field)
        take_shortcuts(&battle, &trials->shortcuts);
    const State *state = battle.state;
    Meter *meter = &trials->meter;
    int32_t horizon = greater(state->turn, 1) + TURNS_AHEAD;
    int64_t units = 0;
    RollCounts rolls = {0};
    for_each_unit (id, &battle) {
        units += battle.units[id].mustered > 0;
        rolls.rollers[id] = (int16_t)units;
    }
    start_players(trials, &battle);
    trials->setup(trials, &battle, labels);
    meter_charge(meter, order_cost(units));
    while (state->waiting != BATTLE_OVER && state->turn < horizon && !meter_has_run_out(meter)) {
        if (state->waiting == WAITING_FOR_ROLL) {
            meter_charge(meter, roll_cost(&state->check, units));
            battle.state->rolls = roll_number(state, &rolls);
            battle_roll(&battle, trials->luck);
            continue;
        }
        Order order = next_order(trials, &battle);
        battle_order(&battle, &order);
        meter_charge(meter, order_cost(units));
    }
    return judge(&battle, trials->view.side);
}

static double try_out(void *context, const int32_t *labels, int64_t *work)
{
    Trials *trials = context;
    double worth = meter_has_run_out(&trials->meter) ? 0 : play_trial(trials, labels);
    *work = trials->meter.spent;
    return worth;
}

RaceResult run_trials(Trials *trials, Setup *setup, int64_t budget)
{
    trials->setup = setup;
    trials->meter = (Meter){.limit = race_limit(budget)};
    return run_race(&(Race){trials->choices, trials->choice_count, budget, begin_heat, try_out, trials},
                    &trials->random);
}
