#include "engine/system.h"

#include "engine/battle/card.h"
#include "engine/questions/call.h"

extern const struct Phrasebook cards_phrases;
extern const struct Question *const cards_questions[];
extern const Call cards_calls[];
extern const CatalogueEntry cards_catalogue[];
const System cards_system = {&cards_rulebook, &cards_phrases, cards_questions, .calls = cards_calls,
                             .catalogue = cards_catalogue};
