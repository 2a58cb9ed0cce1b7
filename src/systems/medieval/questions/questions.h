/* The medieval questions and their facts, which a game with miniatures also fills in. */
#pragma once

#include "engine/miniatures/staging.h"
#include "systems/medieval/play/play.h"

extern const Question MEDIEVAL_COMPOSURE, MEDIEVAL_DEFENCE, MEDIEVAL_ENTHUSIASM, MEDIEVAL_ORDER, MEDIEVAL_RECORD,
    MEDIEVAL_SHOOT, MEDIEVAL_MELEE;
extern const Question *const medieval_questions[];

/* Their outcomes. Those of composure are a Reaction, and those of a record a Grade. */
enum { NO_DEFENCE, RESISTS, GIVES_WAY };
enum { ENTHUSIASM_OBEYS, ENTHUSIASM_CARRIED_AWAY };
enum { OBEYED_NOW, OBEYED_NEXT_CYCLE, OBEYED_NEVER, OBEYED_BY_PLAN };

/* A unit as a file describes it, with what it has from its side. */
typedef struct ListedUnit {
    MedievalProfile profile;
    Posting posting;
    Plan plan;
    TraitNames near_friends, near_enemies;
    int32_t providence;
    bool rite;
} ListedUnit;

/* Of the questions about one unit. Each one's keys name the part that it reads. */
typedef struct MedievalFacts {
    ListedUnit unit;
    UnitSituation situation;
    int32_t fights_won, victorious_games;
    Length distance;
    bool officer, demoralised;
    const TraitBook *book;
    const char *unknown_trait; /* a trait that the book lacks */
} MedievalFacts;

/* A listed unit, and how its battle has gone so far. */
typedef struct FightingUnit {
    ListedUnit listed;
    Stage stage;
    uint32_t support;
    int32_t fights_won, shot_losses, melee_losses;
    bool demoralised;
} FightingUnit;

/* Of shooting and melee. */
typedef struct CombatFacts {
    FightingUnit units[2]; /* by THE_UNIT and THE_ENEMY; a game's own are in its battle */
    Cover cover;
    Length distance;
    int32_t round;
    bool charged, flank, rear, fieldworks, bad_ground;
    NamedUnits at_flank, at_rear; /* in a game, in place of `flank` and `rear` */
    const TraitBook *book;
    const char *unknown_trait;
} CombatFacts;

/* questions.c */
extern const Key LISTED_UNIT_KEYS[];
/* Returns a name that the book lacks, or NULL. */
const char *resolve_listed_traits(const TraitBook *book, ListedUnit *unit);
/* For a Question's unit_name. `listed` may be NULL. */
const char *listed_name(const ListedUnit *listed, const TraitBook *book, const char *unknown_trait, UnitId id);

/* combat.c: the parts of its two GameQuestions. */
extern const Key GAME_VOLLEY_KEYS[], GAME_MELEE_KEYS[];
extern const char *const CASUALTY_NAMES[];
void list_unit(const Battle *battle, UnitId id, ListedUnit *listed);
void know_fighter(const Staging *staging);
Note stage_shooting(Battle *battle, Staging *staging);
Note stage_engagements(Battle *battle, Staging *staging);
int read_shooting(const Battle *after, const Staging *staging, Values *measures);
int read_engagements(const Battle *after, const Staging *staging, Values *measures);

/* miniatures.c */
extern const StepKind MEDIEVAL_TABLE_STEPS[];
extern const Miniatures MEDIEVAL_MINIATURES;
Step volley_step(const Battle *battle, UnitId id, UnitId target, Cover cover);
/* It is taken if its facts are stated, or the unit has cause. */
Step composure_step(const Battle *battle, UnitId id);

extern const Ruleset medieval_ruleset;
