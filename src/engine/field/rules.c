#include "engine/field/rules.h"

static const Key TERRAIN_KEYS[] = {
#define X(upper, lower) {#lower, KEY_RECORD, TERRAIN_##upper * sizeof(Ground), .keys = GROUND_KEYS, .help = #lower},
    TERRAIN_KINDS(X)
#undef X
        {0},
};

#define INCHES(field, least) KEY_DECIMAL, offsetof(FieldRules, field), .min = (least), .max = WHOLE(100)
#define PERCENT(field) KEY_INTEGER, offsetof(FieldRules, field), .max = 100

static const Key KEYS[] = {
    {"terrain", KEY_RECORD, offsetof(FieldRules, terrain), .keys = TERRAIN_KEYS,
     .help = N_("What each kind does (H1)")},
    {"dense_sight", INCHES(dense_sight, 0), .help = N_("How far sight reaches into forest and ruins (H2)")},
    {"enemy_margin", INCHES(enemy_margin, 0), .help = N_("How far from an enemy a move must end (H3)")},
    {"least_contact", INCHES(least_contact, ONE / 10), .help = N_("The least frontage that a charger must touch (H4)")},
    {"deployment_percent", PERCENT(deployment_percent), .help = N_("The share of the field's depth to deploy in (H5)")},
    {"scout_percent", PERCENT(scout_percent), .help = N_("The same for scouts (H5)")},
    {"objective_range", INCHES(objective_range, 0), .help = N_("How near a unit holds an objective (H7)")},
    {"draw_percent", PERCENT(draw_percent), .help = N_("The share of the larger army that a winner must lead by (H7)")},
    {"unit_points", KEY_DECIMAL, offsetof(FieldRules, unit_points), .max = WHOLE(1000000),
     .help = N_("What a unit with no points is worth (H7)")},
    {0},
};

const Rulebook field_rulebook = {"field", KEYS, sizeof(FieldRules)};
