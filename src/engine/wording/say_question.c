#include "engine/wording/say_question.h"

#include "engine/wording/translate.h"

#include <stdlib.h>
#include <string.h>

static bool adopt_unit(const Question *question, const Node *stated, void *facts, Fault *fault)
{
    const Node *unit = question->adopt_unit ? node_entry(stated, "unit") : NULL;
    if (!unit)
        return true;
    const Key *key = question->facts;
    while (strcmp(key->name, "unit") != 0)
        key++;
    if (!bind_value(unit, key, facts, fault))
        return false;
    question->adopt_unit(facts);
    return true;
}

bool question_bind(const Question *question, const Node *stated, void *facts, Fault *fault)
{
    return adopt_unit(question, stated, facts, fault) && bind_record(stated, question->facts, facts, fault);
}

Calling question_calling(const Question *question, const void *facts, UnitId unit)
{
    const char *noun = noun_word(question->unit_noun ? question->unit_noun(facts, unit) : NOUN_UNIT);
    if (question->unit_name && question->unit_name(facts, unit))
        return (Calling){noun};
    if (question->unnamed[0])
        noun = question->unnamed[unit == THE_ENEMY];
    else if (unit == THE_ENEMY)
        noun = NC_("stand-in name", "Enemy");
    return (Calling){noun, .nameless = true};
}

const char *question_name(const Question *question, const void *facts, Named what, int32_t index)
{
    const char *name = what == NAMED_UNIT && question->unit_name ? question->unit_name(facts, index) : NULL;
    return name ? name : question_calling(question, facts, index == THE_ENEMY).noun;
}

void say_dice_fault(FILE *out, const Voice *voice, const TableDice *dice, const Throw *thrown)
{
    if (thrown->stopped_at.id == NO_NOTE) {
        fprintf(out, _("Too many dice: the rules use %d of the %d given."), dice->used, dice->count);
        return;
    }
    char *subject = account_text(voice, &(Account){.note = thrown->stopped_at});
    if (dice->bad_sides)
        fprintf(out, _("A D%d cannot show %d. It was for: %s."), dice->bad_sides, dice->bad_face, subject);
    else
        fprintf(out, _("Too few dice. Roll %dD%d more and add them, for: %s."), dice->missing.count,
                dice->missing.sides, subject);
    free(subject);
}
