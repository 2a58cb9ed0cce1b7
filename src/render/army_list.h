/* Army lists, and an army that is being built from one, as text and as JSON. The caller frees the text. */
#pragma once

#include "formats/army_list.h"

typedef struct ArmyInHand {
    ArmyList *list;
    GArray *picks;
    int32_t points_limit;
    char name[NAME_SIZE];
    GPtrArray *misfits; /* sentences on what an army file had that is not as in the list */
    bool is_filled;
    uint64_t seed; /* if it is */
} ArmyInHand;

/* The misfits, and then whatever the picks break. */
GPtrArray *army_problems(const ArmyInHand *army);

json_t *army_file_json(const ArmyInHand *army);
char *army_file_text(const ArmyInHand *army);
/* The ListReview of web/src/api/lists.ts. */
json_t *army_review_json(const ArmyInHand *army);
char *army_list_text(const ArmyInHand *army);
char *army_verdict_text(const ArmyInHand *army);

/* From {"lists"}, as army_list_catalogue() gives them. */
char *army_catalogue_text(const json_t *catalogue);
