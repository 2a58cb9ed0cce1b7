#include "systems/pool/rules.h"

#define NUMBER(field) KEY_INTEGER, offsetof(PoolRules, field), .min = 1, .max = 100

static const Key KEYS[] = {
    {"tens", KEY_CHOICE, offsetof(PoolRules, tens), .choices = (const char *const[]){"single", "double", NULL},
     .help = N_("Whether a 10 is one success or two (P2)")},
    {"broken", KEY_CHOICE, offsetof(PoolRules, broken), .choices = (const char *const[]){"stays", "out", NULL},
     .help = N_("Whether a broken detachment can be rallied (P8)")},
    {"span", NUMBER(span), .help = N_("Blocks that a commander handles for each point of war (P3)")},
    {"celestial_span", NUMBER(celestial_span), .help = N_("The same for a celestial (P3)")},
    {"blocks_per_penalty", NUMBER(blocks_per_penalty), .help = N_("Blocks too many that cost a point of war (P3)")},
    {"loss_divisor", NUMBER(loss_divisor), .help = N_("Successes that destroy a block (P6)")},
    {"quick_divisor", NUMBER(quick_divisor), .help = N_("What quick play divides the dice by (P9)")},
    {0},
};

const Rulebook pool_rulebook = {"pool", KEYS, sizeof(PoolRules)};
