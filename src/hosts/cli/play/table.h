/* One person's sitting at `hetman play`. */
#pragma once

#include "hosts/cli/command.h"

#include <hetman/play.h>

typedef struct Table {
    hm_game *game;
    char *side;
    char *path;     /* where every change is saved */
    bool unnamed;   /* Hetman chose that path */
    bool played;    /* something has been changed in this sitting */
    hm_style style; /* text or JSON */
    bool typing;    /* at a terminal, and not from a pipe */
    bool confirms;
    char *proposed; /* an order that waits for a yes */
    int32_t stage_shown;
    bool leaving;
    int status;
    hm_error *error;
} Table;

/* The turn, or -1 once the game is over. */
static inline int32_t table_stage(const Table *table)
{
    return hm_game_waits_for(table->game) == HM_WAIT_NOTHING ? -1 : hm_play_turn(table->game);
}

/* output.c */
void table_say(const Table *table, const char *format, ...) G_GNUC_PRINTF(2, 3);
void table_refuse(Table *table, const char *message);
/* Prints and frees a part of the game, or if it is NULL reports the table's error. */
void table_print(Table *table, char *part);
void table_show(Table *table, hm_game_part part);
void table_show_position(Table *table);

/* dialogue.c */
void table_obey(Table *table, const char *line);
/* The prompt's own words. NULL past the last. */
const char *table_word(size_t index);

/* help.c */
void table_help(Table *table, const char *topic);

/* keyboard.c: obeys lines until `quit`, Ctrl-C or the end of input. */
void table_converse(Table *table);
