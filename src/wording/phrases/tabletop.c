#include "rules/tabletop/notes.h"
#include "wording/phrase.h"

static const Phrase PHRASES[] = {
    SAY(TABLE_ARRIVAL, "{unit} arrived. Put it on the table."),
    SAY(TABLE_RALLY_DUE, "{unit} is fleeing, and may rally: ask fantasy.rally."),
    SAY(TABLE_STUPIDITY_DUE, "{unit} is stupid: ask fantasy.stupidity."),
    SAY(TABLE_MONSTER_DUE, "{unit} is a monster: ask fantasy.monster."),
    SAY(TABLE_PANIC_DUE, "{unit} has lost enough to panic: ask fantasy.panic."),
    SAY(TABLE_COMPOSURE_DUE, "{unit} has cause to test: ask medieval.composure."),
    SAY(TABLE_FRIENDS_MAY_PANIC, "Friends within {0:length} of {unit} may panic: ask fantasy.panic with cause=friend."),
    SAY(TABLE_MAY_PURSUE, "{unit} may pursue {other}: ask fantasy.pursuit."),
    SAY(TABLE_MAY_BREAK_THROUGH, "{unit} may break through, as far as {0:length}."),
    SAY(TABLE_PARTED, "{unit} left its melee."),
    SAY(TABLE_NO_ORDERS, "This game is played with miniatures, so it takes no orders. Use 'hetman game ask' and "
                         "'hetman game next'."),
    SAY(TABLE_TOO_MANY_ENEMIES, "{unit} cannot fight more than {0} enemies at once."),
};

const Phrasebook tabletop_phrases = {UMPIRE_NOTES, PHRASES, COUNT_OF(PHRASES)};
