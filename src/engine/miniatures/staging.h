/* Questions about the units of a game with no field. Each is staged: its facts are put into the battle, and the
 * battle's own steps settle it. The dice then come from the player or the game, or every fall of them is followed for
 * the odds. */
#pragma once

#include "engine/battle/vantage.h"
#include "engine/miniatures/table.h"
#include "engine/questions/question.h"

/* One asking of a question. */
typedef struct Staging {
    const Battle *before; /* the battle as it stood, which nothing changes */
    UnitList parties[2];  /* by THE_UNIT and THE_ENEMY; the second may be empty */
    void *facts;          /* what the game knows, with what the player stated laid over it */
    bool restated[2];     /* he stated something of that party itself, as in unit.morale=8 */
    bool thrown;          /* dice will settle it; otherwise the battle is a copy, for the odds */

    /* `stage` may set these two. */
    int outcome; /* if it is known before any roll; it starts as UNSETTLED */
    bool waits;  /* its dice may come a roll at a time, since the steps pushed and all that they read are saved */
} Staging;

enum { UNSETTLED = -1 };

static inline UnitId named_unit(const Staging *staging, int party)
{
    return staging->parties[party].count > 0 ? staging->parties[party].units[0] : NO_UNIT;
}

/* A fact such as `flank`, which names some of the question's units or, given bare, all of the first party. It is the
 * target of each KEY_NODE among a GameQuestion's own `facts`. */
typedef struct NamedUnits {
    const Node *node;
    UnitList party;
} NamedUnits;

typedef struct GameQuestion {
    const Question *question; /* its name, its outcomes, and what to call its units */
    /* Optional. Without these it takes the question's facts, which the question prepares, and the question gives the
     * reasons and the figures that no dice change. With them, the reasons are the checks that the battle calls for. */
    const Key *facts;
    size_t facts_size;
    bool several; /* a party may be more than one unit */
    /* The second party must be named for a throw. For the odds it may be a stranger, described by facts, and the
     * question itself answers. `know` then gets the question's facts, so any others must begin as those do. */
    bool needs_enemy;
    bool counts_faces;          /* too few faces are refused, though it `waits` if none at all are given */
    const char *const *spreads; /* optional: the whole-number measures whose every chance is given; ends with NULL */
    Note (*prepare)(const void *rules, void *facts); /* optional: as a question's, for its own `facts` */

    /* Optional. Fills in the facts that the game knows, over their defaults. A set that the player states, such as
     * `threats`, is added to what is filled in here, and any other fact replaces it. */
    void (*know)(const Staging *staging);
    /* Pushes the battle's own steps, or awaits a roll as a step would; or returns why the question is refused.
     * NULL for a question that changes nothing: the question itself is then rolled, and logged. */
    Note (*stage)(Battle *battle, Staging *staging);
    /* The outcome, once those steps are done, and any measures for the odds to average. NULL where the question's own
     * odds are a faster way to the same figures, and are tested against the steps. */
    int (*read)(const Battle *after, const Staging *staging, Values *measures);
} GameQuestion;

/* A few words on what lasts of a unit's state: `phrase`, marked N_(), which may show `number`; or a `name` as it is. */
typedef struct UnitState {
    const char *phrase;
    int32_t number;
    const char *name;
} UnitState;

enum { MAX_UNIT_STATES = 12 };

/* What a system gives a game with no field. It needs this if it has table_steps, or never has a field. */
typedef struct Miniatures {
    const char *parties[2];        /* the facts that name them; the second may be NULL */
    const GameQuestion *questions; /* ends with an empty one */
    /* Optional. The facts, of a question or of a unit, that `know` fills in, which a form need not ask. Ends with NULL.
     */
    const char *const *known_facts;
    /* Optional. Ends the battle now, as these rules score it. By default that is on points (H7). */
    void (*conclude)(Battle *battle);
    /* Optional. Finds a party by something other than the names of its units, or gives NO_UNIT. */
    UnitId (*find)(const Battle *battle, const char *name, bool (*same_name)(const char *, const char *));
    /* Optional, with `find`. The keys that the umpire sets for a unit's whole group, and their record: NULL if there
     * is no room. */
    const Key *group_keys;
    void *(*group_record)(Battle *battle, UnitId member);
    /* Optional. Once a question that `restated` a unit is thrown, takes back what `stage` lent it. */
    void (*take_back)(Battle *battle, const Staging *staging);
    /* Optional. Returns a count. */
    int32_t (*describe)(const Battle *battle, UnitId id, UnitState states[MAX_UNIT_STATES]);
    /* Optional. Whether the rules have taken a steady unit out of its player's hands. */
    bool (*takes_no_order)(const Battle *battle, UnitId id);
    /* Optional. A character joins a regiment, or with NO_UNIT leaves his. */
    Note (*regroup)(Battle *battle, UnitId id, UnitId host);
    /* Optional. KEY=VALUE for all that a unit needs besides a name, to stand until its owner says more. Ends with NULL.
     */
    const char *const *plain_unit;
} Miniatures;

/* Of the system that a rulebook belongs to, or NULL. */
const Miniatures *miniatures_for(const Rulebook *rulebook);

static inline const Miniatures *miniatures_of(const Battle *battle)
{
    return miniatures_for(battle->ruleset->rulebooks[0]);
}

/* How the two parties of a melee meet. */
typedef struct Onset {
    UnitList at_flank, at_rear; /* units of either party that strike there */
    uint32_t marks[2];          /* for each party's new contacts */
    StatedGround ground;
} Onset;

/* Brings the parties into contact, or says why they cannot fight. Contacts that stand are kept. A unit with none is
 * matched with the enemy at its own place in the other list, or with the last. */
Note join_parties(Battle *battle, const Staging *staging, const Onset *onset);

/* For a question with no game: a battle of two stated units, THE_UNIT of the first side and THE_ENEMY of the second, as
 * if on a table. It is the first side's turn, and the battle waits for an order once the steps pushed on it are done.
 */
enum { PAIR_STATE_BYTES = 16384 };

typedef struct PairBattle {
    Battle battle;
    Scenario scenario;
    TableRuleset table;
    Listing listings[2];
    max_align_t state[PAIR_STATE_BYTES / sizeof(max_align_t)];
} PairBattle;

/* `rules` are the settings of the ruleset's own rulebook, and each sheet is as its unit_keys would fill it. They must
 * outlive the battle. The settings of the sides, the scenario and the other rulebooks are zero. */
Battle *pair_battle_start(PairBattle *pair, const Ruleset *ruleset, const void *rules, const void *const sheets[2]);
/* For a question's `settle`: plays the pending steps with the inquiry's dice, and tells what happens. */
void inquiry_play(Inquiry *inquiry, Battle *battle);
