#include "rules/fantasy/notes.h"
#include "wording/phrase.h"

static const Phrase PHRASES[] = {
    SAY(F1_MORE_THAN_MUSTERED, "{unit} cannot have {0} models when it mustered {1}."),
    SAY(F2_LEGAL_SIZE, "{unit} musters {0}, within the legal {1} to {2}."),
    SAY(F2_ILLEGAL_SIZE, "{unit} musters {0}, outside the legal {1} to {2}."),
    SAY(F2_ONE_MODEL, "{unit} musters {0}, but a monster or a character is one model."),
    SAY(F3_FOOTPRINT, "{unit} stands {0:length} wide and {1:length} deep."),
    SAY(F4_SQUARE, "{unit} stands in a square of {0:length}, with no flank or rear."),
    SAY(F4_BODYGUARD, "a bodyguard is stubborn"),
    SAY(F4_TURNS_FREELY, "A square moves any way without turning."),
    SAY(F6_LEADER, "leader"),
    SAY(F6_STANDARD, "standard"),
    SAY(F6_MUSICIAN, "musician"),
    SAY(F7_COMMANDER, "stubborn under its commander"),
    SAY(F7_BANNER, "a second try for the army banner"),
    SAY(F8_JOINED, "{unit} joined {other}."),
    SAY(F8_LEFT, "{unit} left {other}."),
    SAY(F8_LEFT_ALONE, "{unit} stood alone where {other} fell."),
    SAY(F8_SINGLED_OUT, "{0} of {unit} struck at {other}."),
    SAY(F8_NOT_A_CHARACTER, "{unit} is not a character, so it cannot go with a regiment."),
    SAY(F8_NO_SUCH_REGIMENT, "The side has no regiment of the name that {unit} is with."),
    SAY(F8_NOT_A_REGIMENT, "{unit} can join only a steady regiment of his own side, which {other} is not."),
    SAY(F8_PLACED_WITH_REGIMENT, "{unit} starts with {other}, so his own place is not used."),
    SAY(F8_TOO_FAR, "{unit} cannot reach {other} in one move."),
    SAY(F8_SHELTERED, "{other} is with a regiment and cannot be picked out."),
    SAY(F8_GOES_WITH_REGIMENT, "{unit} acts with his regiment until he leaves it."),
    SAY(F40_MARCH, "A march is {0:length}."),
    SAY(F40_RUN, "A run is {0:length}."),
    SAY(F41_SLOWED, "The ground takes {0:length}, leaving {1:length}."),
    SAY(F41_NOT_SLOWED, "This ground takes nothing from {unit}."),
    SAY_COUNT(F42_TURN, "Turning {1}° costs {0} quarter of the move.", "Turning {1}° costs {0} quarters of the move."),
    SAY(F42_FREE_TURN, "Light cavalry turn the first {0}° free."),
};

const Phrasebook fantasy_units_phrases = {RULESET_NOTES(fantasy), PHRASES, COUNT_OF(PHRASES)};
