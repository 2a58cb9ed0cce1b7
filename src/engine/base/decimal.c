#include "engine/base/decimal.h"

#include <string.h>

static const int64_t TOO_LARGE = INT64_C(1000000000000000);
static const char DIGITS[] = "0123456789";

static bool is_digit(char character)
{
    return character >= '0' && character <= '9';
}

bool decimal_may_be_thousands(const char *text)
{
    text += *text == '-' || *text == '+';
    size_t whole = strspn(text, DIGITS);
    return whole >= 1 && whole <= 3 && *text != '0' && text[whole] == ',' && strspn(text + whole + 1, DIGITS) == 3;
}

const char *decimal_read(const char *text, int64_t *thousandths)
{
    bool negative = *text == '-';
    bool takes_comma = !decimal_may_be_thousands(text);
    if (*text == '-' || *text == '+')
        text++;
    if (!is_digit(*text) && !(*text == '.' && is_digit(text[1])))
        return NULL;

    int64_t value = 0;
    for (; is_digit(*text); text++)
        value = value < TOO_LARGE ? value * 10 + (*text - '0') * ONE : value;
    if (*text == '.' || (*text == ',' && takes_comma && is_digit(text[1]))) {
        int32_t ten_thousandths = 0;
        text++;
        for (int32_t weight = ONE; is_digit(*text); text++, weight /= 10)
            ten_thousandths += (*text - '0') * weight;
        value += (ten_thousandths + 5) / 10;
    }
    *thousandths = negative ? -value : value;
    return text;
}

const char *decimal_write(int64_t thousandths, char text[DECIMAL_TEXT_SIZE])
{
    char digits[DECIMAL_TEXT_SIZE] = {0};
    char *end = &digits[DECIMAL_TEXT_SIZE - 1];
    char *start = end;
    int64_t left = thousandths < 0 ? -thousandths : thousandths;
    for (int place = 0; place < 4 || left > 0; place++, left /= 10) {
        if (place == 3)
            *--start = '.';
        *--start = (char)('0' + left % 10);
    }
    if (thousandths < 0)
        *--start = '-';
    while (end[-1] == '0')
        *--end = '\0';
    if (end[-1] == '.')
        *--end = '\0';
    return memcpy(text, start, (size_t)(end - start) + 1);
}
