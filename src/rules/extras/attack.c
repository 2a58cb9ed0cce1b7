#include "rules/extras/attack.h"

#include "rules/extras/notes.h"

Check amount_roll(NoteId subject, Amount amount)
{
    Check check = check_total(subject, amount.dice);
    check.modifier = amount.fixed;
    return check;
}

static Check pool_of(Check check, int32_t count)
{
    check.dice.count *= count;
    return check;
}

Check attack_check(const Attack *attack, AttackStep step, int32_t count)
{
    switch (step) {
    case STEP_MISFIRE:
        return attack->misfire;
    case STEP_ATTEMPTS:
        return amount_roll(attack->attempts_subject, attack->attempts);
    case STEP_HIT:
        return pool_of(attack->hit, count);
    case STEP_HITS:
        return amount_roll(X6_HITS_ROLL, amount_times(attack->hits, count));
    case STEP_WOUND:
        return pool_of(attack->wound, count);
    case STEP_SAVE:
        return pool_of(attack->save, count);
    case STEP_WARD:
        return pool_of(attack->ward, count);
    default:
        return amount_roll(X6_DAMAGE_ROLL, attack_multiplies_wounds(attack) ? attack->damage : EXACTLY(1));
    }
}

bool attack_next(const Attack *attack, Progress *progress, Check *check)
{
    while (progress->step != STEP_DONE) {
        *check = attack_check(attack, progress->step, progress->count);
        if (check->dice.count > 0)
            return true;
        attack_apply(attack, progress, check_foregone_result(check));
    }
    return false;
}

static void take_successes(Progress *progress, const Check *check, int32_t result)
{
    progress->count = progress->skipping + check_successes(check, result) - check_tops(check, result);
    progress->skipping = check_tops(check, result);
}

static void count_result(const Attack *attack, Progress *progress, int32_t result)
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

void attack_apply(const Attack *attack, Progress *progress, int32_t result)
{
    count_result(attack, progress, result);
    progress->step += progress->step < STEP_DAMAGE;
    if (progress->misfired || (progress->step == STEP_DAMAGE && (progress->count == 0 || progress->wounds_left == 0)))
        progress->step = STEP_DONE;
}
