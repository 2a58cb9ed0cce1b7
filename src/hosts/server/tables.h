/* The games that are held open, each with a lock of its own. Those not in use make room, the stalest first. */
#pragma once

#include "hosts/server/folder.h"

enum { SEATS = HM_SEAT_SPECTATOR + 1 };

typedef struct Table {
    char *file;
    GMutex lock;
    GCond changed;
    /* Under `lock`. */
    hm_game *game;
    Token tokens[SEATS]; /* empty for a side that no person commands */
    /* Under the lock of the Tables. */
    int users;
    int64_t last_used;
} Table;

typedef struct Tables Tables;

Tables *tables_new(int limit);
void tables_free(Tables *tables);
/* Wakes whoever waits for a change. */
void tables_wake(Tables *tables);

/* Unlocked, and perhaps not yet open. NULL if there is no room. */
Table *tables_take(Tables *tables, const char *file);
void tables_release(Tables *tables, Table *table);

/* With its lock held: opens it, or catches up with its file, which may even have been replaced. */
bool table_refresh(Table *table, const Folder *folder, hm_error **error);
/* With its lock held: makes its revisions those of the same game among `leaders`, which may have seen its file replaced
 * at other times. That game is brought up to date too, so that it will notice if this one's moves are taken away. */
void table_keep_step(Table *table, Tables *leaders, const Folder *folder);
bool table_seat(const Table *table, const char *token, hm_seat *seat);

/* {first?, second?, umpire?, spectator?}, of those that are not empty. */
json_t *seats_json(const Token tokens[SEATS]);
/* What the list of games says of one: {name, rules, verdict, waiting, over, players, sides, seats}. */
json_t *game_summary(const Folder *folder, const char *file, const hm_game *game);
