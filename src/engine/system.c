#include "engine/system.h"

#include "engine/extras/book.h"
#include "engine/field/terrain.h"
#include "engine/wars/rules.h"

#define ENTRY(name) extern const System name##_system;
#include "systems.def"
#undef ENTRY

static const System *const SYSTEMS[] = {
#define ENTRY(name) &name##_system,
#include "systems.def"
#undef ENTRY
};

const System *system_at(int index)
{
    return index < SYSTEM_COUNT ? SYSTEMS[index] : NULL;
}

const struct Ruleset *ruleset_at(int index)
{
    for (int system = 0; system < SYSTEM_COUNT; system++)
        if (SYSTEMS[system]->ruleset && index-- == 0)
            return SYSTEMS[system]->ruleset;
    return NULL;
}

const struct Question *question_at(int index)
{
    for (int system = 0; system < SYSTEM_COUNT; system++)
        for (const struct Question *const *question = SYSTEMS[system]->questions; *question; question++)
            if (index-- == 0)
                return *question;
    return NULL;
}

const Rulebook *rulebook_at(int index)
{
    static const Rulebook *const OWN[RULEBOOK_COUNT - SYSTEM_COUNT] = {&field_rulebook, &extras_rulebook,
                                                                       &war_rulebook};
    int own = index - SYSTEM_COUNT;
    return own < 0 ? SYSTEMS[index]->rulebook : own < COUNT_OF(OWN) ? OWN[own] : NULL;
}

const struct Ruleset *usual_ruleset(void)
{
    int system = 0;
    while (system + 1 < SYSTEM_COUNT && !SYSTEMS[system]->is_usual)
        system++;
    return SYSTEMS[system]->ruleset;
}
