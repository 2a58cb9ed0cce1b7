#include "battle/umpire_notes.h"
#include "wording/phrase.h"

static const Phrase PHRASES[] = {
    SAY(UMPIRE_PLACED, "The umpire put {unit} at {0:decimal}, {1:decimal}, facing {2}°."),
    SAY(UMPIRE_TOOK_LOSSES, "The umpire ruled that {unit} lost {0}."),
    SAY_COUNT(UMPIRE_INFLICTED_HITS, "The umpire inflicted {0} hit of strength {1} on {unit}.",
              "The umpire inflicted {0} hits of strength {1} on {unit}."),
    SAY(UMPIRE_ADDED_UNIT, "The umpire gave {0:side} a new unit, {unit}."),
    SAY(UMPIRE_MODIFIER, "the umpire's ruling"),
    SAY(UMPIRE_SETTLED_ROLL, "The umpire settled the next roll of {unit} without dice."),
    SAY(UMPIRE_ENDED_BATTLE, "The umpire ended the battle."),
};

const Phrasebook umpire_phrases = {UMPIRE_NOTES, PHRASES, COUNT_OF(PHRASES)};
