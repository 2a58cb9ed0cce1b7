#include "engine/extras/attack.h"

#include "engine/extras/notes.h"

Check amount_roll(NoteId subject, Amount amount)
{
    Check check = check_total(subject, amount.dice);
    check.modifier = amount.fixed;
    return check;
}

/* NULL for a step that rolls an amount. */
static const Check *test_at(const Attack *attack, AttackStep step)
{
    switch (step) {
    case STEP_MISFIRE:
        return &attack->misfire;
    case STEP_HIT:
        return &attack->hit;
    case STEP_WOUND:
        return &attack->wound;
    case STEP_SAVE:
        return &attack->save;
    case STEP_WARD:
        return &attack->ward;
    default:
        return NULL;
    }
}

/* The dice of a step, and its result if it has none. */
static inline Amount amount_at(const Attack *attack, AttackStep step, int32_t count)
{
    const Check *test = test_at(attack, step);
    if (test)
        return amount_times((Amount){.dice = test->dice}, step == STEP_MISFIRE ? 1 : count);
    if (step == STEP_DAMAGE)
        return attack_multiplies_wounds(attack) ? attack->damage : EXACTLY(1);
    return step == STEP_ATTEMPTS ? attack->attempts : amount_times(attack->hits, count);
}

static void write_check(const Attack *attack, AttackStep step, Amount amount, Check *check)
{
    const Check *test = test_at(attack, step);
    if (test)
        *check = *test;
    else
        *check = amount_roll(step == STEP_ATTEMPTS ? attack->attempts_subject
                             : step == STEP_HITS   ? X6_HITS_ROLL
                                                   : X6_DAMAGE_ROLL,
                             amount);
    check->dice = amount.dice;
}

Check attack_check(const Attack *attack, AttackStep step, int32_t count)
{
    Check check;
    write_check(attack, step, amount_at(attack, step, count), &check);
    return check;
}

bool attack_next(const Attack *attack, AttackProgress *progress, Check *check)
{
    while (progress->step != STEP_DONE) {
        Amount amount = amount_at(attack, progress->step, progress->count);
        if (amount.dice.count > 0) {
            write_check(attack, progress->step, amount, check);
            return true;
        }
        attack_apply(attack, progress, amount.fixed);
    }
    return false;
}

static void take_successes(AttackProgress *progress, const Check *check, int32_t result)
{
    progress->count = progress->skipping + check_successes(check, result) - check_tops(check, result);
    progress->skipping = check_tops(check, result);
}

static void count_result(const Attack *attack, AttackProgress *progress, int32_t result)
{
    switch (progress->step) {
    case STEP_MISFIRE:
        progress->misfired = attack->misfire.dice.count > 0 && result == 0;
        break;
    case STEP_ATTEMPTS:
    case STEP_HITS:
        progress->count = result;
        break;
    case STEP_HIT:
        if (attack->hit.dice.count > 0)
            take_successes(progress, &attack->hit, result);
        break;
    case STEP_WOUND:
        take_successes(progress, &attack->wound, result);
        break;
    case STEP_SAVE:
    case STEP_WARD:
        progress->count += progress->skipping - result;
        progress->skipping = 0;
        break;
    default:
        progress->wounds_left = wounds_after_damage(attack, progress->wounds_left, result);
        progress->count--;
    }
}

void attack_apply(const Attack *attack, AttackProgress *progress, int32_t result)
{
    count_result(attack, progress, result);
    progress->step += progress->step < STEP_DAMAGE;
    if (progress->step == STEP_DAMAGE && !attack_multiplies_wounds(attack)) {
        progress->wounds_left -= lesser(progress->count, progress->wounds_left);
        progress->count = 0;
    }
    bool spent = progress->step > STEP_ATTEMPTS && progress->count + progress->skipping == 0;
    if (progress->misfired || spent || (progress->step == STEP_DAMAGE && progress->wounds_left == 0))
        progress->step = STEP_DONE;
}
