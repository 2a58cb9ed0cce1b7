/* The phrases that count turns, for a ruleset whose turns are cycles. */
#include "engine/battle/notes.h"
#include "engine/wording/phrase.h"

#define IN_CYCLES(id, text) \
    { \
        (id), \
        { \
#id, (text), NULL \
        } \
    }
#define IN_CYCLES_COUNT(id, one, many) \
    { \
        (id), \
        { \
#id, (one), (many) \
        } \
    }

static const struct {
    NoteId id;
    Phrase phrase;
} PHRASES[] = {
    IN_CYCLES(TURN_BEGAN, "Cycle {0}: {1:side}"),
    IN_CYCLES(BOTH_SIDES_FIGHT, "Cycle {0}: both sides"),
    IN_CYCLES(H3_ALREADY_MOVED, "{unit} cannot move again this cycle."),
    IN_CYCLES(H5_NEVER_ARRIVES, "{unit} is due in cycle {0}, but the battle ends after cycle {1}."),
    IN_CYCLES_COUNT(X8_TO_HOLD, "{1:side} could win by holding {2:objective} at the end of {0} cycle.",
                    "{1:side} could win by holding {2:objective} at the end of {0} cycles running."),
    IN_CYCLES(X8_OUT_OF_REACH, "{unit} cannot get off {0:note} this cycle."),
    IN_CYCLES(X8_HOLDING, "{0:side} held {1:objective} as the cycle ended."),
    IN_CYCLES(X8_TOO_FEW_TURNS, "The battle has too few cycles for a place to be held so long."),
};

const Phrase *phrase_in_cycles(NoteId id)
{
    for (int index = 0; index < COUNT_OF(PHRASES); index++)
        if (PHRASES[index].id == id)
            return &PHRASES[index].phrase;
    return phrase_of(id);
}
