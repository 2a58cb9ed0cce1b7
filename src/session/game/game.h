/* A battle that people play, kept in a store. Each change is one transaction and one step of undo. */
#pragma once

#include "formats/long_json.h"
#include "session/game/choices.h"
#include "session/store/ledger.h"
#include "session/store/snapshot.h"
#include "session/store/state.h"

/* Of a GArray. */
#define for_each_element(Type, item, array) \
    for (Type * (item) = (Type *)(array)->data; /* NOLINT(bugprone-macro-parentheses): it is a type */ \
         (item) && (item) < (Type *)(array)->data + (array)->len; (item)++)

typedef enum StandingReply { REPLY_USUAL, REPLY_YES, REPLY_NO, REPLY_ASK } StandingReply;

/* What a unit does when its player is not there to ask. */
typedef struct StandingOrders {
    StandingReply replies[PROMPT_BREAKTHROUGH + 1]; /* to each prompt that is not a phase */
    Length ambush;                                  /* 0 to stay hidden */
    int32_t ordered_in; /* the last turn in which it had an order of its own, from a person or, at a table, its card */
} StandingOrders;

typedef struct QueuedOrder {
    Order order;
    TargetDescription described;
    bool is_fallback; /* it is used only if the one before it is refused */
    char *words;      /* as it was typed */
} QueuedOrder;

/* The orders that a person has given and that have not yet come up. */
typedef struct OrderQueue {
    GArray *orders; /* of QueuedOrder */
    int32_t turn;
    bool closes;      /* he has no more to say in that turn */
    bool delegated;   /* he has left the rest of it to the usual player */
    int32_t log_from; /* where the log stood when he last gave orders */
} OrderQueue;

static inline void enqueue(OrderQueue *queue, QueuedOrder queued, const char *words)
{
    queued.words = g_strdup(words);
    g_array_append_val(queue->orders, queued);
}

/* The most that the umpire may give. */
enum { MOST_STRENGTH = 10, MOST_HITS = 10000, MOST_MODIFIER = 100 };

/* The umpire's word on a unit's next roll. */
typedef struct Ruling {
    UnitId unit;
    bool settles; /* `amount` is the result, and not a modifier */
    int32_t amount;
    char subject[NOTE_TYPE_SIZE]; /* part of the roll's type, or empty for any */
} Ruling;

typedef enum DiceSource { DICE_SECRET, DICE_TABLE, DICE_UMPIRE } DiceSource;

/* As a View's side this owns no unit. */
enum { SPECTATOR = SIDES };

/* Whoever looks at a game or gives it orders. Allies know the same, so where only knowledge matters `side` will do. */
typedef struct Seat {
    int32_t side; /* or NO_SIDE for the umpire, or SPECTATOR */
    WingId wing;  /* of a commander (engine/battle/commanders.h) */
} Seat;

#define UMPIRE_SEAT ((Seat){NO_SIDE})

typedef struct Commander {
    Seat seat;
    char *name; /* as it is typed: "Saxons", or "Saxons/left" */
    bool human;
    Player player; /* for a person, the usual one, who can stand in */
    OrderQueue queue;
    int32_t allies_changes; /* how many of the latest changes were his allies', within one turn */
} Commander;

/* Who made a change, and whether he may no longer take it back. */
typedef struct Change {
    Seat by;
    bool sealed;        /* he learned something by it */
    bool moved_ally;    /* another person's orders were carried out in it */
    int32_t log_length; /* after it */
} Change;

