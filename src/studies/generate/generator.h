/* Makes a battle to a request: it draws what is not given, evens it by simulation, and measures it on fresh dice. */
#pragma once

#include "studies/cells.h"
#include "studies/generate/mission.h"
#include "studies/generate/request.h"

typedef struct Generator Generator;

/* It borrows nothing from the request, and refuses one of which no battle can be made. What is doubtful about the
 * armies is added to `warnings`. */
Generator *generator_new(const BattleRequest *request, GPtrArray *warnings, GError **error);
void generator_free(Generator *generator);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Generator, generator_free)

/* For an experiment on the request's seed, which neither swaps nor stops at a precision. */
Cells generator_cells(Generator *generator);

typedef struct GeneratedBattle {
    json_t *draft;
    LoadedScenario *loaded;
    Summary odds;        /* of the first battles of the request's seed, whose dice the search did not use */
    Estimate share;      /* the first side's, of those that either side won */
    int32_t share_asked; /* 0 if it was left uneven */
    bool is_as_asked;    /* to within SHARE_LEEWAY, by those and the search's battles together */
    int32_t points, tilt;
    Country country;
    Mission mission;
    int32_t attacker;
    bool is_own[SIDES];
    char *command; /* that makes it again; NULL if no command could ask for it */
} GeneratedBattle;

/* It is the generator's. NULL until that experiment is over. */
const GeneratedBattle *generator_battle(const Generator *generator);
