/* Settles a check with dice from a generator or from a real table. */
#pragma once

#include "engine/dice/check.h"
#include "engine/dice/random.h"

enum { FACES_KEPT = 120 };

/* Faces stand in the order rolled: the dice, their follow-ups, then re-rolls. A large handful keeps only the first. */
typedef struct Roll {
    int32_t result;
    int32_t face_count;    /* all that were rolled; 0 if only the result was given */
    int32_t rerolled_from; /* the index of the first re-rolled face, or 0 */
    uint8_t faces[FACES_KEPT];
} Roll;

/* Dice that a person rolled, used up in order. */
typedef struct TableDice {
    const int32_t *faces;
    int32_t count, used;
    Dice missing;     /* the next throw, if the faces ran out */
    int32_t bad_face; /* the first face that its die does not have, or 0 */
    int32_t bad_sides;
} TableDice;

void roll_random(const Check *check, Random *random, Roll *roll);
/* False if the dice ran out or one was impossible; `table` says which. */
bool roll_from_table(const Check *check, TableDice *table, Roll *roll);

/* One thing that a referee would say: a note, or a check with or without its dice. */

typedef struct Account {
    Note note;          /* for a check: its subject, who rolls and against whom */
    const Check *check; /* or NULL */
    const Roll *roll;   /* NULL where the check is only explained */
} Account;

static inline Account account_of_check(UnitId unit, UnitId other, const Check *check, const Roll *roll)
{
    return (Account){NOTE(check->subject, unit, other, check->dice.count), check, roll};
}