typedef struct Game {
    Store *store;
    json_t *setup;
    LoadedScenario *loaded;
    bool own_dice;
    const char *secret;

    Battle battle;         /* its listener writes the log */
    Commander *commanders; /* those of the two sides, and then those of wings */
    int32_t commander_count;
    void *workspace; /* for them to think in */
    StandingOrders *standing;
    GArray *rulings;

    /* While it waits for a person's dice: the battle before the order, the inputs since, and a throw half made. */
    Battle boundary;
    json_t *inputs;
    GArray *faces;

    Ledger *log;
    Snapshot *snapshot;   /* as far as the log has recorded, during a change */
    bool has_snapshots;   /* the log's is known to lead to the position, which in format 1 it is not */
    GPtrArray *bookmarks; /* for scene/story.c */
    size_t news_from;     /* the first entry of the latest change */
    DiceSource source;
    Change latest;
    int32_t change_count, undo_count;
    int32_t replacements;  /* of its file */
    int64_t revision_base; /* the revision that it had reached before the last of those */
    /* By each seat's wing and side: how many changes it did not notice, and its outlook before the present one. */
    int32_t unnoticed[MAX_WINGS][SPECTATOR + 1];
    Digest outlooks[MAX_WINGS][SPECTATOR + 1];
    bool stale;
    bool needs_repair; /* the rules have changed, and its last dice no longer fit */
} Game;

/* The shelves of its store. */
#define SHELF_SETUP "game"
#define SHELF_POSITIONS "positions"
#define SHELF_LOG "log"

typedef struct GameOptions {
    const char *const *players; /* "SIDE=PLAYER" or "SIDE/WING=PLAYER"; may be NULL */
    const uint64_t *seed;       /* or NULL, for a secret that nobody can guess */
    bool own_dice;
    /* Optional. Changes the game as soon as it has begun, in a way that cannot be undone. */
    void (*prepare)(Game *game, void *context);
    void *context;
} GameOptions;

/* game.c. With no path, the game lives in memory. */
Game *game_create(const LoadedScenario *scenario, GameOptions options, const char *path, GError **error);
Game *game_open(const char *path, GError **error);
void game_close(Game *game);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Game, game_close)
/* Takes both; the game has yet to be loaded. */
Game *game_assemble(Store *store, json_t *setup, GError **error);

typedef bool PositionLoader(Game *game, const json_t *position, GError **error);
/* Sets `needs_repair` if the position did not lead back to a roll. It may take inputs out of `position`. */
bool load_what_fits(Game *game, json_t *position, PositionLoader *load, GError **error);
/* In a change: if the game needs repair, strikes out what no longer happened, says so, and plays on. */
bool game_repair(Game *game, GError **error);
/* Picks up what another process has saved. */
bool game_refresh(Game *game, GError **error);
/* The same in a transaction that is open, whether or not anything has changed. */
bool game_load(Game *game, GError **error);
/* Starts a change, which game_end() keeps if it is `done` and otherwise forgets. */
bool game_begin(Game *game, Seat seat, GError **error);
bool game_end(Game *game, bool done, GError **error);
/* Saves the position and what is new in the log, and commits. */
bool game_keep(Game *game, GError **error);
bool game_may_undo(const Game *game, Seat seat, GError **error);
/* Grows whenever entries of the log are taken back or replaced. */
int64_t game_log_epoch(const Game *game);
/* Grows by one with each change and each undo, and by more if the file is replaced. */
int64_t game_revision(const Game *game);
bool game_undo(Game *game, Seat seat, GError **error);

/* saving.c: all that changes, but the log. */
json_t *position_save(const Game *game);
bool position_load(Game *game, const json_t *json, GError **error);
/* The same into a game just assembled, from JSON that a person may have edited. */
bool position_import(Game *game, const json_t *json, GError **error);

/* In a saved position: how many changes had been undone by then. */
#define UNDOS_KEY "undos"

/* export.c: a game as readable JSON, and the proof of its dice. */
/* The umpire's holds everything, and can be imported. A side's holds what it knows and, once the game is over, the
 * secret and the bare numbers of every roll. The caller frees it. */
char *game_export(const Game *game, Seat seat);
bool export_read(LongJson *export, const char *path, GError **error);
/* These never overwrite. An export has no moves to undo. The second takes a saved game, and trusts it no more. */
Game *game_import(const LongJson *export, const char *path, GError **error);
Game *game_adopt(const char *saved_path, const char *path, GError **error);
/* Whether it is that game as it stands, or has gone on from there. */
bool game_includes(const Game *game, const Game *earlier);
/* Derives every roll again from the secret. `hash`, unless NULL, is the one that was published. */
json_t *export_verify(const LongJson *export, const char *hash, GError **error);
char *verification_text(const json_t *verification);

