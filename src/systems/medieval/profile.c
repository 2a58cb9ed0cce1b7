#include "systems/medieval/profile.h"

#include "engine/battle/posting.h"

const char *const GRADE_NAMES[] = {"militia", "recruit", "regular", "mercenary", "veteran", "guard", NULL};
const char *const ARM_NAMES[] = {"foot", "horse", "knights", NULL};
const char *const STAGE_NAMES[] = {"advancing", "standing", "retreating", "fleeing", NULL};
static const char *const WEIGHT_NAMES[] = {"light", "medium", "heavy", NULL};
const char *const MEDIEVAL_TRAIT_NAMES[] = {"general", "lance", NULL};
static const char *const MISSILE_NAMES[] = {"bow", "thrown", "other", NULL};

static const Key MISSILE_KEYS[] = {
    {"kind", KEY_CHOICE, offsetof(Missile, kind), .choices = MISSILE_NAMES, .help = N_("What it shoots with")},
    {"range", KEY_DECIMAL, offsetof(Missile, range), .min = 1, .max = WHOLE(1000), .initial = WHOLE(30),
     .help = N_("In centimetres")},
    {0},
};

#define AT(field) offsetof(MedievalProfile, field)

const Key MEDIEVAL_PROFILE_KEYS[] = {
    {"grade", KEY_CHOICE, AT(grade), .choices = GRADE_NAMES, .initial = REGULAR, .help = N_("Its quality (M1)")},
    {"arm", KEY_CHOICE, AT(arm), .choices = ARM_NAMES, .help = N_("What troops they are (M2)")},
    {"weight", KEY_CHOICE, AT(weight), .choices = WEIGHT_NAMES, .initial = WEIGHT_MEDIUM,
     .help = N_("How heavily it is armed; knights are heavier than all (M2)")},
    {"models", KEY_INTEGER, AT(models), .min = 1, .max = MAX_FIGURES, .is_size = true,
     .help = N_("How many figures it has. By default 20 (M2)")},
    {"mustered", KEY_INTEGER, AT(mustered), .min = 1, .max = MAX_FIGURES,
     .help = N_("How many it began with. By default, its models (M2)")},
    {"weapon", KEY_RECORD, AT(weapon), .keys = MISSILE_KEYS, .given_at = GIVEN_AT(MedievalProfile, armed),
     .help = N_("Its missile weapon, if any")},
    {"traits", KEY_SET, AT(traits), .choices = MEDIEVAL_TRAIT_NAMES, .others = OTHER_TRAITS(AT(named_traits)),
     .help = N_("It has the commander in chief, or is a knight's retinue (M10, M12)")},
    {"officer", KEY_FLAG, AT(officer), .help = N_("Its detachment's officer is with it (M21)")},
    {"dismounted_knights", KEY_FLAG, AT(dismounted_knights), .help = N_("Knights stand in its ranks (M10)")},
    {"victorious_games", KEY_INTEGER, AT(victorious_games), .max = 1000,
     .help = N_("Earlier games that it ended victorious with half its figures (M32)")},
    {0},
};

void medieval_profile_complete(MedievalProfile *profile)
{
    if (profile->models == 0)
        profile->models = profile->mustered ? lesser(USUAL_FIGURES, profile->mustered) : USUAL_FIGURES;
    if (profile->mustered == 0)
        profile->mustered = profile->models;
}

Weight weight_of(const MedievalProfile *profile)
{
    return profile->arm == ARM_KNIGHTS ? WEIGHT_KNIGHTS : profile->weight;
}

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
