/* The reasons for a melee's odds. */
#include "systems/fantasy/questions/duel.h"

#include "systems/fantasy/psychology.h"

void duel_explain_order(Inquiry *inquiry, const Duel *duel)
{
    const Fighter *riders = duel->riders;
    UnitId lead = duel->priorities[THE_ENEMY][STRIKER_RIDER] > duel->priorities[THE_UNIT][STRIKER_RIDER];
    Stance stance = duel->stances[lead];
    bool by_traits = stat_of(STAT_ORDER, 0, &riders[lead], NULL) > stat_of(STAT_ORDER, 0, &riders[!lead], NULL);
    if (!by_traits && stance.first_round && duel->stances[!lead].blundered) {
        inquiry_note(inquiry, NOTE(F63_STRIKES_LAST, !lead, lead));
        return;
    }
    NoteId order = duel->priorities[lead][STRIKER_RIDER] == duel->priorities[!lead][STRIKER_RIDER] ? F31_TOGETHER
                   : by_traits                                                                     ? X2_STRIKES_FIRST
                   : stance.first_round && stance.charged                                          ? F31_CHARGER_FIRST
                                                                                                   : F31_QUICKER;
    inquiry_note(inquiry, NOTE(order, lead, !lead, initiative_of(&riders[lead]), initiative_of(&riders[!lead])));
}

static void explain_extras(Inquiry *inquiry, const Duel *duel, UnitId side)
{
    const Fighter *rider = &duel->riders[side];
    const Profile *profile = rider->profile;
    explain_traits(inquiry, side, &duel->fighters[side]);
    explain_stat(inquiry, side, rider, STAT_ORDER, 0);
    explain_stat(inquiry, side, rider, STAT_INITIATIVE, profile->initiative);
    explain_stat(inquiry, side, rider, STAT_FRONT, profile->front);
    explain_stat(inquiry, side, rider, STAT_MELEE, profile->melee);
    explain_aim(inquiry, side, duel->opponents);
    if (profile->has_mount)
        inquiry_note(inquiry, NOTE(profile->mount.name[0] ? X4_NAMED_MOUNT_STRIKES : X4_MOUNT_STRIKES, side, NO_UNIT,
                                   initiative_of(&duel->mounts[side]), LABEL_MOUNT));
}

static void explain_blows(Inquiry *inquiry, const Duel *duel, UnitId side)
{
    Check nerve = duel_fear_test(duel, side, duel->full_wounds);
    if (is_frightening(&duel->fighters[!side]) && (duel->stances[side].first_round || !check_is_waived(&nerve)))
        inquiry_explain(inquiry, side, !side, &nerve);
    NoteId helpless = why_helpless(&duel->fighters[side], duel->stances[side]);
    if (helpless) {
        inquiry_note(inquiry, NOTE(helpless, side, !side));
        return;
    }
    for (Striker striker = STRIKER_IMPACT; striker < STRIKERS; striker++) {
        if (duel->priorities[side][striker] == NEVER_STRIKES)
            continue;
        Attack attack = duel_attack(duel, side, striker, duel->full_wounds, false);
        explain_attack(inquiry, side, &attack);
    }
}

static void explain_morale(Inquiry *inquiry, const Duel *duel, UnitId side)
{
    Check bonuses = melee_result(0, duel_bonuses(duel, side, duel->full_wounds[side]));
    bonuses.subject = F12_OPENING_BONUSES;
    if (duel->stances[side].first_round)
        inquiry_explain(inquiry, side, !side, &bonuses);
    Check test = duel_break_test(duel, side, duel->full_wounds, (Round){0});
    test.subject = F12_BREAK_TEST_IF_BEATEN;
    test.term_count -= test.terms[test.term_count - 1].note == F12_NO_BONUS;
    inquiry_explain(inquiry, side, !side, &test);
}

void duel_explain(Inquiry *inquiry, const Duel *duel)
{
    for (UnitId side = THE_UNIT; side <= THE_ENEMY; side++)
        explain_extras(inquiry, duel, side);
    duel_explain_order(inquiry, duel);
    for (UnitId side = THE_UNIT; side <= THE_ENEMY; side++) {
        explain_blows(inquiry, duel, side);
        explain_morale(inquiry, duel, side);
    }
}