/* flow.c: what is given to the battle goes through these, so that it can be given again after loading. */
typedef enum UmpireActKind { ACT_LOSSES, ACT_HITS, ACT_TEST } UmpireActKind;
typedef struct UmpireAct {
    UmpireActKind kind;
    UnitId unit;
    int32_t amount, strength; /* a test's `amount` is its index */
} UmpireAct;

Note input_order(Game *game, const Order *order);
void input_umpire_act(Game *game, UmpireAct act);
/* Does the steps that have been pushed. */
void input_steps(Game *game);
Note input_roll(Game *game, const Roll *roll, DiceSource source);
void input_modifier(Game *game, int32_t amount);
bool input_again(Game *game, const json_t *input, GError **error);

/* Plays on until a person is needed. */
bool game_run(Game *game, GError **error);
/* The side whose orders or dice are awaited, or NO_SIDE. */
int32_t game_awaited_side(const Game *game);

/* queue.c */
/* The order that answers the battle's prompt. False if a person must be asked. */
bool next_order(Game *game, Order *order);
/* Clears the queues of turns that have passed. */
void expire_queues(Game *game);
/* Makes his queue that of the present turn. */
void open_queue(Game *game, Commander *commander);
bool has_queued_order(const Commander *commander, UnitId id);
/* Why an order was refused, in whichever phase. The caller frees it. */
char *refusal_text(const Game *game, int32_t side, Note refusal);
/* Whether he has any unit to give orders to. A side with no other commander is asked all the same. */
bool has_troops(const Game *game, const Commander *commander);
/* Whether the phase that the battle has come to waits for this person. */
bool holds_up_the_phase(const Game *game, const Commander *commander);

/* standing.c */
/* The answer to one unit's decision. False if its commander wants to be asked. */
bool standing_reply(const Game *game, View view, Order *order);
/* What a unit does in its own turn if it is given no order. */
bool standing_order(const Game *game, View view, UnitId id, Order *order);
/* F14: the charge by which a unit goes on after its quarry. False, and `order` is left alone, if it has none. */
bool pursuit_order(View view, UnitId id, Order *order);

static inline bool is_a_modifier(int32_t amount)
{
    return amount >= -MOST_MODIFIER && amount <= MOST_MODIFIER;
}

static inline size_t log_length(const Game *game)
{
    return ledger_length(game->log);
}

/* It reads the file, and takes as long as the log is. Whoever began the work asks ledger_was_read() at its end. */
#define for_each_logged(entry, game, from) for_each_entry (entry, (game)->log, from)

static inline bool game_is_over(const Game *game)
{
    return game->battle.state->waiting == BATTLE_OVER;
}

static inline const char *side_name(const Game *game, int32_t side)
{
    return game->loaded->scenario.sides[side].name;
}

#define for_each_commander(commander, game) \
    for (Commander * (commander) = (game)->commanders; (commander) < (game)->commanders + (game)->commander_count; \
         (commander)++)

static inline bool same_seat(Seat one, Seat other)
{
    return one.side == other.side && one.wing == other.wing;
}

static inline View seat_view(const Game *game, Seat seat)
{
    return (View){&game->battle, seat.side};
}

static inline Seat seat_of_unit(const Game *game, UnitId id)
{
    return (Seat){game->battle.units[id].side, commander_of(&game->battle, id)};
}

/* Whether it may give the unit orders. */
static inline bool seat_commands(const Game *game, Seat seat, UnitId id)
{
    return seat.side == NO_SIDE || same_seat(seat, seat_of_unit(game, id));
}

/* NULL for the umpire and the spectators. */
static inline Commander *commander_at(const Game *game, Seat seat)
{
    for_each_commander (commander, game)
        if (same_seat(commander->seat, seat))
            return commander;
    return NULL;
}

static inline bool side_has_people(const Game *game, int32_t side)
{
    return game->loaded->staffs[side].people != 0;
}
