#include "engine/battle/paper.h"

Words needed_words(const Check *check)
{
    int32_t target = check_target(check);
    int32_t top = check->dice.sides;
    if (check->dice.count == 0 || check_is_hopeless(check))
        return WORDS("–");
    if (target > top)
        return WORDS(target - FOLLOW_UP_STEP == top ? "{0}, {1}" : "{0}, {1}+", top, target - FOLLOW_UP_STEP);
    return WORDS(target == top ? "{0}" : "{0}+", target);
}

static bool has_term(const Check *check, const Term *wanted)
{
    for (const Term *term = check->terms; term < check->terms + check->term_count; term++)
        if (term->note == wanted->note && term->values[1] == wanted->values[1])
            return true;
    return false;
}

void gather_modifiers(Check *all, const Check *check)
{
    for (const Term *term = check->terms; term < check->terms + check->term_count; term++)
        if (!has_term(all, term))
            check_add_term(all, *term);
}
