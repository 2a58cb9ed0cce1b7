/* The facts of the medieval questions. Each question's keys name the part that it reads. */
#pragma once

#include "engine/battle/posting.h"
#include "engine/questions/question.h"
#include "systems/medieval/composure.h"
#include "systems/medieval/plan.h"

/* A unit as a file describes it, with what it has from its side. */
typedef struct ListedUnit {
    MedievalProfile profile;
    Posting posting;
    Plan plan;
    TraitNames near_friends, near_enemies;
    int32_t providence;
    bool rite;
} ListedUnit;

typedef struct MedievalFacts {
    ListedUnit unit;
    Plight plight;
    int32_t models, fights_won, victorious_games;
    Length distance;
    bool shooters, knights_charge, failed_before, officer, demoralised;
    const TraitBook *book;
    const char *stranger; /* a trait that the book lacks */
} MedievalFacts;

extern const Key LISTED_UNIT_KEYS[], RESOLVE_KEYS[];

#define FACT(field) offsetof(MedievalFacts, field)
#define UNIT_FACT \
    "unit", KEY_RECORD, FACT(unit), .keys = LISTED_UNIT_KEYS, \
                                    .help = N_("A unit that gives the other facts their defaults")
#define RESOLVE_FACTS "", KEY_GROUP, FACT(plight.resolve), .keys = RESOLVE_KEYS
#define GRADE_FACT(offset) \
    "grade", KEY_CHOICE, (offset), .choices = GRADE_NAMES, .initial = REGULAR, .help = N_("Its quality (M1)")
#define STAGE_FACT "stage", KEY_CHOICE, FACT(plight.stage), .choices = STAGE_NAMES, .help = N_("What it is doing (M3)")

void adopt_listed_unit(void *given);
Note prepare_medieval(const void *rules, void *given);
void explain_listed_traits(Inquiry *inquiry, const MedievalFacts *facts);
const char *listed_unit_name(const void *given, UnitId unit);

#define MEDIEVAL_QUESTION(keys) \
    &medieval_rulebook, (keys), sizeof(MedievalFacts), .adopt_unit = adopt_listed_unit, .prepare = prepare_medieval, \
                                                       .unit_name = listed_unit_name
