#include "engine/system.h"

#include "engine/battle/card.h"

extern const struct Phrasebook cards_phrases;
extern const struct Question *const cards_questions[];
const System cards_system = {&cards_rulebook, &cards_phrases, cards_questions};
