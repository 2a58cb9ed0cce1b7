/* The steps of putting a question that need words, or that every front end takes alike. */
#pragma once

#include "engine/base/bind.h"
#include "engine/questions/answer.h"
#include "engine/wording/say.h"

/* Fills a zeroed record with the defaults and then with what was stated, which may be NULL. */
bool question_bind(const Question *question, const Node *stated, void *facts, Fault *fault);
/* For a Voice's `name_of` and `calling_of`. */
const char *question_name(const Question *question, const void *facts, Named what, int32_t index);
Calling question_calling(const Question *question, const void *facts, UnitId unit);
/* Why a table's dice would not do: too few, too many, or an impossible face. */
void say_dice_fault(FILE *out, const Voice *voice, const TableDice *dice, const Throw *thrown);
