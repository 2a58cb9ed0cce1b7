/* Planning a turn: first the army's doctrine, and then every unit's task at once. */
#include "engine/players/search/search.h"

#include "engine/players/search/notes.h"
#include "engine/players/search/tasks.h"
#include "engine/players/search/trial.h"

/* How many times less than a turn's budget is spent on these. */
enum { DOCTRINE_SHARE = 8, CHARGE_SHARE = 16 };

int64_t search_budget(PlayerKind level)
{
    enum { QUICK = 6000000, MEDIUM = 60000000, FULL = 480000000 };
    return level == PLAYER_SEARCH_QUICK ? QUICK : level == PLAYER_SEARCH_MEDIUM ? MEDIUM : FULL;
}

bool search_plays(const Battle *battle)
{
    return battle->ruleset->players && battle->ruleset->players->search != NULL;
}

size_t search_workspace_size(const Battle *battle)
{
    return trials_size(battle);
}

/* Among options that are numbered from 0, which is the one to fall back on. */
static Choice *add_choice(Trials *trials, int32_t option_count, double favour)
{
    Choice *choice = &trials->choices[trials->choice_count++];
    *choice = (Choice){0};
    for (int32_t label = 0; label < option_count; label++)
        add_option(choice, label, label == 0 ? favour : 0);
    return choice;
}

static void try_doctrine(Trials *trials, Battle *battle, const int32_t *labels)
{
    apply_doctrine((View){battle, trials->view.side}, (Doctrine)labels[0], &trials->own.plan);
}

static const Formation FORMATIONS[] = {
    {4}, {4, .horse_in_centre = true}, {4, .held_back = true}, {0}, {2}, {6}, {3, true, true}, {5, true, true},
};

/* A formation is only as good as the use that is made of it, so the two are chosen together. */
static void try_formation(Trials *trials, Battle *battle, const int32_t *labels)
{
    try_doctrine(trials, battle, labels);
    trials->own.plan.formation = FORMATIONS[labels[1]];
}

static RaceResult plan_deployment(Trials *trials, BattlePlan *plan, int64_t budget)
{
    const Choice *doctrines = add_choice(trials, DOCTRINE_COUNT, SLIGHT_FAVOUR);
    const Choice *formations = add_choice(trials, COUNT_OF(FORMATIONS), SLIGHT_FAVOUR);
    RaceResult result = run_trials(trials, try_formation, budget);
    apply_doctrine(trials->view, (Doctrine)doctrines->options[0].label, plan);
    plan->formation = FORMATIONS[formations->options[0].label];
    return result;
}

static void try_tasks(Trials *trials, Battle *battle, const int32_t *labels)
{
    (void)battle;
    for (int32_t index = 0; index < trials->choice_count; index++)
        trials->own.plan.tasks[trials->choices[index].subject] = task_labelled(labels[index]);
}

/* The plan of the turn before runs against the doctrines, so that what was learnt then is not lost. */
enum { AS_BEFORE = DOCTRINE_COUNT };

static void try_outline(Trials *trials, Battle *battle, const int32_t *labels)
{
    if (labels[0] == AS_BEFORE)
        trials->own.plan = *trials->former;
    else
        try_doctrine(trials, battle, labels);
}

static int32_t choose_outline(Trials *trials, BattlePlan *plan, int64_t budget)
{
    View view = trials->view;
    Choice *outlines = add_choice(trials, DOCTRINE_COUNT, SLIGHT_FAVOUR);
    if (plan->turn > 0 && plan->unit_count == view.battle->state->unit_count)
        add_option(outlines, AS_BEFORE, FAVOUR);
    int32_t count = run_trials(trials, try_outline, budget).trials;
    if (outlines->options[0].label != AS_BEFORE)
        apply_doctrine(view, (Doctrine)outlines->options[0].label, plan);
    return count;
}

static RaceResult plan_turn(Trials *trials, BattlePlan *plan, int64_t budget)
{
    View view = trials->view;
    int32_t earlier = choose_outline(trials, plan, budget / DOCTRINE_SHARE);
    trials->own.plan = *plan;
    trials->choice_count = 0;
    for_each_of_side (id, view.battle, view.side)
        if (is_free(&view.battle->units[id]) && view.battle->units[id].build.figure != FIGURE_MACHINE)
            list_tasks(view, id, present_task(view, plan, id), &trials->choices[trials->choice_count++]);
    RaceResult result = run_trials(trials, try_tasks, budget - budget / DOCTRINE_SHARE);
    for (const Choice *choice = trials->choices; choice < trials->choices + trials->choice_count; choice++)
        plan->tasks[choice->subject] = task_labelled(choice->options[0].label);
    result.trials += result.trials > 0 ? earlier : 0;
    return result;
}

void search_plan(Player *player, View view)
{
    BattlePlan *plan = &player->plan;
    if (plan->unit_count == 0)
        apply_doctrine(view, DOCTRINE_ADVANCE, plan);
    if (view_prompt(view)->kind >= PROMPT_SHOOTING || plan->turn == view.battle->state->turn)
        return;
    Trials *trials = trials_open(player, view);
    RaceResult result = view.battle->state->begun ? plan_turn(trials, plan, search_budget(player->kind))
                                                  : plan_deployment(trials, plan, search_budget(player->kind));
    plan->turn = view.battle->state->turn;
    plan->trials = result.trials;
    plan->percent_ahead = result.percent_ahead;
}

static void try_answer(Trials *trials, Battle *battle, const int32_t *labels)
{
    (void)trials;
    battle_order(battle, &(Order){labels[0] ? ORDER_RETREAT : ORDER_HOLD, battle->state->prompt.unit});
}

static Order answer_charge(Player *player, View view, const Prompt *prompt)
{
    Trials *trials = trials_open(player, view);
    const Choice *choice = add_choice(trials, 2, FAVOUR);
    /* In a large battle many units may be charged in one turn. */
    int32_t share = greater(CHARGE_SHARE, trials->known_count / SIDES);
    if (run_trials(trials, try_answer, search_budget(player->kind) / share).trials == 0)
        return follow_plan(player, view);
    bool retreats = choice->options[0].label;
    return (Order){retreats ? ORDER_RETREAT : ORDER_HOLD, prompt->unit,
                   .reason = NOTE(retreats ? TRIED_RETREAT : TRIED_STAND, prompt->unit, prompt->other)};
}

Order search_choose(Player *player, View view)
{
    const Prompt *prompt = view_prompt(view);
    search_plan(player, view);
    if (prompt->kind == PROMPT_CHARGED && view_unit(view, prompt->other))
        return answer_charge(player, view, prompt);
    return follow_plan(player, view);
}
