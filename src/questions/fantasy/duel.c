#include "questions/fantasy/duel.h"

#include "rules/fantasy/muster.h"
#include "rules/fantasy/psychology.h"

Duel duel_round(const FantasyRules *rules, const MeleeFacts *facts, bool first_round)
{
    Approach approach = facts->rear ? FROM_REAR : facts->flank ? FROM_FLANK : FROM_FRONT;
    Duel duel = {
        .rules = rules,
        .fighters = {fighter_from(&facts->opponents.unit), fighter_from(&facts->opponents.enemy)},
        .stances = {{.first_round = first_round, .charged = facts->charged},
                    {.first_round = first_round,
                     .caught_running = facts->charged && facts->enemy_ran,
                     .struck_from = first_round ? approach : FROM_FRONT}},
    };
    for (UnitId side = THE_UNIT; side <= THE_ENEMY; side++) {
        duel.priorities[side] = strike_priority(&duel.fighters[side], duel.stances[side]);
        duel.full_wounds[side] = duel.fighters[side].models * duel.fighters[side].profile->wounds;
    }
    return duel;
}

Fighter duellist(const Duel *duel, UnitId side, int32_t wounds_left)
{
    Fighter fighter = duel->fighters[side];
    fighter.models = models_with(fighter.profile, wounds_left);
    return fighter;
}

Check duel_fear_test(const Duel *duel, UnitId side)
{
    Moment moment = duel->stances[side].first_round ? MOMENT_MELEE_START : MOMENT_MELEE_LATER;
    return fear_test(duel->rules, &duel->fighters[side], &duel->fighters[!side], moment);
}

Check duel_hit_roll(const Duel *duel, UnitId side, int32_t wounds_left, bool frightened)
{
    Fighter unit = duellist(duel, side, wounds_left);
    Stance stance = duel->stances[side];
    stance.frightened = frightened;
    int32_t models = why_helpless(&unit, stance) ? 0 : fighting_models(duel->rules, &unit);
    return melee_hit_roll(&unit, &duel->fighters[!side], stance, models);
}

Bonuses duel_bonuses(const Duel *duel, UnitId side, int32_t wounds_left)
{
    Fighter unit = duellist(duel, side, wounds_left);
    return melee_bonuses(duel->rules, &unit, &duel->fighters[!side], duel->stances[!side].struck_from);
}

int duel_deaths(int32_t unit_wounds, int32_t enemy_wounds)
{
    if (unit_wounds == 0)
        return enemy_wounds == 0 ? BOTH_DESTROYED : UNIT_DESTROYED;
    return enemy_wounds == 0 ? ENEMY_DESTROYED : UNDECIDED;
}

static void explain_order(Inquiry *inquiry, const Duel *duel)
{
    UnitId lead = duel->priorities[THE_ENEMY] > duel->priorities[THE_UNIT];
    Stance stance = duel->stances[lead];
    NoteId order = duel->priorities[lead] == duel->priorities[!lead] ? F31_TOGETHER
                   : stance.first_round && stance.charged            ? F31_CHARGER_FIRST
                                                                     : F31_QUICKER;
    inquiry_note(inquiry, NOTE(order, lead, !lead, duel->fighters[lead].profile->initiative,
                               duel->fighters[!lead].profile->initiative));
}

void duel_explain(Inquiry *inquiry, const Duel *duel)
{
    explain_order(inquiry, duel);
    for (UnitId side = THE_UNIT; side <= THE_ENEMY; side++) {
        const Fighter *unit = &duel->fighters[side];
        const Fighter *enemy = &duel->fighters[!side];
        Check nerve = duel_fear_test(duel, side);
        Check hit = duel_hit_roll(duel, side, duel->full_wounds[side], false);
        Check bonuses = melee_result(0, duel_bonuses(duel, side, duel->full_wounds[side]));
        Check test = break_test(duel->rules, unit, enemy, (Round){0});
        NoteId helpless = why_helpless(unit, duel->stances[side]);
        if (is_frightening(enemy) && (duel->stances[side].first_round || !check_is_waived(&nerve)))
            inquiry_explain(inquiry, side, !side, &nerve);
        if (helpless) {
            inquiry_note(inquiry, NOTE(helpless, side, !side));
        } else {
            inquiry_explain(inquiry, side, !side, &hit);
            explain_harm(inquiry, side, unit->profile->strength, enemy);
        }
        if (duel->stances[side].first_round) {
            bonuses.subject = F12_OPENING_BONUSES;
            inquiry_explain(inquiry, side, !side, &bonuses);
            test.subject = F12_BREAK_TEST_IF_BEATEN;
            test.term_count -= test.terms[test.term_count - 1].note == F12_NO_BONUS;
            inquiry_explain(inquiry, side, !side, &test);
        }
    }
}
