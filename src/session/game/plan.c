/* The search player's plan as JSON. */
#include "session/game/game.h"

#include "engine/players/search/tasks.h"

/* A task, in fields that keys can describe. */
typedef struct Assignment {
    Duty duty;
    int32_t target;
} Assignment;

static const Key ASSIGNMENT_KEYS[] = {CHOICE_KEY(Assignment, duty, DUTY_NAMES), UNIT_KEY(Assignment, target), {0}};

static const Key PLAN_KEYS[] = {
    {"turn", KEY_INTEGER, offsetof(BattlePlan, turn), .min = NOT_PLANNED, .max = MAX_TURNS},
    {"unit_count", KEY_INTEGER, offsetof(BattlePlan, unit_count), .max = MAX_UNITS},
    COUNT_KEY(BattlePlan, trials),
    COUNT_KEY(BattlePlan, percent_ahead),
    {0},
};

/* NULL if the side has none. The formation is left out: nothing interrupts a deployment. */
json_t *plan_save(const Game *game, int32_t side)
{
    const BattlePlan *plan = &game->players[side].plan;
    if (plan->unit_count == 0)
        return NULL;
    json_t *tasks = json_array();
    for_each_of_side (id, &game->battle, side)
        if (id < plan->unit_count)
            json_array_append_new(
                tasks, record_save(ASSIGNMENT_KEYS, &(Assignment){(Duty)plan->tasks[id].duty, plan->tasks[id].target}));
    json_t *json = record_save(PLAN_KEYS, plan);
    json_object_set_new(json, "tasks", tasks);
    return json;
}

bool plan_load(Game *game, int32_t side, const json_t *json, GError **error)
{
    BattlePlan *plan = &game->players[side].plan;
    if (!json)
        return true;
    if (!record_load(json, PLAN_KEYS, plan, error) || !record_verify(PLAN_KEYS, plan, error))
        return false;
    size_t index = 0;
    for_each_of_side (id, &game->battle, side) {
        Assignment assignment = {DUTY_HOLD, NO_UNIT};
        const json_t *saved = json_array_get(json_object_get(json, "tasks"), index++);
        if (saved && (!record_load(saved, ASSIGNMENT_KEYS, &assignment, error) ||
                      !record_verify(ASSIGNMENT_KEYS, &assignment, error)))
            return false;
        plan->tasks[id] = (Task){(int16_t)assignment.duty, (int16_t)assignment.target};
        if (!task_is_sound((View){&game->battle, side}, plan->tasks[id]))
            return refuse_saved(error, "tasks");
    }
    return true;
}
