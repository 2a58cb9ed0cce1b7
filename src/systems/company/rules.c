#include "systems/company/rules.h"

#define TARGET(field) KEY_INTEGER, offsetof(CompanyRules, field), .min = 1, .max = 6

static const Key KEYS[] = {
    {"fled_units", KEY_CHOICE, offsetof(CompanyRules, fled_units),
     .choices = (const char *const[]){"destroyed", "ignored", NULL},
     .help = N_("How a unit that was routed off the field counts (C7)")},
    {"fearless", TARGET(fearless), .help = N_("What a fearless command team needs on a D6 (C5)")},
    {"confident", TARGET(confident), .help = N_("What a confident command team needs on a D6 (C5)")},
    {"reluctant", TARGET(reluctant), .help = N_("What a reluctant command team needs on a D6 (C5)")},
    {0},
};

const Rulebook company_rulebook = {"company", KEYS, sizeof(CompanyRules)};
