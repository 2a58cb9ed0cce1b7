/* The numbers of its rulebook.yaml: our rulings on what every field battle shares. Distances are inches. */
#pragma once

#include "engine/field/terrain.h"

typedef struct FieldRules {
    Ground terrain[TERRAIN_KIND_COUNT];
    Length dense_sight, enemy_margin, least_contact, objective_range;
    int32_t deployment_percent, scout_percent, draw_percent;
    Decimal unit_points;
} FieldRules;

extern const Rulebook field_rulebook;
