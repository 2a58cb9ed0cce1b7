/* The tasks that a plan is made of: which suit a unit, and what orders they come to. */
#pragma once

#include "engine/players/player.h"
#include "engine/players/search/race.h"

/* The temper of a whole army, from which a plan starts. */
typedef enum Doctrine { DOCTRINE_ADVANCE, DOCTRINE_WAIT, DOCTRINE_DEFEND, DOCTRINE_STORM, DOCTRINE_COUNT } Doctrine;

/* doctrine.c */
void apply_doctrine(View view, Doctrine doctrine, BattlePlan *plan);
/* The tasks worth trying for a unit, with `usual` favoured. */
void list_tasks(View view, UnitId id, Task usual, Choice *choice);

static inline int32_t label_of_task(Task task)
{
    return task.duty + 256 * (task.target + 1);
}

static inline Task task_labelled(int32_t label)
{
    return (Task){(int16_t)(label % 256), (int16_t)(label / 256 - 1)};
}

/* follow.c */
/* For one that comes from a file. */
bool task_is_sound(View view, Task task);
/* A task whose target has gone gives way to the nearest thing to it. */
Task present_task(View view, const BattlePlan *plan, UnitId id);
/* The next order under the player's plan. It is always legal. */
Order follow_plan(Player *player, View view);

/* formation.c */
bool deploy_in_formation(View view, const Queue *queue, Formation formation, Order *order);
int32_t place_in_formation(const Battle *battle, UnitId id);
int32_t place_with_horse_in_centre(const Battle *battle, UnitId id);
