/* A number that may be left to the dice: 3, D6 or 2D3+1. */
#pragma once

#include "engine/base/basics.h"

typedef struct Dice {
    int32_t count, sides;
} Dice;

typedef struct Amount {
    int32_t fixed;
    Dice dice;
} Amount;

enum { MAX_AMOUNT_DICE = 10, MAX_AMOUNT_SIDES = 20 };

#define EXACTLY(number) ((Amount){.fixed = (number)})

static inline int32_t amount_most(Amount amount)
{
    return amount.fixed + amount.dice.count * amount.dice.sides;
}

/* The sum of so many separate rolls. */
static inline Amount amount_times(Amount amount, int32_t times)
{
    return (Amount){amount.fixed * times, {amount.dice.count * times, amount.dice.sides}};
}

/* Reads dice with what is added to them. A plain number is not dice. */
bool amount_read_dice(const char *text, Amount *amount);
/* Returns `text`. */
const char *amount_write(Amount amount, char text[WORD_SIZE]);
