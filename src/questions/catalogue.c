#include "questions/question.h"

/* Each src/questions/SYSTEM/questions.c lists its questions, and ends the list with NULL. */
#define ENTRY(system) extern const Question *const system##_questions[];
#include "question_sets.def"
#undef ENTRY

static const Question *const *const SETS[] = {
#define ENTRY(system) system##_questions,
#include "question_sets.def"
#undef ENTRY
};

const Question *question_at(int index)
{
    for (int set = 0; set < COUNT_OF(SETS); set++)
        for (const Question *const *question = SETS[set]; *question; question++)
            if (index-- == 0)
                return *question;
    return NULL;
}
