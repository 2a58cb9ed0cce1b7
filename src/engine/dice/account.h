/* One thing that a referee would say: a note, or a check with or without its dice. */
#pragma once

#include "engine/dice/roll.h"

typedef struct Account {
    Note note;          /* for a check: its subject, who rolls and against whom */
    const Check *check; /* or NULL */
    const Roll *roll;   /* NULL where the check is only explained */
} Account;

static inline Account account_of_check(UnitId unit, UnitId other, const Check *check, const Roll *roll)
{
    return (Account){NOTE(check->subject, unit, other, check->dice.count), check, roll};
}
