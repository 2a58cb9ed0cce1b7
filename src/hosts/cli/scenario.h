/* What the commands that take a scenario share. */
#pragma once

#include "hosts/cli/command.h"

#include <hetman/battle.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(hm_scenario, hm_scenario_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(hm_battle, hm_battle_free)

/* Loads the first operand with the house rules and `players`, which may be NULL, and prints its warnings. */
hm_scenario *open_scenario(const Invocation *call, char **players, hm_error **error);

/* The options that pick one battle of a scenario, and whose view of it to show. */
typedef struct BattleChoice {
    char *seed, *number, *side;
    GStrv players, settings;
    gboolean swap;
} BattleChoice;

void battle_choice_clear(BattleChoice *choice);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BattleChoice, battle_choice_clear)

#define BATTLE_CHOICE_OPTIONS(choice) \
    {"seed", 0, 0, G_OPTION_ARG_FILENAME, &(choice).seed, N_("The seed of the dice; without it, one is drawn"), "N"}, \
        {"battle", 0, 0, G_OPTION_ARG_FILENAME, &(choice).number, N_("Which of the seed's battles, from 0"), "K"}, \
        {"swap", 0, 0, G_OPTION_ARG_NONE, &(choice).swap, N_("Number the battles as 'sim --swap' does"), NULL}, \
        {"set", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &(choice).settings, N_("Set a key of a sweep"), "KEY=VALUE"}, \
        {"player", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &(choice).players, N_("Who commands a side"), "SIDE=PLAYER"}, \
    { \
        "side", 0, 0, G_OPTION_ARG_FILENAME, &(choice).side, N_("Show only what this side knows"), "SIDE" \
    }

/* False after a usage error. */
bool read_battle_choice(const BattleChoice *choice, uint64_t *seed, uint32_t *number);
/* As open_scenario(), with the choice's players and settings. */
hm_scenario *open_chosen_scenario(const Invocation *call, const BattleChoice *choice, hm_error **error);
hm_battle *open_battle(const hm_scenario *scenario, bool swap, uint64_t seed, uint32_t number, hm_error **error);
