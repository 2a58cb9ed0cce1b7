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
    SAY(C1_STANDING, "Platoons of {0:name} that count: {1} destroyed, {2} still fighting."),
    SAY(C2_SENT_TO_REAR, "{unit} went to the rear, and no longer counted."),
    SAY(C2_NO_REAR, "Units go to the rear only in a battle with 'army_morale: company'."),
    SAY(C2_CANNOT_WITHDRAW, "To go to the rear, {unit} must be steady, on its own, out of melee and yet to move."),
    SAY(C5_COMMANDER_LOST, "The commander of {0:name} was lost with {unit}."),
    SAY(C5_HIGHER_COMMAND_AWAY, "Higher command, with {unit}, was not there to take the test."),
    SAY(C5_COMPANY_HELD, "{0:name} fought on."),
    SAY(C5_NO_SUCH_ESCORT, "A command team is with '{0:name}', but {1:side} has no such unit."),
    SAY(C5_NO_TEAM_TO_ESCORT, "A command team is with {unit}, but its motivation is 'none'."),
    SAY(C6_ARMY_BROKE, "{0:name} broke and was destroyed, and with that {1:side} lost the game."),
    SAY(C6_UNLISTED_COMPANY, "{unit} belongs to '{0:name}', which is not among the 'companies' of {1:side}."),
    SAY(C6_LISTED_TWICE, "{1:side} lists the company '{0:name}' twice."),
    SAY(C6_EMPTY_COMPANY, "No unit of {1:side} belongs to the company '{0:name}'."),
    SAY(C7_NOT_IN_USE, "{0:side} has companies, but they never test without 'army_morale: company'."),
};

const Phrasebook company_phrases = {COMPANY_NOTES, PHRASES, COUNT_OF(PHRASES)};
