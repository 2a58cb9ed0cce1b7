/* A scenario as an editor holds it: JSON with each key and value in its usual form, which need not be playable. */
#pragma once

#include "engine/battle/ruleset.h"
#include "formats/json.h"
#include "formats/scenario.h"

typedef enum DraftPart {
    DRAFT_SCENARIO,
    DRAFT_FIELD,
    DRAFT_HOUSE_RULES,
    DRAFT_TERRAIN_KINDS,
    DRAFT_TERRAIN,
    DRAFT_OBJECTIVES,
    DRAFT_SIDES,
    DRAFT_UNITS,
    DRAFT_PARTS,
} DraftPart;
/* The key under which each part stands. */
extern const char *const DRAFT_PART_NAMES[];

/* Any of them may have no keys. */
typedef struct PartKeys {
    RecordKeys records[MAX_BINDINGS];
} PartKeys;

PartKeys draft_part_keys(const Ruleset *ruleset, DraftPart part);

/* From YAML or JSON, whose opening comment becomes "about". What no key takes is kept as written. NULL on error. */
json_t *scenario_draft_read(GBytes *bytes, const char *name, GError **error);
/* The same for one unit. */
json_t *unit_draft(const Ruleset *ruleset, const Node *unit);
/* An army's list of units, as a draft has them. It makes their plans plain where they stand. */
json_t *draft_units(const Ruleset *ruleset, Document *document, const Node *army);
/* Removes from a part those of `keys` whose scope is `least` or narrower. */
void drop_keys(json_t *object, const Key *keys, KeyScope least);
/* As YAML with a line for each unit and area. The caller frees it. */
char *scenario_draft_write(const json_t *draft);
/* Whether a file has comments that are missing from what was written for its draft. */
bool draft_drops_comments(const char *file, size_t size, const char *written);
