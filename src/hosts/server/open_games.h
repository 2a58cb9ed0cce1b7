/* The games that are held open, each with a lock of its own. Those not in use make room, the stalest first. */
#pragma once

#include "hosts/server/folder.h"

enum { SEATS = HM_SEAT_LIMIT };

/* As the API calls the seats that every game may have. */
extern const char *const SEAT_NAMES[HM_SEAT_WINGS];

typedef struct OpenGame {
    char *file;
    GMutex lock;
    GCond changed;
    /* Under `lock`. */
    hm_game *game;
    SeatToken tokens[SEATS]; /* empty for a seat that is not a person's */
    /* Under the lock of the OpenGames. */
    int users;
    int64_t last_used;
} OpenGame;

typedef struct OpenGames OpenGames;

OpenGames *open_games_new(int limit);
void open_games_free(OpenGames *open_games);
/* Wakes whoever waits for a change. */
void open_games_wake(OpenGames *open_games);

/* Unlocked, and perhaps not yet open. NULL if there is no room. */
OpenGame *open_games_take(OpenGames *open_games, const char *file);
void open_games_release(OpenGames *open_games, OpenGame *held);

/* With its lock held: opens it, or catches up with its file, which may even have been replaced. */
bool open_game_refresh(OpenGame *held, const Folder *folder, hm_error **error);
/* With its lock held: makes its revisions those of the same game among `leaders`, which may have seen its file replaced
 * at other times. That game is brought up to date too, so that it will notice if this one's moves are taken away. */
void open_game_keep_step(OpenGame *held, OpenGames *leaders, const Folder *folder);
bool open_game_seat(const OpenGame *held, const char *token, hm_seat *seat);

/* {first?, second?, umpire?, spectator?, "first/WING"?...}, of those that are not empty. */
json_t *seats_json(const hm_game *game, const SeatToken tokens[SEATS]);
/* What the list of games says of one: {name, rules, verdict, waiting, over, players, sides, seats}. */
json_t *game_summary(const Folder *folder, const char *file, const hm_game *game);
