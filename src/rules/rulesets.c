#include "rules/rulesets.h"

#define ENTRY(name) extern const Ruleset name##_ruleset;
#include "rulesets.def"
#undef ENTRY

static const Ruleset *const RULESETS[] = {
#define ENTRY(name) &name##_ruleset,
#include "rulesets.def"
#undef ENTRY
};

const Ruleset *ruleset_at(int index)
{
    return index < COUNT_OF(RULESETS) ? RULESETS[index] : NULL;
}

const Ruleset *usual_ruleset(void)
{
    return &fantasy_ruleset;
}
