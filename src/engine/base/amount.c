#include "engine/base/amount.h"

#include "engine/base/decimal.h"

#include <string.h>

/* Returns what follows the digits and the spaces round them. With no digits, `number` keeps its value. */
static const char *read_digits(const char *text, int32_t *number)
{
    enum { TOO_LARGE = 100000 };
    text += strspn(text, " ");
    size_t digits = strspn(text, "0123456789");
    for (size_t index = 0; index < digits; index++)
        *number = lesser((index > 0 ? *number * 10 : 0) + (text[index] - '0'), TOO_LARGE);
    return text + digits + strspn(text + digits, " ");
}

/* Returns what follows the letter for a die, as English, Polish or Russian players write it; or NULL. */
static const char *read_die_letter(const char *text)
{
    static const char *const LETTERS[] = {"D", "d", "K", "k", "Д", "д", "К", "к"};
    for (int index = 0; index < COUNT_OF(LETTERS); index++)
        if (strncmp(text, LETTERS[index], strlen(LETTERS[index])) == 0)
            return text + strlen(LETTERS[index]);
    return NULL;
}

bool amount_read_dice(const char *text, Amount *amount)
{
    *amount = (Amount){.dice.count = 1};
    text = read_die_letter(read_digits(text, &amount->dice.count));
    if (!text)
        return false;
    text = read_digits(text, &amount->dice.sides);
    if (*text == '+') {
        amount->fixed = -1;
        text = read_digits(text + 1, &amount->fixed);
    }
    return !*text && amount->fixed >= 0 && amount->dice.count >= 1 && amount->dice.count <= MAX_AMOUNT_DICE &&
           amount->dice.sides >= 2 && amount->dice.sides <= MAX_AMOUNT_SIDES;
}

static char *write_number(char *end, char mark, int32_t number)
{
    char digits[DECIMAL_TEXT_SIZE];
    size_t length = strlen(decimal_write((int64_t)number * ONE, digits));
    if (mark)
        *end++ = mark;
    return (char *)memcpy(end, digits, length + 1) + length;
}

const char *amount_write(Amount amount, char text[WORD_SIZE])
{
    char *end = amount.dice.count > 1 ? write_number(text, 0, amount.dice.count) : text;
    if (amount.dice.count > 0)
        end = write_number(end, 'D', amount.dice.sides);
    if (amount.fixed != 0 || end == text)
        write_number(end, end == text ? 0 : '+', amount.fixed);
    return text;
}
