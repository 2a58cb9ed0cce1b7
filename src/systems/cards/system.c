/* The solo opponent, as a system. */
#include "systems/cards/cards.h"

static const Key SIDE_KEYS[] = {{"cards", KEY_RECORD, .keys = CARD_OPTION_KEYS}, {0}};

extern const struct Phrasebook cards_phrases;
extern const struct Heir cards_heir;
extern const struct Question *const cards_questions[];
extern const Ruleset cards_ruleset;
extern const struct Miniatures cards_miniatures;
const System cards_system = {&cards_rulebook,
                             &cards_phrases,
                             cards_questions,
                             .side_keys = SIDE_KEYS,
                             .side_size = sizeof(CardOptions),
                             .miniatures = &cards_miniatures,
                             .table_ruleset = &cards_ruleset,
                             .heir = &cards_heir};
