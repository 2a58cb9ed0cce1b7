#include "systems/medieval/plan.h"

#include "engine/battle/posting.h"

const char *const INTENT_NAMES[] = {"default", "attack", "hold", NULL};

const Key PLAN_KEYS[] = {
    {"plan", KEY_CHOICE, offsetof(Plan, intent), .choices = INTENT_NAMES, .sparse = true, .scope = SCOPE_PLACING,
     .help = N_("What it does when no order can reach it (M21)")},
    {"plan_to", KEY_POINT, offsetof(Plan, to), .max = MAX_FIELD_SIZE, .given_at = GIVEN_AT(Plan, has_goal),
     .scope = SCOPE_PLACING, .help = N_("Where the plan sends it first (M21)")},
    {"plan_from", KEY_INTEGER, offsetof(Plan, from_cycle), .min = 1, .max = MAX_TURNS, .initial = 1, .sparse = true,
     .scope = SCOPE_PLACING, .help = N_("The cycle until which the plan has it wait (M21)")},
    {0},
};
