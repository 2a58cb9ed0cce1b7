#include "systems/fantasy/questions/harm.h"

#include "engine/dice/counts.h"
#include "engine/extras/attack_odds.h"

static UnitId roller_of(AttackStep step, UnitId attacker)
{
    return target_rolls(step) ? !attacker : attacker;
}

void explain_attack(Inquiry *inquiry, UnitId attacker, const Attack *attack)
{
    for (AttackStep step = STEP_MISFIRE; step < STEP_DONE; step++) {
        Check check = attack_check(attack, step, step == STEP_HIT ? amount_most(attack->attempts) : 1);
        if (step == STEP_HIT && attack->attempts.dice.count > 0)
            check.subject = X6_EACH_TO_HIT;
        UnitId roller = roller_of(step, attacker);
        if (check.dice.count > 0 || (step == STEP_HIT && check.subject != NO_NOTE))
            inquiry_explain(inquiry, roller, !roller, &check);
        else if (step == STEP_HITS && attack_multiplies_hits(attack))
            inquiry_note(inquiry, NOTE(X6_HITS, attacker, !attacker, attack->hits.fixed));
        else if (step == STEP_DAMAGE && attack_multiplies_wounds(attack))
            inquiry_note(inquiry, NOTE(X6_DAMAGE, attacker, !attacker, attack->damage.fixed));
    }
}

static int32_t models_with_wounds(const Barrage *barrage, int32_t wounds)
{
    return divide_up(wounds, barrage->attack.model_wounds);
}

/* The most unsaved hits that can matter. */
static int32_t most_unsaved(const Barrage *barrage)
{
    return lesser((int32_t)attack_most_hits(&barrage->attack) * barrage->times, barrage->wounds);
}

bool barrage_within_limits(const Barrage *barrage)
{
    const double most_steps = 1e9;
    const Attack *attack = &barrage->attack;
    if (attack_most_hits(attack) > MAX_HANDFUL)
        return false;
    double hits = most_unsaved(barrage);
    double damage_steps = attack_multiplies_wounds(attack) ? (double)barrage->wounds * attack->model_wounds : 0;
    return hits * ((double)attack_most_hits(attack) * barrage->times + damage_steps) <= most_steps;
}

/* The chances of kills, of wounds lost, of unsaved hits in all and from one attack, and then scratch. */
size_t barrage_workspace(const Barrage *barrage)
{
    size_t length = (size_t)(attack_multiplies_wounds(&barrage->attack) ? barrage->wounds : most_unsaved(barrage)) + 1;
    return sizeof(double) * (2 * ((size_t)barrage->wounds + 1) + (2 + ATTACK_SCRATCH) * length);
}

void barrage_odds(Inquiry *inquiry, const Barrage *barrage, double *workspace)
{
    int32_t wounds = barrage->wounds;
    int32_t models = models_with_wounds(barrage, wounds);
    int32_t cap = most_unsaved(barrage);
    double *kills = workspace;
    double *lost = kills + models + 1;
    double *unsaved = lost + wounds + 1;
    double *each = unsaved + cap + 1;
    double *scratch = each + cap + 1;

    attack_unsaved(&barrage->attack, cap, each, scratch);
    counts_risk(each, barrage->chance, cap);
    counts_set(unsaved, 0, cap);
    counts_add_times(unsaved, each, EXACTLY(barrage->times), cap, scratch);
    attack_wounds(&barrage->attack, unsaved, cap, wounds, lost, scratch);
    for (int32_t count = 0; count <= wounds; count++)
        kills[models - models_with_wounds(barrage, wounds - count)] += lost[count];
    inquiry_value(inquiry, "kills", counts_mean(kills, models));
    inquiry_spread(inquiry, "kills", kills, models + 1);
}
