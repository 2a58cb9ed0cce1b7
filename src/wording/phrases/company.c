#include "rules/company/notes.h"
#include "wording/phrase.h"

static const Phrase PHRASES[] = {
    SAY(C1_COUNT, "Platoons that count: {0} destroyed, {1} still fighting."),
    SAY(C1_NOT_DUE, "{0} destroyed is not more than {1} fighting"),
    SAY_COUNT(C1_LOSSES_TO_TEST, "One more platoon destroyed would bring a test.",
              "{0} more platoons destroyed would bring a test."),
    SAY_COUNT(C2_OFF_TABLE, "One platoon is off the table and does not count.",
              "{0} platoons are off the table and do not count."),
    SAY_COUNT(C3_NOT_COUNTED, "One transport, warrior or independent team does not count.",
              "{0} transports, warriors or independent teams do not count."),
    SAY_COUNT(C4_LOST_BEFORE_GAME, "One platoon was lost before the game and does not count.",
              "{0} platoons were lost before the game and do not count."),
    SAY(C5_COMPANY_TEST, "Company morale test"),
    SAY(C5_BY_COMMANDER, "its commander is {1:note}"),
    SAY(C5_BY_HIGHER_COMMAND, "higher command takes it, and is {1:note}"),
    SAY(C5_NO_COMMAND, "no command team is left to take it"),
    SAY(C5_FEARLESS, "fearless"),
    SAY(C5_CONFIDENT, "confident"),
    SAY(C5_RELUCTANT, "reluctant"),
    SAY(C6_COMPANY_BROKE, "The whole company was destroyed, and its army lost the game."),
};

const Phrasebook company_phrases = {COMPANY_NOTES, PHRASES, COUNT_OF(PHRASES)};
