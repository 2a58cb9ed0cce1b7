/* All that the company rules can say. The words are in src/wording/phrases/company.c. */
#pragma once

#include "base/note.h"

enum {
    C1_COUNT = COMPANY_NOTES,
    C1_NOT_DUE,
    C1_LOSSES_TO_TEST,
    C2_OFF_TABLE,
    C3_NOT_COUNTED,
    C4_LOST_BEFORE_GAME,
    C5_COMPANY_TEST,
    C5_BY_COMMANDER,
    C5_BY_HIGHER_COMMAND,
    C5_NO_COMMAND,
    C5_FEARLESS,
    C5_CONFIDENT,
    C5_RELUCTANT,
    C6_COMPANY_BROKE,
    COMPANY_NOTES_END,
};
