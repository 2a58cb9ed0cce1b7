/* The subcommands of `hetman game`. */
#pragma once

#include "hosts/cli/scenario.h"

#include <hetman/game.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(hm_game, hm_game_close)

extern const Command game_new_command, game_import_command, game_export_command, game_verify_command;
extern const Command game_orders_command, game_odds_command, game_dice_command, game_umpire_command, game_undo_command;
extern const Command game_show_command, game_log_command, game_luck_command, game_hint_command;
extern const Command game_ask_command, game_cards_command, game_next_command, game_end_command;

/* One run of a subcommand whose first operand is a saved game. */
typedef struct Sitting {
    Invocation call;
    char *side, *format;
    hm_style style;
    hm_game *game;
    hm_error *error;
} Sitting;

void sitting_clear(Sitting *sitting);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Sitting, sitting_clear)

#define SIDE_OPTION(sitting, help) \
    { \
        "side", 0, 0, G_OPTION_ARG_FILENAME, &(sitting).side, (help), "SIDE" \
    }
#define VIEW_OPTION(sitting) SIDE_OPTION(sitting, N_("Show only what this side knows"))
#define FORMAT_OPTION(sitting) \
    { \
        "format", 0, 0, G_OPTION_ARG_FILENAME, &(sitting).format, N_("text, markdown or bbcode"), "FORMAT" \
    }

/* Reads the command line and opens the game. If it returns false, the command exits with call.status. */
bool sitting_open(Sitting *sitting, const Command *command, char **arguments, Syntax syntax);
/* Prints a part of the game if all is `well`, and otherwise the error. Returns the exit status. */
int sitting_finish(Sitting *sitting, bool well, hm_game_part part);
/* In a solo game, the player's side; otherwise NULL. */
const char *solo_side(const hm_game *game);
