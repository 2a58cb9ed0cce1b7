/* Reads a scenario: YAML or JSON, from a file or built in. */
#pragma once

#include "engine/battle/ruleset.h"
#include "engine/players/staff.h"
#include "formats/document.h"

#include <string.h>

enum { MAX_LISTED_UNITS = 1000, MAX_AREAS = 500, MAX_OWN_KINDS = 50, MAX_OBJECTIVES = 50 };
/* The units that a battle can gain. One that is listed as it goes along has room for more. */
enum { SPARE_UNITS = 8, SPARE_UNITS_BY_HAND = 50 };

typedef struct LoadedScenario {
    Scenario scenario;
    Battle opening; /* the armies set out; every battle starts as a copy of it */
    Staff staffs[SIDES];
    bool centimetres;
    GPtrArray *warnings;       /* of strings */
    Area *terrain, *own_kinds; /* as written, before walls are cut into stretches */
    int32_t terrain_count, own_kind_count;

    Document *document; /* holds all that the scenario points at */
    const Node *root;
    GPtrArray *unit_nodes;         /* what each listing was read from */
    const Node *army_traits;       /* the definitions that its `army:` files added to the house rules */
    const Node *army_lists[SIDES]; /* the `list` of each side or of its army file, for army_list_recall(); or NULL */
} LoadedScenario;

/* A scenario before it is checked, so that a caller may change it first. */
typedef struct ScenarioSource {
    Document *document;
    Node *root;
    char *folder;          /* where `army:` files are looked for; NULL forbids them */
    GStrv house_rules;     /* "NAME=VALUE", on top of the scenario's own; may be NULL */
    const Node *libraries; /* of a saved game: traits by rulebook, in place of the bundled ones; may be NULL */
} ScenarioSource;

/* `path` may also be the name of a bundled example. */
bool scenario_source_open(ScenarioSource *source, const char *path, GError **error);
bool scenario_source_parse(ScenarioSource *source, const char *text, const char *name, GError **error);
void scenario_source_clear(ScenarioSource *source);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ScenarioSource, scenario_source_clear)

/* Takes the source's document. */
LoadedScenario *scenario_read(ScenarioSource *source, GError **error);
void scenario_free(LoadedScenario *loaded);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LoadedScenario, scenario_free)

/* A copy with no listener. The caller frees its state, or declares it g_auto(Battle). */
static inline Battle battle_clone(const Battle *battle)
{
    return battle_copy(battle, g_malloc(battle_size(battle->ruleset, battle->state->capacity)));
}

static inline void battle_clone_clear(Battle *clone)
{
    g_free(clone->state);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Battle, battle_clone_clear)

/* A clone of the battle that has not begun. */
static inline Battle opening_copy(const LoadedScenario *loaded)
{
    return battle_clone(&loaded->opening);
}

/* Refuses one that only people can play, with miniatures. */
bool scenario_plays_itself(const Scenario *scenario, GError **error);

/* NULL if this build has none of that name. */
const Ruleset *ruleset_named(const char *name);
bool same_name(const char *one, const char *other);
/* By its name in any letter case, or by 1 or 2. NO_SIDE on error. */
int32_t side_named(const Scenario *scenario, const char *name, Place place, GError **error);

/* For the readers of its parts. */
/* Refuses anything but a list of at most `most` items, or nothing. */
bool expect_list(const Node *node, int32_t most, GError **error);
bool expect_sides(const Node *sides, GError **error);
const Ruleset *read_ruleset(const Node *root, GError **error);
bool read_house_rules(LoadedScenario *loaded, const Node *written, const ScenarioSource *source, GError **error);
bool read_sides(LoadedScenario *loaded, const Node *sides, const char *folder, GError **error);
bool muster_armies(LoadedScenario *loaded, GError **error);

typedef struct RecordKeys {
    const Key *keys;
    size_t size; /* of the struct that they describe */
} RecordKeys;

extern const RecordKeys HEADING_RECORD, FIELD_HEADING_RECORD, BOARD_HEADING_RECORD, SIZE_RECORD, AREA_RECORD,
    OWN_KIND_RECORD, OBJECTIVE_RECORD, SIDE_RECORD;

/* What a unit has besides its ruleset's own keys. */
static inline RecordKeys common_unit_keys(const Ruleset *ruleset)
{
    return ruleset->field ? (RecordKeys){POSTING_KEYS, sizeof(Posting)} : (RecordKeys){IDENTITY_KEYS, sizeof(Identity)};
}

/* The key of that name or alias, within groups too; or NULL. `keys` may be NULL. */
const Key *key_spelt(const Key *keys, const char *name);
/* The same among all that a unit can have. */
const Key *unit_key(const Ruleset *ruleset, const char *name);
/* The one that says how many models a unit has, or NULL. */
const Key *size_key(const Key *keys);

/* These two take NULL, for a key that is not known. */
static inline KeyScope scope_of(const Key *key)
{
    return key ? key->scope : SCOPE_LASTING;
}

static inline bool key_refers_to(const Key *key, const char *list)
{
    return key && key->refers_to && strcmp(key->refers_to, list) == 0;
}

/* scenario_terrain.c */
/* Of a line that gives none. */
Length usual_width(const Ruleset *ruleset, TerrainKind kind);
bool read_terrain(LoadedScenario *loaded, const Node *kinds, const Node *terrain, GError **error);
/* Makes the field's areas, once the sides that hold its walls are known. */
bool lay_terrain(LoadedScenario *loaded, GError **error);

/* scenario_walls.c. Adds the barriers to the field, in the room for MAX_BARRIERS that follows its other areas. */
bool build_walls(LoadedScenario *loaded, Area *room, GError **error);

/* scenario_wings.c */
/* One of the four that every side has, in any of its spellings; or NO_WING. */
WingId usual_wing_named(const char *name);
/* NO_WING if the side has none of that name. */
WingId wing_named(const SideSetup *side, const char *name);
/* Its plan and wings as they were written. */
const Dispositions *dispositions_of(const Ruleset *ruleset, const SideSetup *side);
bool read_wings(const Scenario *scenario, SideSetup *side, const Node *node, GError **error);
bool read_wing_of_unit(SideSetup *side, const Node *node, Posting *posting, GError **error);
void warn_of_empty_wings(LoadedScenario *loaded, int32_t side, const Node *node);
