#include "engine/dice/check.h"

#include <string.h>

enum { NO_LIMIT = 1000000 };

static Check check_of(NoteId subject, CheckForm form, Dice dice, int32_t base, NoteId basis)
{
    /* The unused terms too: a check may wait in a battle's state, and states are compared whole. */
    Check check;
    memset(&check, 0, sizeof check);
    check.subject = subject;
    check.form = form;
    check.dice = dice;
    check.base = base;
    check_limit(&check, form == CHECK_AT_LEAST ? 1 : -NO_LIMIT, NO_LIMIT);
    if (basis != NO_NOTE)
        check_add_term(&check, (Term){.note = basis, .values = {base}});
    return check;
}

Check check_at_most(NoteId subject, Dice dice, int32_t base, NoteId basis)
{
    return check_of(subject, CHECK_AT_MOST, dice, base, basis);
}

Check check_at_least(NoteId subject, Dice dice, int32_t base, NoteId basis)
{
    return check_of(subject, CHECK_AT_LEAST, dice, base, basis);
}

Check check_reach(NoteId subject, Dice dice, int32_t base, NoteId basis)
{
    return check_of(subject, CHECK_REACH, dice, base, basis);
}

Check check_total(NoteId subject, Dice dice)
{
    return check_of(subject, CHECK_TOTAL, dice, 0, NO_NOTE);
}

Check check_waived(NoteId subject, NoteId reason)
{
    return check_of(subject, CHECK_WAIVED, (Dice){0}, 0, reason);
}

void check_add_term(Check *check, Term term)
{
    check->modifier += term.amount;
    if (check->term_count < MAX_TERMS)
        check->terms[check->term_count++] = term;
}

void check_modify(Check *check, int32_t amount, NoteId note)
{
    if (amount != 0)
        check_add_term(check, (Term){.note = note, .amount = amount});
}

void check_remark(Check *check, NoteId note)
{
    check_add_term(check, (Term){.note = note});
}

void check_detail(Check *check, int32_t first, int32_t second)
{
    Term *latest = &check->terms[check->term_count - 1];
    latest->values[0] = first;
    latest->values[1] = second;
}

void check_limit(Check *check, int32_t lowest, int32_t highest)
{
    check->lowest = lowest;
    check->highest = highest;
}

int32_t check_raw_target(const Check *check)
{
    bool high_wins = check->form == CHECK_AT_LEAST || check->form == CHECK_REACH;
    return high_wins ? check->base - check->modifier : check->base + check->modifier;
}

int32_t check_target(const Check *check)
{
    return clamped(check_raw_target(check), check->lowest, check->highest);
}

bool check_is_hopeless(const Check *check)
{
    if (check->override != NO_OVERRIDE)
        return check->override == ALWAYS_FAILS;
    int32_t hardest = check->dice.sides + (check->follow_up ? FOLLOW_UP_STEP : 0);
    return check->form == CHECK_AT_LEAST && check_target(check) > hardest;
}

bool check_needs_dice(const Check *check)
{
    return check->dice.count > 0 && check->override != ALWAYS_SUCCEEDS && !check_is_hopeless(check);
}

int32_t check_foregone_result(const Check *check)
{
    if (check->override == ALWAYS_SUCCEEDS)
        return check->form == CHECK_AT_LEAST ? check->dice.count : 1;
    return check->form == CHECK_TOTAL ? check->modifier : check_is_waived(check);
}

/* How many of the ways that the dice can fall add up to `target` or less. */
static int32_t ways_at_most(Dice dice, int32_t target)
{
    if (dice.count == 1)
        return clamped(target, 0, dice.sides);
    int32_t ways = 0;
    for (int32_t face = 1; face <= dice.sides; face++)
        ways += ways_at_most((Dice){dice.count - 1, dice.sides}, target - face);
    return ways;
}

static double first_try_chance(const Check *check)
{
    int32_t sides = check->dice.sides;
    int32_t target = check_target(check);
    if (check->form == CHECK_AT_MOST)
        return (double)ways_at_most(check->dice, target) / ways_at_most(check->dice, NO_LIMIT);
    if (check->form == CHECK_REACH)
        return 1 - (double)ways_at_most(check->dice, target - 1) / ways_at_most(check->dice, NO_LIMIT);
    if (check_is_hopeless(check))
        return 0;
    if (target > sides)
        return (double)(sides + 1 - (target - FOLLOW_UP_STEP)) / (sides * sides);
    return (double)(sides + 1 - target) / sides;
}

double check_chance(const Check *check)
{
    if (check->form == CHECK_WAIVED || check->form == CHECK_TOTAL)
        return 1;
    if (check->override != NO_OVERRIDE)
        return check->override == ALWAYS_SUCCEEDS;
    double chance = first_try_chance(check);
    return check->reroll ? chance + (1 - chance) * chance : chance;
}

double check_top_chance(const Check *check)
{
    if (!check->tops_apart && !check->top_counts_twice)
        return 0;
    int32_t sides = check->dice.sides;
    return (check->reroll ? 2 - first_try_chance(check) : 1) / (check_target(check) > sides ? sides * sides : sides);
}

int32_t check_least_result(const Check *check)
{
    return check->form == CHECK_TOTAL ? check->dice.count + check->modifier : check_is_waived(check);
}

int32_t check_greatest_result(const Check *check)
{
    if (check->form == CHECK_TOTAL)
        return check->dice.count * check->dice.sides + check->modifier;
    if (check->form != CHECK_AT_LEAST)
        return 1;
    return check_is_hopeless(check) ? 0 : check->dice.count * (check->top_counts_twice ? 2 : 1);
}
