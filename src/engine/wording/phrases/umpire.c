#include "engine/battle/notes.h"
#include "engine/miniatures/notes.h"
#include "engine/wording/phrase.h"

static const Phrase PHRASES[] = {
    SAY(UMPIRE_PLACED, "The umpire put {unit} at {0:decimal}, {1:decimal}, facing {2}°."),
    SAY(UMPIRE_TOOK_LOSSES, "The umpire ruled that {unit} lost {0}."),
    SAY_COUNT(UMPIRE_INFLICTED_HITS, "The umpire inflicted {0} hit of strength {1} on {unit}.",
              "The umpire inflicted {0} hits of strength {1} on {unit}."),
    SAY(UMPIRE_ADDED_UNIT, "The umpire gave {0:side} a new unit, {unit}."),
    SAY(UMPIRE_MODIFIER, "the umpire's ruling"),
    SAY(UMPIRE_SETTLED_ROLL, "The umpire settled the next roll of {unit} without dice."),
    SAY(UMPIRE_ENDED_BATTLE, "The umpire ended the battle."),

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
    SAY(TABLE_WRONG_SIDE, "{unit} is on the wrong side: 'unit' names one side's, and 'enemy' the other's."),
    SAY(TABLE_NAME_ITS_REGIMENT, "{unit} fights with {other}. Name that unit."),
    SAY(TABLE_CANNOT_FIGHT, "{unit} is fleeing, and cannot fight."),
    SAY(TABLE_NOT_FLEEING, "{unit} is not fleeing."),
    SAY(TABLE_OTHER_MELEE, "{unit} is in a melee of its own. Ask about each melee apart."),
    SAY(TABLE_WOUNDS_FOR_EACH, "'lost' and 'dealt' need a number for each unit named, in the same order."),
    SAY(TABLE_NO_BANNER, "The side of {unit} has no steady general, lord or ruler to be near."),
    SAY(TABLE_ONLY_FOR_ODDS, "That can be stated of {unit} only for the odds. To change the unit, tell the umpire."),
    SAY(TABLE_AVERAGE_DICE, "With average dice, these rolls follow."),
};

const Phrasebook umpire_phrases = {UMPIRE_NOTES, PHRASES, COUNT_OF(PHRASES)};
