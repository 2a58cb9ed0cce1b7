#include "formats/import/statline.h"

#include <string.h>

const char *const STAT_KEYS[] = {"move",   "melee",      "shooting", "strength", "toughness",
                                 "wounds", "initiative", "attacks",  "morale",   NULL};

int32_t stat_number(const Statline *line, ListedStat stat)
{
    const char *text = line->values[stat];
    return g_ascii_isdigit(*text) && read_decimal(text, &(int64_t){0}) ? whole_number(text) : -1;
}

bool stat_is_blank(const Statline *line, ListedStat stat)
{
    return !*line->values[stat] || is_dash(line->values[stat]);
}

static const char *past_digits(const char *text)
{
    return text + strspn(text, "0123456789");
}

int32_t rating_estimate(const char *text)
{
    int32_t count = g_ascii_isdigit(*text) ? whole_number(text) : -1;
    const char *dice = past_digits(text);
    if (g_ascii_tolower(*dice) != 'd' || !g_ascii_isdigit(dice[1]))
        return count;
    return divide_up(greater(count, 1) * (whole_number(dice + 1) + 1), 2) + whole_number(past_digits(dice + 1));
}

int32_t rating_bonus(const char *text)
{
    text += *text == '(';
    return *text == '+' ? whole_number(text) : 0;
}

bool is_hull(const Statline *line)
{
    bool unskilled = stat_is_blank(line, MELEE) || stat_number(line, MELEE) == 0;
    return unskilled && stat_number(line, TOUGHNESS) > 0 && stat_number(line, WOUNDS) > 1;
}

bool is_leader_of(const Statline *line, const Statline *troops)
{
    return strcmp(line->values[MOVE], troops->values[MOVE]) == 0 &&
           stat_number(line, TOUGHNESS) == stat_number(troops, TOUGHNESS) &&
           (stat_number(line, ATTACKS) > stat_number(troops, ATTACKS) ||
            stat_number(line, SHOOTING) > stat_number(troops, SHOOTING));
}
