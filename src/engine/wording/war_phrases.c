/* The words for the rolls between a war's battles. */
#include "engine/wars/rules.h"
#include "engine/wording/phrase.h"

static const Phrase WAR[] = {
    SAY(W2_RECOVERY, "Recovery of the fallen of {unit}"),     SAY(W2_FALLEN, "the wounded return on {0}+"),
    SAY(W2_HELD_THE_FIELD, "for holding the field"),          SAY(W3_RETURN, "Return of {unit}"),
    SAY(W3_FLED, "those who fled come back on {0}+"),         SAY(W3_CAPTIVES, "captives are ransomed on {0}+"),
    SAY(W3_FINDS_HIS_WAY, "a lone model finds its way back"), SAY(W4_SURVIVAL, "Survival of {unit}"),
    SAY(W4_SLAIN, "the slain are found alive on {0}+"),       SAY(W5_VETERANS_TRAIT, "A veteran's trait for {unit}"),
};

const Phrasebook war_phrases = {WAR_NOTES, WAR, COUNT_OF(WAR)};
