/* Trial battles: an imagined world, played on for a few turns and then judged. */
#pragma once

#include "engine/battle/shortcuts.h"
#include "engine/players/player.h"
#include "engine/players/search/race.h"

/* imagine.c: a battle that a side can play with. It is a copy of what it sees, and a guess at the rest. */

/* The bytes that an imagined battle needs. Its state comes first in them. */
size_t imagined_size(const Battle *real);

/* Units that the side knows keep their ids. Nothing that it does not know affects the result. `field` is the real one
 * or a metered copy. With no `random` nothing is guessed, and the only enemies are those in sight. */
Battle imagine_world(View view, const Field *field, Random *random, void *memory);

/* trial.c */

typedef struct Trials Trials;

/* Puts the options with these labels into a trial: into `trials->own.plan`, or as an order. */
typedef void Setup(Trials *trials, Battle *battle, const int32_t *labels);

/* It lies at the start of a workspace. */
struct Trials {
    View view; /* of the real battle */
    Random random;
    Choice *choices; /* one for each unit at most */
    int32_t choice_count;
    const BattlePlan *former;
    Player own; /* whose plan is tried */

    Setup *setup;
    Meter meter;
    Field field;         /* the real one's metered copy */
    int32_t known_count; /* of units */
    Battle world;
    Seed luck;
    Player enemy;
    bool enemy_plans;
    Shortcuts shortcuts;
    void *world_memory, *trial_memory;
};

Trials *trials_open(const Player *player, View view);
/* Imagines `world` afresh, with new `luck`. */
void imagine_anew(Trials *trials);
/* Races the choices. The budget is in the steps of field/meter.h. */
RaceResult run_trials(Trials *trials, Setup *setup, int64_t budget);
