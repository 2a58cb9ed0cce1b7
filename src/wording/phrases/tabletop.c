#include "rules/tabletop/notes.h"
#include "wording/phrase.h"

static const Phrase PHRASES[] = {
    SAY(TABLE_ARRIVAL, "{unit} arrived. Put it on the table."),
    SAY(TABLE_RALLY_DUE, "{unit} is fleeing, and may test to rally."),
    SAY(TABLE_STUPIDITY_DUE, "{unit} must roll for stupidity."),
    SAY(TABLE_MONSTER_DUE, "{unit} is a monster, and must roll for what it does."),
    SAY(TABLE_PANIC_DUE, "{unit} has lost enough to panic, and must test."),
    SAY(TABLE_COMPOSURE_DUE, "{unit} has cause to test its composure."),
    SAY(TABLE_FRIENDS_MAY_PANIC,
        "Friends within {0:length} of {unit} must test for panic, with a friend as the cause."),
    SAY(TABLE_MAY_PURSUE, "{unit} may pursue {other}, with a roll for pursuit."),
    SAY(TABLE_MAY_BREAK_THROUGH, "{unit} may break through, as far as {0:length}."),
    SAY(TABLE_PARTED, "{unit} left its melee."),
    SAY(TABLE_NO_ORDERS, "This game is played with miniatures, so it takes no orders. Use 'hetman game ask' and "
                         "'hetman game next'."),
    SAY(TABLE_TOO_MANY_ENEMIES, "{unit} cannot fight more than {0} enemies at once."),
};

const Phrasebook tabletop_phrases = {UMPIRE_NOTES, PHRASES, COUNT_OF(PHRASES)};
