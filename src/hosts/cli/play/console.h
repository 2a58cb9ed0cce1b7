/* One run of `hetman play`. */
#pragma once

#include "hosts/cli/command.h"

#include <hetman/play.h>

typedef struct Console {
    hm_game *game;
    char *side;
    char *path;     /* where every change is saved */
    bool unnamed;   /* Hetman chose that path */
    bool played;    /* something has been changed in this run */
    hm_style style; /* text or JSON */
    bool typing;    /* at a terminal, and not from a pipe */
    bool confirms;
    char *proposed; /* an order that waits for a yes */
    int32_t stage_shown;
    bool leaving;
    int status;
    hm_error *error;
} Console;

/* The turn, or -1 once the game is over. */
static inline int32_t console_stage(const Console *console)
{
    return hm_game_waits_for(console->game) == HM_WAIT_NOTHING ? -1 : hm_play_turn(console->game);
}

/* dialogue.c */
void console_say(const Console *console, const char *format, ...) G_GNUC_PRINTF(2, 3);
void console_refuse(Console *console, const char *message);
void console_show(Console *console, hm_game_part part);
void console_obey(Console *console, const char *line);
/* The prompt's own words. NULL past the last. */
const char *console_word(size_t index);

/* help.c */
void console_help(Console *console, const char *topic);

/* keyboard.c: obeys lines until `quit`, Ctrl-C or the end of input. */
void console_converse(Console *console);
