#include "render/answer.h"

#include "formats/rulebook.h"

bool refuse_objection(GError **error, Objection *objection)
{
    if (objection->sentence)
        refuse_at(error, NOWHERE, "%s", objection->sentence);
    else
        refuse_fault(error, &objection->fault);
    objection_clear(objection);
    return false;
}

const Question *question_named(const char *name, GError **error)
{
    Objection objection = {0};
    const Question *question = question_find(name, &objection);
    if (!question)
        refuse_objection(error, &objection);
    return question;
}

Answer *answer_query(const Query *query, bool itemised, GError **error)
{
    Objection objection = {0};
    Answer *answer = answer_new(query, rulebook_book, itemised, &objection);
    if (!answer)
        refuse_objection(error, &objection);
    return answer;
}
