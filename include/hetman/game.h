/* Games that people play, kept in a file.
 *
 * Each function that changes a game is one transaction and one step of undo: if it returns true the change is on the
 * disk, and if not, nothing has changed. It then plays on, through dice, standing orders and the other players'
 * turns, until a person is needed. Several handles or processes may share a file, but a handle is for one thread.
 *
 * `side` is a side's name, or 1 or 2; or "SIDE/WING", for a wing with a commander of its own. What is shown to it holds
 * only what its side knows. NULL is the umpire, who sees all; where orders are given, NULL is the first person who is
 * awaited. docs/games.md describes orders and commands. */
#ifndef HETMAN_GAME_H
#define HETMAN_GAME_H

#include <hetman/scenario.h>

HM_BEGIN_DECLS

typedef struct hm_game hm_game;

typedef struct hm_game_options {
    /* "SIDE=human", "SIDE/WING=cards" and so on, ending with NULL. If nobody is named as human, here or in the
     * scenario, every side not named here is. */
    const char *const *players;
    const uint64_t *seed; /* makes the dice repeatable, and so no secret */
    bool own_dice;        /* the game waits for people to roll */
    uint64_t reserved[8];
} hm_game_options;

/* Never overwrites. With no `path` the game lives in memory. `options` may be NULL. It keeps a copy of the scenario. */
hm_game *hm_game_new(const hm_scenario *scenario, const char *path, const hm_game_options *options, hm_error **error);
hm_game *hm_game_open(const char *path, hm_error **error);
void hm_game_close(hm_game *game);
/* Picks up what others have saved since. Changes do this by themselves. */
bool hm_game_refresh(hm_game *game, hm_error **error);

typedef enum hm_wait { HM_WAIT_ORDERS, HM_WAIT_DICE, HM_WAIT_NOTHING /* it is over */ } hm_wait;

hm_wait hm_game_waits_for(const hm_game *game);
/* NULL at the end, or for a roll that is neither side's. */
const char *hm_game_awaited_side(const hm_game *game);
/* The name of side 0 or 1, and whether a person commands it or any wing of it. */
const char *hm_game_side(const hm_game *game, int index);
bool hm_game_side_is_human(const hm_game *game, int index);
/* Whether `side` is one that the other functions accept. */
bool hm_game_has_side(const hm_game *game, const char *side, hm_error **error);

/* Until the end a spectator knows only what is in the open, and so nothing that would be news to either side. The
 * commanders of wings have the seats from HM_SEAT_WINGS on. */
typedef enum hm_seat {
    HM_SEAT_FIRST,
    HM_SEAT_SECOND,
    HM_SEAT_UMPIRE,
    HM_SEAT_SPECTATOR,
    HM_SEAT_WINGS,
    HM_SEAT_LIMIT = HM_SEAT_WINGS + 30,
} hm_seat;

/* Its text lasts as long as the game's handle. */
typedef struct hm_commander {
    const char *name; /* for any `side` here */
    const char *wing; /* NULL for the side's own commander, who has every wing that has none */
    int side;         /* 0 or 1 */
    bool human;
    bool awaited; /* the game waits for his orders or dice */
    uint64_t reserved[4];
} hm_commander;

/* False if the seat is no commander's. */
bool hm_game_commander(const hm_game *game, hm_seat seat, hm_commander *commander);
/* The name of the only person in the game, or NULL. */
const char *hm_game_solo_player(const hm_game *game);
/* Refuses while the game waits for a roll that is another person's to make. */
bool hm_game_may_roll(const hm_game *game, const char *side, hm_error **error);

/* A commander's whole turn, an order a line. Units without orders hold. The error has a line for each bad line. */
bool hm_game_post(hm_game *game, const char *side, const char *orders, hm_error **error);
/* The same, but the turn stays open until the order "end". An order of a later phase ends the phases before it. */
bool hm_game_order(hm_game *game, const char *side, const char *orders, hm_error **error);
/* Whether orders would be accepted, and if not, why. */
bool hm_game_check(const hm_game *game, const char *side, const char *orders, hm_error **error);
/* What is likely to come of one order. */
char *hm_game_odds(const hm_game *game, const char *side, const char *order, hm_format format, hm_error **error);
/* What the search player would order now, and why. It knows only what the side knows. The text can be given back as
 * orders. `level` is "search_quick", "search_medium" or "search"; NULL means "search". */
char *hm_game_hint(const hm_game *game, const char *side, const char *level, hm_format format, hm_error **error);

/* The awaited roll: its faces in the order thrown, which may come a few at a time. */
bool hm_game_enter_dice(hm_game *game, const int32_t *faces, size_t count, hm_error **error);
/* Or just what it came to: the number of hits, the total with its modifiers, or 1 for a pass and 0 for a failure. */
bool hm_game_enter_result(hm_game *game, int32_t result, hm_error **error);

/* The umpire's commands, one a line. */
bool hm_game_overrule(hm_game *game, const char *commands, hm_error **error);
/* The same from the only person in a game. They can name, and be refused for, only what his side knows. */
bool hm_game_overrule_as(hm_game *game, const char *side, const char *commands, hm_error **error);
/* Takes back the last change, dice and all. Past a roll or a disclosure only a solo player or the umpire may. */
bool hm_game_undo(hm_game *game, const char *side, hm_error **error);

typedef enum hm_game_part {
    HM_GAME_REPORT,  /* events since the side's last turn began, the map, the armies, the options and what is awaited */
    HM_GAME_NEWS,    /* the events of this handle's latest change, and what is awaited */
    HM_GAME_WAITING, /* what is awaited */
    HM_GAME_OPTIONS, /* what each unit may do in the rest of the turn */
    HM_GAME_MAP,     /* the field in letters */
    HM_GAME_LOG,
    HM_GAME_LUCK,
} hm_game_part;

typedef enum hm_style { HM_STYLE_TEXT, HM_STYLE_JSON, HM_STYLE_MARKDOWN, HM_STYLE_BBCODE } hm_style;

char *hm_game_show(const hm_game *game, const char *side, hm_game_part part, hm_style style, hm_error **error);
/* `path` ends in .png, .svg or .pdf. */
bool hm_game_draw(const hm_game *game, const char *side, const char *path, hm_error **error);

/* Readable JSON. Only the umpire's can be imported; a side's can be verified once the game is over. */
char *hm_game_export(const hm_game *game, const char *side, hm_error **error);
hm_game *hm_game_import(const char *export_path, const char *path, hm_error **error);
/* The same from an export or a saved game, whose undo steps are kept if all of them pass the same checks. */
hm_game *hm_game_adopt(const char *source_path, const char *path, hm_error **error);
/* Whether `game` is a copy of `earlier`, or has been played on from one. */
bool hm_game_includes(const hm_game *game, const hm_game *earlier);
/* Derives every roll of an export again from its secret. `hash`, unless NULL, is the one published at the start. */
char *hm_game_verify(const char *export_path, const char *hash, hm_format format, hm_error **error);

HM_END_DECLS

#endif
